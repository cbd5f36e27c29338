"""Each statement and figure in an answer, against what the engine does under random rules."""

import re
from fractions import Fraction
from itertools import permutations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings

from bot.blackjack.cards import DECK, parse_cards
from bot.blackjack.dealing import deal, play
from bot.blackjack.fairness import Tally, blackjack_chance
from bot.blackjack.legality import legal_moves
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move, Phase, is_blackjack
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import Outcome, settle
from bot.blackjack.shoe import needs_shuffle, new_shoe, shuffler
from bot.blackjack.view import view
from bot.help.screens.answers import QUESTIONS, AnswerFacts, answer_embed, answer_words
from bot.help.store import StoredFacts
from bot.learning.screens.why import why_screen
from bot.records.store import dealt
from bot.records.store.history import Facts, PastRound
from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings
from bot.text.language import language, languages
from bot.ui.card_emojis import as_text
from tests.support.generators import random_play, rule_sets
from tests.support.rig import HERE

BET = 100_00


def facts(rules, **changes):
    server = ServerSettings(**changes)
    return AnswerFacts(RuleSet("house", rules), server, server.terms(HERE), 180)


def played(rules, cards, *moves):
    """The player's first card, the dealer's, the player's second, the hole card, and then the draws."""
    round = deal(rules, parse_cards(cards) + ("2c",) * 30, [BET], tuple)
    for move in moves:
        if move in legal_moves(round, 0):
            round = play(round, 0, move, tuple)
    return round


def may(rules, cards, move, *before):
    return move in legal_moves(played(rules, cards, *before), 0)


def net(round):
    return settle(round)[0].net / 100


@settings(max_examples=100)
@given(rules=rule_sets())
def test_each_statement_is_what_the_engine_does(rules):
    five = played(rules, "2s Th 2d Tc 2h 3s 3d", *[Move.HIT] * 3, Move.STAND)
    insured = [played(rules, f"As Ah Kd {hole}", Move.INSURE) for hole in ("Kc", "9c")]
    engine = {
        "soft-17": len(played(rules, "Ts 6h 9d Ac", Move.STAND).dealer) > 2,
        "double-after-split": may(rules, "5s 6h 5d Tc 6c", Move.DOUBLE, Move.SPLIT) and rules.max_hands > 1,
        "split-tens": may(rules, "Ks 6h Qd Tc", Move.SPLIT),
        "surrender": may(rules, "Ts 9h 6d Tc", Move.SURRENDER),
        "charlie": net(five) > 0,
        "even-money": [net(each) for each in insured] == [100, 100] and bool(insured[0].steps),
        "counting": not needs_shuffle(rules, (DECK * rules.decks)[4:]),
    }
    answers = {id_: answer_words(language(), id_, facts(rules)) for id_ in QUESTIONS}
    allowed = {
        "soft-17": "The dealer takes another",
        "double-after-split": "A split hand may double",
        "split-tens": "Any two cards of equal value",
        "surrender": "You may give up",
        "charlie": "A hand of 5 cards",
        "even-money": "Insuring a blackjack gives",
        "counting": "Counting cards is allowed, and",
    }
    assert {id_: answers[id_].startswith(words) for id_, words in allowed.items()} == engine
    split_aces = played(rules, "As 6h Ad Tc 5c", Move.SPLIT)
    said = {
        ("peek", "checks the hidden card"): played(rules, "Ts Kh 9d Ac").phase is Phase.OVER,
        ("dealer-draws", "exception"): engine["soft-17"],
        ("face-down", "**My hand**"): None in view(played(rules, "Ts 6h 9d Tc")).seats[0].hands[0].cards,
        ("double", "on any first two"): may(rules, "Ts 6h 9d Tc", Move.DOUBLE),
        ("double", " is an ace"): not may(rules, "As 6h 9d Tc", Move.DOUBLE),
        ("double", "any amount"): doubles_for_less(rules),
        ("split", "turns a pair"): may(rules, "8s 6h 8d Tc", Move.SPLIT),
        ("split-aces", "like any other split"): split_aces.seats[0].in_play == 0 and rules.max_hands > 1,
        ("split-aces", "you may split again"): may(rules, "As 6h Ad Tc Ac", Move.SPLIT, Move.SPLIT),
        ("side-bets", "insurance"): may(rules, "Ts Ah 9d 9c", Move.INSURE),
    }
    assert {key: key[1] in answers[key[0]] for key in said} == said
    if answers["even-money"].startswith("Insuring a blackjack does not"):
        assert (
            f"wins {net(insured[0]):g} if the dealer has blackjack too, and {net(insured[1]):g}"
            in answers["even-money"]
        )


def doubles_for_less(rules):
    try:
        return bool(play(played(rules, "5s 6h 6d Tc"), 0, Move.DOUBLE, tuple, for_less=100))
    except Refusal:
        return False


@settings(max_examples=100)
@given(rules=rule_sets())
def test_each_figure_is_what_the_engine_does(rules):
    def answer(id_):
        return answer_words(language(), id_, facts(rules))

    shoe = DECK * rules.decks
    assert f"wins {net(played(rules, 'As 9h Kd 9c')):g}," in answer("blackjack")
    hands = len(played(rules, "2s 6h 2d Tc", *[Move.SPLIT] * 9).seats[0].hands)
    assert all(
        (f"{hands} hands" if hands > 1 else "no splitting") in answer(id_) for id_ in ("split", "resplit")
    )
    lowest = next(n for n in range(5, 12) if may(rules, f"2s 6h {n - 2}d Tc", Move.DOUBLE))
    assert lowest == 5 or f"total {lowest} to 11" in answer("double")
    cut = next(dealt for dealt in range(len(shoe)) if needs_shuffle(rules, shoe[dealt:]))
    assert all(
        text in answer("decks") for text in (f"{len(shoe)} cards", f"once {cut} " if cut else "every round")
    )
    aces = played(rules, "As 6h Ad Tc" + " Ac" * 30, *[Move.HIT] * 9)
    if rules.charlie:
        assert f"hold {len(aces.seats[0].hands[0].cards)} cards" in answer("hit-stand")
        assert f"hand of {len(aces.seats[0].hands[0].cards)} cards" in answer("charlie")
    if rules.insurance != "none":
        rounds = [played(rules, f"Ts Ah 9d {hole}", Move.INSURE, Move.STAND) for hole in DECK[:13]]
        price, copies = rounds[0].seats[0].insurance, [4 * rules.decks - 1] + [4 * rules.decks] * 12
        gain = sum(n * settle(each)[0].insurance for n, each in zip(copies, rounds, strict=True)) / sum(
            copies
        )
        assert f"loses {-gain / price:.1%}" in answer("insurance")
        assert ("half your bet" if price < BET else "as much as your bet") in answer("insurance")


@settings(max_examples=25)
@given(rules=rule_sets())
def test_every_answer_reads_cleanly_in_every_language(rules):
    off = {"daily": 0, "top_up": False, "gifts": False, "hints": False, "season_resets_chips": False}
    for at in (
        facts(rules, min_rounds=3, scoreboard=True),
        facts(rules, **off)._replace(in_tournament=True, ev=0.01),
    ):
        texts = [answer_words(say, id_, at) for say in languages() for id_ in QUESTIONS]
        assert [text for text in texts if re.search(r"  |[{}\n]| [,.]", text) or len(text) > 600] == []
        assert [text for text in texts if re.match(r"(Yes|No|Not|Ναι|Όχι)\b", text)] == []


def test_the_chances_are_exact():
    blackjacks = sum(map(is_blackjack, permutations(DECK * 2, 2)))
    assert blackjack_chance(2) == pytest.approx(blackjacks / (104 * 103))
    chance = Fraction(1, 20)
    terms = [comb(400, n) * chance**n * (1 - chance) ** (400 - n) for n in range(401)]
    for seen, tail in ((0, terms[:1]), (12, terms[:13]), (33, terms[33:]), (400, terms[400:])):
        assert Tally(400, seen, 20).gap_chance() == pytest.approx(float(2 * sum(tail)))


@pytest.mark.parametrize(
    ("rounds", "bias", "start", "verdict"),
    [
        (0, 0, "The game is fair.", "too few"),
        (50, 0, "The game is fair.", "too few"),
        (3000, 0, "The game is fair.", "chance alone"),
        (3000, 0.03, "⚠️", "not normal"),
        (30, 0.5, "⚠️", "not normal"),
    ],
)
def test_a_biased_shuffle_shows_in_the_answer(books, rounds, bias, start, verdict):
    chance = Random(1)
    for number in range(rounds):
        rules = Rules(decks=1 + number % 2)
        shoe = list(new_shoe(rules, shuffler(chance)))
        if chance.random() < bias:
            shoe[1], shoe[3] = "As", "Ks"
        round = deal(rules, tuple(shoe), [BET], tuple)
        dealt.add(books, rules.decks, round.seats, round.dealer)
    embed = answer_embed(
        language(), "fair", facts(Rules())._replace(records=StoredFacts(tallies=dealt.tallies(books)))
    )
    assert embed.description.startswith(start)
    assert verdict in embed.fields[0].value.splitlines()[-1]


def test_why_explains_every_outcome_with_the_amounts_that_were_paid():
    chance, seen = Random(1), set()
    for number in range(1500):
        rules = Rules(
            charlie=5, surrender=number % 2 == 0, dealer_peeks=number % 2 == 0, dealer_hits_soft_17=True
        )
        *_, round = random_play(deal(rules, new_shoe(rules, shuffler(chance)), [BET, BET], tuple), chance)
        results = settle(round)
        stored = Facts(1, (1, 2), round.dealer, round.seats, round.steps, (), results)
        past = PastRound(1, 0, RuleSet("house", rules), stored, ())
        english, _ = (
            why_screen(language(code), as_text, past, 0, None).embed.description for code in ("en", "el")
        )
        for hand, paid in zip(round.seats[0].hands, results[0].hands, strict=True):
            seen.add(paid.outcome)
            stake, gain = f"your stake of {hand.stake // 100}", f"{abs(paid.net) / 100:g}"
            assert {
                -hand.stake: f"you lost {stake}",
                0: f"{stake} came back",
                hand.stake: f"you won {gain}, as much",
            }.get(paid.net, gain) in english.lower()
        assert ("must draw" in english) == (len(round.dealer) > 2)
    assert seen == set(Outcome)
