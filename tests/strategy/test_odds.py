import pickle
import subprocess
import sys

import pytest

from bot.blackjack.presets import preset
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.odds import Odds, odds_key
from bot.strategy.solver import solve
from tests.support.solved import points, solved

IDLE = {
    "penetration": 0.3,
    "cards_face_down": True,
    "insurance": "full",
    "insure_blackjack": True,
    "double_for_less": True,
    "split_by": "rank",
}
TELLING = {
    "decks": 5,
    "dealer_hits_soft_17": True,
    "dealer_peeks": False,
    "blackjack_pays": "6:5",
    "double_on": "9-11",
    "double_with_ace": False,
    "double_after_split": False,
    "max_hands": 3,
    "resplit_aces": True,
    "hit_split_aces": True,
    "surrender": True,
    "max_cards": 11,
    "charlie": 7,
}


def test_every_rule_is_known_to_be_idle_or_telling():
    assert IDLE.keys() | TELLING.keys() == Rules.model_fields.keys()


def test_idle_rules_share_a_key_and_their_odds():
    assert odds_key(Rules(**IDLE)) == odds_key(Rules())
    assert solve(Rules(**IDLE)) == solved(Rules())


@pytest.mark.parametrize("key", TELLING)
def test_a_telling_rule_changes_the_key(key):
    assert odds_key(Rules(**{key: TELLING[key]})) != odds_key(Rules())


def test_odds_survive_storage_and_the_trip_between_processes():
    odds = solved(Rules())
    for copy in (Odds(odds.to_bytes()), pickle.loads(pickle.dumps(odds))):
        assert copy == odds
        assert copy.ev == odds.ev
        assert copy.value([8, 8], 10, Move.SPLIT) == odds.value([8, 8], 10, Move.SPLIT)


def test_cut_off_bytes_are_refused():
    with pytest.raises(ValueError, match="not odds"):
        Odds(solved(Rules()).to_bytes()[:-8])


def test_the_order_of_cards_does_not_matter():
    odds = solved(Rules())
    assert odds.value([10, 1, 5], 7, Move.HIT) == odds.value([1, 5, 10], 7, Move.HIT)


def test_a_blackjack_is_worth_its_payout_unless_the_dealer_may_match_it():
    assert solved(Rules()).value([1, 10], 1, Move.STAND) == pytest.approx(1.5)
    assert solved(preset("single-deck")).value([1, 10], 1, Move.STAND) == pytest.approx(1.5 * 34 / 49)


def test_a_resplit_is_worth_a_split_with_the_hands_that_are_left():
    def split(max_hands, hands):
        return solved(Rules(max_hands=max_hands)).value([8, 8], 6, Move.SPLIT, hands)

    assert split(4, hands=2) == pytest.approx(split(3, hands=1), abs=1e-12)
    assert split(4, hands=3) == pytest.approx(split(2, hands=1), abs=1e-12)
    assert split(4, hands=1) > split(4, hands=2) > split(4, hands=3)


@pytest.mark.parametrize(
    ("hand", "up", "move"),
    [
        ("2 2 2 2 2", 9, Move.STAND),
        ("2 2 2 2", 2, Move.HIT),
        ("T 9 3", 5, Move.STAND),
        ("T", 5, Move.HIT),
        ("T 6", 11, Move.HIT),
        ("T 6", 0, Move.HIT),
        ("T 6", 5, Move.SPLIT),
        ("2 3 4", 5, Move.DOUBLE),
        ("T 6", 1, Move.INSURE),
    ],
)
def test_what_cannot_happen_has_no_value(hand, up, move):
    with pytest.raises(KeyError):
        solved(preset("single-deck")).value(points(hand), up, move)


@pytest.mark.process
def test_reading_odds_does_not_load_numpy():
    code = "import sys, bot.strategy.chart, bot.strategy.odds; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
