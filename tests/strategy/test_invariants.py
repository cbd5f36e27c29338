from itertools import product

import pytest
from hypothesis import given, settings

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.chart import chart
from bot.strategy.hands import ALL_POINTS, opening_moves, two_card_hands
from bot.strategy.solver import solve
from tests.support.generators import rule_sets
from tests.support.solved import solved

ROUNDING = 1e-12


@settings(max_examples=12)
@given(rule_sets())
def test_what_holds_under_any_rules(rules):
    odds = solve(rules)
    assert -0.04 < odds.ev < 0.01
    for hand, up in product(two_card_hands(), ALL_POINTS):
        stand, hit, double = (odds.value(hand, up, move) for move in (Move.STAND, Move.HIT, Move.DOUBLE))
        assert -1 <= stand <= rules.blackjack_odds + ROUNDING
        assert -1 <= hit <= 1
        # Whoever hits may stand after one card, as a double must.
        assert -2 <= double <= 2 * hit + ROUNDING
    for pair, up in product(ALL_POINTS, ALL_POINTS):
        splits = [odds.value([pair, pair], up, Move.SPLIT, hands) for hands in (1, 2, 3, 4)]
        assert min(splits) == splits[-1]
        if pair == 10:
            # Neither a split nor a resplit of tens pays, which is why `split_by` changes no odds.
            assert max(splits) == splits[-1] < odds.value([10, 10], up, Move.STAND)
    for row, pair in zip(chart(rules, odds).pairs, [*range(2, 11), 1], strict=True):
        assert {cell.move for cell in row.cells} <= set(opening_moves(rules, (pair, pair)))


@pytest.mark.parametrize(
    "stingier",
    [{"max_hands": 3}, {"max_hands": 1}, {"double_with_ace": False}, {"blackjack_pays": "7:5"}],
    ids=str,
)
def test_taking_something_from_the_player_raises_the_edge(stingier):
    assert solved(Rules(**stingier)).ev < solved(Rules()).ev
