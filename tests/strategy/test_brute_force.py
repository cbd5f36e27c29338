"""Mixes of rules that the reference figures leave out."""

import pytest

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from tests.strategy.brute_force import BruteForce
from tests.support.solved import points, solved

ACES = Rules(decks=1, dealer_peeks=False, dealer_hits_soft_17=True, resplit_aces=True)
RESPLITS = Rules(decks=1, max_hands=3, double_on="9-11")
THREE_HANDS = Rules(decks=2, max_hands=3, resplit_aces=True, dealer_hits_soft_17=True)
TWO_HANDS = Rules(decks=1, max_hands=2, hit_split_aces=True)
ELEVEN_CARDS = Rules(decks=8, max_cards=11)
FIVE_CARDS = Rules(decks=1, charlie=5, max_hands=2, hit_split_aces=True)
SIX_NO_PEEK = Rules(decks=2, charlie=6, dealer_peeks=False)


@pytest.mark.parametrize(
    ("rules", "hand", "up", "move"),
    [
        (ACES, "A A", "T", Move.SPLIT),
        (ACES, "6 5", "A", Move.DOUBLE),
        (ACES, "A 2 2 2 2 3", "3", Move.HIT),
        (RESPLITS, "9 9", "6", Move.SPLIT),
        (RESPLITS, "A A A A 8", "T", Move.HIT),
        (THREE_HANDS, "A A", "T", Move.SPLIT),
        (TWO_HANDS, "A A", "6", Move.SPLIT),
        (TWO_HANDS, "9 9", "T", Move.SPLIT),
        (ELEVEN_CARDS, "A A A A A A A A 2 2", "T", Move.HIT),
        (ELEVEN_CARDS, "A A A A A A A A 4", "7", Move.HIT),
        (FIVE_CARDS, "2 3", "T", Move.HIT),
        (FIVE_CARDS, "2 3 4 7", "6", Move.HIT),
        (FIVE_CARDS, "9 9", "6", Move.SPLIT),
        (SIX_NO_PEEK, "A 2 2 3", "A", Move.HIT),
    ],
    ids=lambda value: "" if isinstance(value, Rules) else str(value),
)
def test_the_solver_agrees_with_playing_out_every_card(rules, hand, up, move):
    expected = BruteForce(rules, *points(up)).value(points(hand), move)
    assert solved(rules).value(points(hand), *points(up), move) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("cards", "points_gained"), [(5, 1.46), (6, 0.16), (7, 0.01)])
def test_a_charlie_is_worth_about_what_is_published_for_eight_decks(cards, points_gained):
    gain = solved(Rules(decks=8, charlie=cards)).ev - solved(Rules(decks=8)).ev
    assert 100 * gain == pytest.approx(points_gained, rel=0.1, abs=0.005)  # ours: 1.52 and 0.149
