"""A hand and the dealer's card, as people type them: `A 7`, `K♠ 6♥`, `soft 18`, `pair of 8s`."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import auto
from typing import NamedTuple

from bot.blackjack.cards import DECK, POINTS, RANKS, SUITS, Card, Cards, total
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules
from bot.text.keys import key_of
from bot.text.language import words

HAND_WORDS = (*RANKS, "soft", "hard", "pair", "aces", "queens", "against", "on", "mine", "asking", "filler")
_MAX_LENGTH = 200
_LARGEST_TOTAL = 30
"""A larger number of two digits is read as two cards."""
_GRAMMAR = ("against", "on", "mine", "asking")
_SUITS = dict(zip("♠♤♥♡♦♢♣♧", "sshhddcc", strict=True))
_SHORT_CARDS = re.compile(r"(?:(?:10|[2-9atjqk])[shdc]?)+")
_ARTICLE = re.compile(r"(?<![0-9,+] )(?<![0-9,+])\ba(?= \w)")
"""A small "a" before a word, unless it follows a card."""
_SHORT_CARD = re.compile(r"(10|[2-9atjqk])([shdc]?)")


class BadHand(Reason):
    """Why there is no best move for what was typed."""

    NOT_A_HAND = auto()
    NOT_AN_UP_CARD = auto()
    NEEDS_UP_CARD = auto()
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
    # In "a 9 and a 7", the word that comes twice is the article. In "a 7" and "a a 7" it is an ace.
    has_articles = re.search(r"(?i)\band an? \w|^\s*an? [^\W\d]{4}", text)
    if not (hand := _hand(_tokens(_ARTICLE.sub(" ", text) if has_articles else text))):
        raise Refusal(BadHand.NOT_A_HAND, text=text)
    return hand


def parse_up_card(text: str) -> str:
    tokens = [each for each in _tokens(text) if each not in _GRAMMAR]
    if not (card := _one_card(tokens[1:] if len(tokens) == 2 and tokens[0] == "A" else tokens)):  # "a 9"
        raise Refusal(BadHand.NOT_AN_UP_CARD, text=text)
    return card


def named_in(question: str) -> tuple[TypedHand, str] | None:
    """The hand and the dealer's card that a request for advice names, as "hit 16 against a 10" does.

    Every word must be one that such a request uses, or "the dealer won 8 of 10" would be a hand.
    """
    typed = question[: _MAX_LENGTH + 1].strip()
    tokens = _tokens(typed[0] + _ARTICLE.sub(" ", typed[1:]) if typed else "")
    links = [place for place, each in enumerate(tokens) if each == "against"]
    links = links or [place for place, each in enumerate(tokens) if each == "on"][-1:]
    if not links or "?" in tokens:
        return None
    own, shown = (
        [each for each in part if each not in _GRAMMAR] for part in (tokens[: links[0]], tokens[links[0] :])
    )
    if not own and "mine" in tokens[links[0] :]:  # "the dealer shows a 6 and I have 12"
        own, shown = shown[1:], shown[:1]
    hand, card = _hand(own), _one_card(shown)
    return (hand, card) if hand and card and len(hand.cards) != 1 and hand.total < 21 else None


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
    rest = [each for each in tokens if each not in (*kinds, "mine", "asking")]
    if not rest or len(kinds) > 1 or any(each in ("?", *_GRAMMAR) for each in rest):
        return None
    if len(rest) == 2 and rest[0] in ("#2", "#3", "#4") and rest[1].endswith("+"):  # "two 8s"
        return TypedHand((rest[1][0],) * int(rest[0][1]))
    first, *others = rest = [each.lstrip("#") for each in rest]
    is_total = first.startswith("=")
    if not others and not is_total and ("pair" in kinds or first.endswith("+")):
        return TypedHand((first[0],) * 2)
    if not others and (is_total or first in "23456789T"):
        points = int(first[1:]) if is_total else POINTS[Card(f"{first}s")]
        return None if "pair" in kinds else TypedHand((), points, "soft" in kinds)
    if any(each.startswith("=") for each in rest):
        return None
    return TypedHand(tuple(each.rstrip("+") for each in rest))


def _one_card(tokens: list[str]) -> str | None:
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
    typed = re.findall(r"[^\W_]+(?:\s?[♠-♧])?", re.sub("[\ufe0f'’]", "", text))
    return [token for word in typed for token in _read(word) if token != "filler"]


def _read(typed: str) -> Iterator[str]:
    if suit := _SUITS.get(typed[-1]):
        *before, card = _read(typed[:-1].strip())
        yield from (*before, card + suit if card in tuple(RANKS) else "?")
        return
    word, meanings = key_of(typed), words("hand-word", HAND_WORDS)
    stems = (word.removesuffix(ending) for ending in words("hand-word", ("plural",)) if word.endswith(ending))
    plural = next((stem for stem in stems if meanings.get(stem) in tuple(RANKS)), "")
    if meaning := meanings.get(word):
        is_spelt_number = meaning in ("2", "3", "4") and word.isalpha()
        yield {"aces": "A+", "queens": "Q+"}.get(meaning) or "#" * is_spelt_number + meaning
    elif plural:
        yield f"{meanings[plural]}{'s' * (len(plural) <= 2 and word[-1] == 's')}+"  # 8s may be one spade
    elif word.isdecimal() and len(word) == 2 and int(word) <= _LARGEST_TOTAL:
        yield f"={word}"
    elif short := re.fullmatch("([sh])([0-9]{1,2})", word):
        yield from ("soft" if short[1] == "s" else "hard", f"={short[2]}")
    elif _SHORT_CARDS.fullmatch(word):
        yield from (meanings[rank] + suit for rank, suit in _SHORT_CARD.findall(word))
    elif len(parts := re.findall(r"[0-9]+|[^0-9]+", word)) > 1:  # soft18, 16v10
        for part in parts:
            yield from _read(part)
    else:
        yield "?"
