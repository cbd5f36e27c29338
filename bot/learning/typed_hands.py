"""A hand and the dealer's card, as people type them: `A 7`, `K♠ 6♥`, `soft 18`, `pair of 8s`."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from enum import auto
from itertools import pairwise
from typing import NamedTuple

from bot.blackjack.cards import DECK, POINTS, RANKS, SUITS, TEN, Card, Cards, total
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules
from bot.text.keys import key_of
from bot.text.language import words, words_for

_TOTALS = tuple(map(str, range(11, 21)))
_GRAMMAR = ("against", "on", "mine", "asking", "advice", "move", "split", "story")
HAND_WORDS = (*RANKS, *_TOTALS, *_GRAMMAR, "soft", "hard", "pair", "aces", "queens", "and", "filler")
_NUMBERED = tuple(map(str, range(2, 11)))
_MAX_LENGTH = 200
_LARGEST_TOTAL = 30
"""A larger number of two digits is read as two cards."""
_OF_HANDS = {*RANKS, "soft", "hard", "pair", "aces"}
_NEARLY, _ALIKE = "??", 0.66
"""The token of an unknown word that is nearly a card or a kind of hand, and how alike it must be."""
_STRAY = "?", _NEARLY
_SUITED = re.compile(r"(?i)\b(?:10|[2-9tjqk])[hdc]\b")
_MOST_STRAY = 6
_LEAST_ASKED_ABOUT = 8
"""With no dealer's card, a smaller number is more likely a count of something than a total."""
_SUITS = dict(zip("♠♤♥♡♦♢♣♧", "sshhddcc", strict=True))
_SHORT_CARDS = re.compile(r"(?:(?:10|[2-9atjqk])[shdc]?)+")
_WORD = re.compile(r"[^\W_]+(?:\s?[♠-♧])?")
_MAYBE_ARTICLE, _ARTICLE = "A?", "a?"
"""The tokens of an "a" before another word: one that may well be an ace, and one that probably is not."""
_SHORT_CARD = re.compile(r"(10|[2-9atjqk])([shdc]?)")


class BadHand(Reason):
    """Why there is no best move for what was typed."""

    NOT_A_HAND = auto()
    NOT_AN_UP_CARD = auto()
    ACE_OR_ARTICLE = auto()
    HAND_MISSPELT = auto()
    NEEDS_HAND = auto()
    HAND_ONE_CARD = auto()
    HAND_IS_BUST = auto()
    HAND_IS_21 = auto()
    HAND_IS_FULL = auto()
    NO_SUCH_SOFT_TOTAL = auto()
    NO_SUCH_HARD_TOTAL = auto()
    TOO_MANY_ALIKE = auto()


class TypedHand(NamedTuple):
    """Cards, each a rank with or without its suit, or else only a total."""

    cards: tuple[str, ...] = ()
    total: int = 0
    soft: bool = False


def parse_hand(text: str) -> TypedHand:
    tokens = _tokens(text)
    if not (hand := _hand(_without_articles([each for each in tokens if each not in _GRAMMAR[2:]]))):
        raise Refusal(BadHand.NOT_A_HAND, text=text)
    return _as_meant(hand, tokens)


def parse_up_card(text: str) -> str:
    if not (card := _one_card([each for each in _tokens(text) if each not in _GRAMMAR])):
        raise Refusal(BadHand.NOT_AN_UP_CARD, text=text)
    return card


def named_in(question: str, *, wants_advice: bool = False) -> tuple[TypedHand, str | None] | None:
    """The hand that a request for advice names, and any dealer's card, as in "hit 16 against a 10".

    Stray words are passed over. A word that tells a story or asks about a rule is not, or "the dealer won 8
    of 10" would be a hand. With no dealer's card, a word must ask for advice, unless the caller knows that
    the member `wants_advice`.
    """
    tokens = _tokens(question)
    stray, moves = sum(map(tokens.count, _STRAY)), tokens.count("move") + tokens.count("split")
    if "story" in tokens or stray > _MOST_STRAY:
        return None
    links = [place for place, each in enumerate(tokens) if each == "against"]
    for link in links[:1] or [place for place, each in enumerate(tokens) if each == "on"][-1:]:
        own, shown = _cards_in(tokens[:link]), _cards_in(tokens[link:])
        if not own and "mine" in tokens[link:]:  # "the dealer shows a 6 and I have 12"
            mine = tokens.index("mine", link)
            own, shown = _cards_in(tokens[mine:]), _cards_in(tokens[link:mine])
        if (card := _one_card(shown)) and (hand := _playable(own)):
            return _as_meant(hand, tokens), card
    is_plain = not stray and moves and (moves > 1 or "mine" in tokens)  # "do I hit on 16"
    if (
        links
        or not (wants_advice or "advice" in tokens or is_plain)
        or not (hand := _playable(_cards_in(tokens)))
    ):
        return None
    hand = _as_meant(hand, tokens)
    if stray and len(hand.cards) > 2:  # a stray word may have meant "against"
        return None
    return (hand, None) if hand.cards or hand.total >= _LEAST_ASKED_ABOUT else None


def _as_meant(hand: TypedHand, tokens: list[str]) -> TypedHand:
    """Checks a hand against the words around it. A total that is to be split stands for a pair."""
    if any(_NEARLY in pair and any(map(_is_number, pair)) for pair in pairwise(tokens)):
        raise Refusal(BadHand.HAND_MISSPELT)
    if "split" in tokens and not (hand.cards or hand.soft) and (hand.total <= TEN or hand.total % 2 == 0):
        value = hand.total if hand.total <= TEN else hand.total // 2
        return TypedHand((("T" if value == TEN else str(value)),) * 2) if value <= TEN else hand
    return hand


def _is_number(token: str) -> bool:
    return token.lstrip("#")[0] in (*RANKS, "=")


def _cards_in(tokens: list[str]) -> list[str]:
    """The tokens that can make up a hand."""
    kept = [each for each in tokens if each not in (*_STRAY, *_GRAMMAR)]
    return kept if set(kept) - {"and", _ARTICLE} else []


def _playable(tokens: list[str]) -> TypedHand | None:
    hand = _hand(_without_articles(tokens))
    return hand if hand and len(hand.cards) != 1 and hand.total < 21 else None


def _without_articles(tokens: list[str]) -> list[str]:
    """Reads each "a" as an ace or as the article, and refuses if a hand could be meant either way."""
    listed = any(pair in (("and", _ARTICLE), ("and", _MAYBE_ARTICLE)) for pair in pairwise(tokens[:-1]))
    as_ace, as_article = (
        [ace if each == _MAYBE_ARTICLE else each for each in tokens if each not in dropped]
        for ace, dropped in (("A", ("and", _ARTICLE)), ("", ("and", _ARTICLE, _MAYBE_ARTICLE)))
    )
    # In "A 10 and a 6", the word that comes twice is the article. A blackjack needs no advice.
    if as_ace == as_article or listed or (as_ace[0] == "A" and as_ace[1:] in (["T"], ["T+"])):
        return as_article
    if "and" in tokens[tokens.index(_MAYBE_ARTICLE) :] and len(as_article) > 1:  # "A 5 and 6"
        raise Refusal(BadHand.ACE_OR_ARTICLE)
    return as_ace


def deals_for(rules: Rules, hand: TypedHand, up: str) -> list[Cards]:
    """The dealer's card and then the hand's, with suits. For a total, each two cards that make it."""
    hands = [hand.cards] if hand.cards else _making(hand)
    deals = [_with_suits(rules, (up, *cards)) for cards in hands]
    count, points = len(hands[0]), total(deals[0][1:]).points
    if count < 2:
        raise Refusal(BadHand.HAND_ONE_CARD)
    _require_under_21(points)
    if rules.card_limit and count >= rules.card_limit:
        raise Refusal(BadHand.HAND_IS_FULL, count=rules.card_limit)
    return deals


def _require_under_21(points: int) -> None:
    if points > 21:
        raise Refusal(BadHand.HAND_IS_BUST, count=points)
    if points == 21:
        raise Refusal(BadHand.HAND_IS_21)


def _making(hand: TypedHand) -> list[tuple[str, ...]]:
    """A pair stands for a total only where nothing else makes it."""
    if hand.soft and not 12 <= hand.total <= 21:
        raise Refusal(BadHand.NO_SUCH_SOFT_TOTAL)
    _require_under_21(hand.total)
    suited = DECK[:10]
    pairs = [(b, a) for a in suited for b in suited if POINTS[a] <= POINTS[b] and total((a, b)) == hand[1:]]
    if not pairs:
        raise Refusal(BadHand.NO_SUCH_HARD_TOTAL)
    return [(a[0], b[0]) for a, b in [each for each in pairs if each[0] != each[1]] or pairs]


def _with_suits(rules: Rules, typed: tuple[str, ...]) -> Cards:
    """Gives each card that has no suit the one that is least used."""
    used, cards = Counter(each for each in typed if len(each) == 2), []
    for place, each in enumerate(typed):
        suits = (SUITS * 2)[place % 4 :][:4]
        card = each if len(each) == 2 else min((each + suit for suit in suits), key=used.__getitem__)
        used[card] += len(each) == 1
        cards.append(Card(card))
    if max(used.values()) > rules.decks:
        raise Refusal(BadHand.TOO_MANY_ALIKE, count=rules.decks)
    return tuple(cards)


def _hand(tokens: list[str]) -> TypedHand | None:
    kinds = {each for each in tokens if each in ("soft", "hard", "pair")}
    rest = [each for each in tokens if each not in kinds]
    if not rest or len(kinds) > 1 or any(each in (*_STRAY, *_GRAMMAR) for each in rest):
        return None
    if len(rest) == 2 and rest[0].lstrip("#") in ("2", "3", "4") and rest[1].endswith("+"):  # "two 8s"
        return TypedHand((rest[1][0],) * int(rest[0][-1]))
    first, *others = rest = [each.lstrip("#") for each in rest]
    is_total = first.startswith("=")
    if not others and not is_total and ("pair" in kinds or first.endswith("+")):
        return TypedHand((first[0],) * 2)
    if not others and (is_total or first in "23456789T"):
        points = int(first[1:]) if is_total else POINTS[Card(f"{first}s")]
        return None if "pair" in kinds else TypedHand((), points, "soft" in kinds)
    if any(each.startswith("=") for each in rest):
        return None
    ranks = [each[0] for each in rest]
    if ("soft" in kinds and "A" not in ranks) or (
        "pair" in kinds and len({POINTS[Card(f"{r}s")] for r in ranks}) > 1
    ):
        return None
    return TypedHand(tuple(each.rstrip("+") for each in rest))


def _one_card(tokens: list[str]) -> str | None:
    tokens = [each for each in tokens if each not in ("and", _ARTICLE, _MAYBE_ARTICLE)]
    if tokens == ["=11"]:
        return "A"
    card = tokens[0].strip("#+") if len(tokens) == 1 else "?"
    return card if card[0] in RANKS else None


def _tokens(text: str) -> list[str]:
    """Turns text into tokens. Each is a card, a word's meaning, or `?` for a word that is not known.

    A plural card ends in `+`, a total starts with `=`, and a number that was spelt out starts with `#`.
    """
    if len(text) > _MAX_LENGTH:
        return ["?"]
    text, tokens = re.sub("[\ufe0f'’]", "", text).strip(), list[str]()
    known = words_for(text, "hand-word", HAND_WORDS)
    found = list(_WORD.finditer(text))
    while found:
        word, following = found.pop(0), next(iter(found), None)
        is_spaced = following and text[word.end() : following.start()].isspace()
        if following and is_spaced and key_of(f"{word[0]} {following[0]}") in known:
            tokens += _read(f"{word[0]} {found.pop(0)[0]}", known)
        elif following and is_spaced and word[0] in ("a", "A"):
            # A phone gives the first word a capital by itself, so there the case says nothing.
            is_marked = not word.start() or (word[0] == "A" and not text.isupper())
            follows_card = bool(tokens) and tokens[-1].lstrip("#")[0] in RANKS
            tokens.append(_ace_or_article(next(_read(following[0], known)), is_marked or follows_card))
        elif is_spaced and following and following[0] in _NUMBERED and next(_read(word[0], known))[0] == "#":
            tokens += [*_read(word[0], known), f"{next(_read(found.pop(0)[0], known))}+"]  # "two 8" is a pair
        # Unless the language has that word, "as" is the ace of spades only among other suits.
        elif word[0] != "as" or "as" in known or _SUITED.search(text):
            tokens += _read(word[0], known)
        tokens = [each for each in tokens if each != "filler"]
    return tokens


def _ace_or_article(following: str, may_be_ace: bool) -> str:
    """The token of an "a", from the token after it."""
    if following.lstrip("#")[0] in RANKS:
        return _MAYBE_ARTICLE if may_be_ace else _ARTICLE
    return (
        "A" if following in ("and", "against", "on") or (may_be_ace and following in _GRAMMAR) else _ARTICLE
    )


def _read(typed: str, meanings: Mapping[str, str]) -> Iterator[str]:
    if suit := _SUITS.get(typed[-1]):
        *before, card = _read(typed[:-1].strip(), meanings)
        yield from (*before, card + suit if card in tuple(RANKS) else "?")
        return
    word = key_of(typed)
    stems = (word.removesuffix(ending) for ending in words("hand-word", ("plural",)) if word.endswith(ending))
    plural = next((stem for stem in stems if meanings.get(stem) in tuple(RANKS)), "")
    if meaning := meanings.get(word):
        is_spelt_number = meaning in ("2", "3", "4") and word.isalpha()
        prefix = "#" if is_spelt_number else "=" if meaning in _TOTALS else ""
        yield {"aces": "A+", "queens": "Q+"}.get(meaning) or prefix + meaning
    elif plural:
        yield f"{meanings[plural]}{'s' * (len(plural) <= 2 and word[-1] == 's')}+"  # 8s may be one spade
    elif word.isdecimal() and len(word) == 2 and int(word) <= _LARGEST_TOTAL:
        yield f"={word}"
    elif short := re.fullmatch("([sh])([0-9]{1,2})", word):
        yield from ("soft" if short[1] == "s" else "hard", f"={short[2]}")
    elif _SHORT_CARDS.fullmatch(word):
        yield from (meanings[rank] + suit for rank, suit in _SHORT_CARD.findall(word))
    elif duel := re.fullmatch(r"(.*[0-9atjqk])vs?(10|[2-9atjqk])", word):  # 16vT
        yield from (*_read(duel[1], meanings), "against", *_read(duel[2], meanings))
    elif len(parts := re.findall(r"[0-9]+|[^0-9]+", word)) > 1:  # soft18
        for part in parts:
            yield from _read(part, meanings)
    else:
        alike = [each for each, meaning in meanings.items() if each[:1] == word[:1] and meaning in _OF_HANDS]
        yield _NEARLY if len(word) > 2 and difflib.get_close_matches(word, alike, 1, _ALIKE) else "?"
