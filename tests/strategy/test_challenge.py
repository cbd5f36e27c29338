"""The choice of a challenge's hands, and of those for practice."""

from random import Random

import pytest

from bot.blackjack.cards import parse_cards
from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy import mastery
from bot.strategy.challenge import CLEAR, RULES, STRIP, choose, pool_for
from bot.strategy.chart import chart
from bot.strategy.coach import by_chart, judge, situation
from bot.strategy.drill import SET, Focus, Miss, drill_spot, margin, next_spot
from tests.support.solved import solved


def test_there_are_over_a_dozen_sets_of_rules_and_none_is_the_strips():
    assert len(set(RULES) - {STRIP}) == len(RULES) > 12
    assert preset("strip") == STRIP


@pytest.mark.parametrize("rules", RULES)
def test_each_day_has_ten_clear_hands_of_which_the_strip_chart_misses_two_or_three(rules):
    odds, strip = solved(rules), solved(STRIP)
    pool = pool_for(rules, odds, strip)
    for seed in range(4):
        questions = choose(pool, Random(seed))
        spots = [drill_spot(rules, cards) for cards, _ in questions]
        right = [{m for m in spot.moves if not judge(rules, odds, spot, m, spot.bet).cost} for spot in spots]
        missed = [not best & by_chart(STRIP, strip, spot) for spot, best in zip(spots, right, strict=True)]
        margins = [margin(rules, odds, spot) for spot, miss in zip(spots, missed, strict=True) if not miss]
        assert len(set(map(situation, spots))) == SET == sum(map(len, right))
        assert missed == [bool(usual) for _, usual in questions]
        assert (sum(missed) in (2, 3), missed[:2]) == (True, [False, False])
        assert margins == sorted(margins, reverse=True)
        assert min(margin(rules, odds, spot) for spot in spots) >= CLEAR
        assert sum(len(spot.cards) > 2 for spot in spots) >= 2


def test_the_chart_is_no_excuse_one_card_from_a_win_by_number_of_cards():
    rules = Rules(charlie=5)
    spot = drill_spot(rules, parse_cards("6h 2s 3s 4s 4d"))
    assert judge(rules, solved(rules), spot, Move.STAND, spot.bet).cost > 0.1


@pytest.mark.parametrize("focus", [Focus.HARD, Focus.SOFT, Focus.PAIR])
def test_practice_keeps_to_its_focus_and_reaches_every_cell(focus):
    chance, record = Random(1), mastery.BLANK
    for _ in range(600):
        left = [c for c, state in mastery.states(record, ()).items() if state is not mastery.Mastery.MASTERED]
        spot = next_spot(
            STRIP, solved(STRIP), [Miss(parse_cards("Th 8s 8d"), False)], chance, [], focus, left
        )
        assert situation(spot).kind == focus
        record = mastery.after(record, [(situation(spot), True)])
    assert [cell for cell in left if cell.kind == focus] == []


@pytest.mark.parametrize("name", PRESETS)
def test_a_drawn_chart_shows_every_cell_of_a_record(name):
    drawn = mastery.cells_in(chart(preset(name), solved(preset(name))))
    assert {cell for section in drawn for row in section for cell in row} == set(mastery.CELLS)
