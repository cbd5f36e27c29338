from itertools import combinations_with_replacement
from random import Random

import pytest

from bot.blackjack import dealing
from bot.blackjack.cards import parse_cards, total
from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.round import Move
from bot.blackjack.view import view
from bot.help.screens.rules_help import EXAMPLES, example_round
from bot.strategy.chart import UP_CARDS, Departure, chart, departures
from bot.strategy.coach import by_chart, covers, judge, situation, spot_of, stake_for
from bot.strategy.drill import SET, Focus, Miss, drill_spot, next_spot
from tests.support.solved import solved

RANKS = "A23456789T"


def spots(rules, size):
    for up in RANKS:
        for hand in combinations_with_replacement(RANKS, size):
            spot = drill_spot(rules, parse_cards(" ".join(f"{rank}s" for rank in (up, *hand))))
            if total(spot.cards).points < 21 and covers(rules, spot):
                yield spot


def read_off(drawn, spot):
    """The move that a person finds on the picture."""
    kind, points, up = situation(spot)
    if kind == "pair":
        rows = [row for row in drawn.pairs if row.label.startswith(f"{'A' if points == 1 else points},")]
    elif kind == "soft":
        rows = [row for row in drawn.soft if row.label == f"A,{points - 11}"]
    else:
        rows = [drawn.hard[0], *(row for row in drawn.hard[1:] if int(row.label.rstrip("+")) <= points)]
    return next(move for move in (*rows[-1].cells[UP_CARDS.index(up)], Move.HIT) if move in spot.moves)


@pytest.mark.parametrize("name", PRESETS)
def test_a_play_that_follows_the_chart_costs_nothing(name):
    rules = preset(name)
    odds = solved(rules)
    drawn = chart(rules, odds)
    for spot in (*spots(rules, 2), *spots(rules, 3), *spots(rules, 4)):
        move = read_off(drawn, spot)
        assert judge(rules, odds, spot, move, stake_for(rules, spot, move)).cost == 0, spot


def test_the_chart_marks_its_exceptions():
    rules = preset("strip")
    assert Departure((2, 10), 4, Move.HIT) in departures(rules, solved(rules))
    marked = {row.label: row.marked for row in chart(rules, solved(rules)).hard}
    assert marked["12"] == {UP_CARDS.index(4)}
    assert not marked["11"]


@pytest.mark.parametrize("cards", ["Th 8s 8d", "7h Ts 6d", "7h 4s 5d 7c", "6h 2s 2d 2c 2h 2s"])
def test_a_mistake_comes_back_later_and_in_other_cards(cards):
    rules, chance, seen = preset("strip"), Random(1), []
    missed = drill_spot(rules, parse_cards(cards))
    for _ in range(SET):
        spot = next_spot(
            rules, solved(rules), [Miss(parse_cards(cards), False)], chance, seen, Focus.MISTAKES, ()
        )
        assert situation(spot) not in map(situation, seen[-2:])
        seen.append(spot)
    again = [each for each in seen if situation(each) == situation(missed)]
    assert len({each[:2] for each in seen}) == SET
    assert {len(each.cards) for each in again} >= {len(missed.cards)}
    assert len(missed.cards) > 4 or (len(again) >= 3 and missed not in again)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("topic", EXAMPLES)
def test_an_example_shows_its_topic_and_follows_the_chart(name, topic):
    played = example_round(preset(name), topic)
    rules, moves = played.rules, [step.move for step in played.steps if step.move]
    if topic in set(Move):
        assert Move(topic) in moves
    assert topic != "insurance" or Move.INSURE in moves
    round = dealing.deal(
        rules, parse_cards(EXAMPLES[topic].cards) + played.shoe, [played.seats[0].bet], tuple
    )
    for move in moves:
        spot = spot_of(view(round, 0), 0, 10**9)
        assert Move.DECLINE in spot.moves or move in by_chart(rules, solved(rules), spot), spot
        round = dealing.play(round, 0, move, tuple)
    assert round.seats == played.seats
