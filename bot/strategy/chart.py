"""The strategy chart: the best first move for each total, read off the odds."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import NamedTuple

from bot.blackjack.cards import ACE, TEN, total_of_points
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.hands import HOLE_FOR_BLACKJACK, Points, full_shoe, opening_moves, two_card_hands
from bot.strategy.odds import Odds

UP_CARDS = (*range(2, TEN + 1), ACE)
UP_LABELS = tuple("A" if up == ACE else str(up) for up in UP_CARDS)


class Cell(NamedTuple):
    """The chart's advice for one hand against one up card."""

    move: Move
    otherwise: Move | None
    """For a double or a surrender, the best move to make when that move is not allowed."""

    def shown(self) -> "Cell":
        """The cell as the chart draws it.

        A second choice of hit is left out, since it goes without saying.
        """
        return Cell(self.move, None) if self.otherwise is Move.HIT else self

    def text(self, letters: Mapping[Move, str]) -> str:
        move, otherwise = self.shown()
        return letters[move] + (letters[otherwise].lower() if otherwise else "")


class ChartRow(NamedTuple):
    """One total or pair of the chart."""

    label: str
    cells: tuple[Cell, ...]
    """The row's cells, one for each of `UP_CARDS`."""
    marked: frozenset[int] = frozenset()
    """The columns in which some hand of this total does better with another move."""


class Departure(NamedTuple):
    """A two-card hand whose best move differs from the chart's move for its total."""

    hand: Points
    up: int
    move: Move


class Chart(NamedTuple):
    """The strategy chart's three sections."""

    hard: tuple[ChartRow, ...]
    soft: tuple[ChartRow, ...]
    pairs: tuple[ChartRow, ...]


def chart(rules: Rules, odds: Odds) -> Chart:
    def row(label: str, *hands: Points) -> ChartRow:
        marked = frozenset(UP_CARDS.index(each.up) for each in found if each.hand in hands)
        return ChartRow(label, tuple(_cell(rules, odds, hands, up) for up in UP_CARDS), marked)

    found = departures(rules, odds)
    return Chart(
        hard=_merge_ends([row(str(total), *hands) for total, hands in _hard_hands().items()]),
        soft=tuple(row(f"A,{point}", (ACE, point)) for point in range(2, TEN)),
        pairs=tuple(row("A,A" if point == ACE else f"{point},{point}", (point, point)) for point in UP_CARDS),
    )


def departures(rules: Rules, odds: Odds) -> list[Departure]:
    """The two-card hands whose best move differs from the chart's move for their total."""
    found = []
    for hands in _hard_hands().values():
        for up in UP_CARDS:
            usual = _cell(rules, odds, hands, up).move
            for hand in hands:
                best = max(opening_moves(rules, hand), key=partial(odds.value, hand, up))
                found += [Departure(hand, up, best)] if best is not usual else []
    return found


def chart_moves(
    rules: Rules, odds: Odds, points: Sequence[int], up: int, possible: Collection[Move]
) -> set[Move]:
    """What the chart tells a player with these cards to do, of the moves that they can make.

    A pair that cannot be split may be read from its own row or from its total's.
    """

    def read(*hands: Points) -> set[Move]:
        cell = _cell(rules, odds, hands, up)
        return set(islice((move for move in (*cell, Move.HIT) if move and move in possible), 1))

    total, soft = total_of_points(points)
    is_pair = len(points) == 2 and points[0] == points[1]
    if is_pair and Move.SPLIT in possible:
        return read(tuple(points))
    if not soft:
        by_total = read(*_hard_hands()[min(max(total, 5), 19)])
    else:
        by_total = read((ACE, total - 11)) if 13 <= total <= 20 else set()
    unsplit_pair = is_pair and _cell(rules, odds, [tuple(points)], up).move is not Move.SPLIT
    return by_total | read(tuple(points)) if unsplit_pair else by_total


@cache
def _hard_hands() -> dict[int, list[Points]]:
    """The two-card hands of each hard total, pairs aside, lowest total first."""
    hard: dict[int, list[Points]] = {}
    for first, second in two_card_hands():
        if ACE < first < second:
            hard.setdefault(first + second, []).append((first, second))
    return dict(sorted(hard.items()))


def _cell(rules: Rules, odds: Odds, hands: Sequence[Points], up: int) -> Cell:
    def worth(move: Move) -> float:
        return sum(_weight(rules, hand, up) * odds.value(hand, up, move) for hand in hands)

    # The hands of one row have the same legal moves.
    best, second, *_ = sorted(opening_moves(rules, hands[0]), key=worth, reverse=True)
    return Cell(best, second if best in (Move.DOUBLE, Move.SURRENDER) else None)


def _weight(rules: Rules, hand: Points, up: int) -> int:
    """A weight in proportion to how often the hand is played against that up card, among hands of its row."""
    shoe = full_shoe(rules)
    ways = 1
    for point in (up, *hand):
        ways *= shoe[point]
        shoe[point] -= 1
    if rules.dealer_peeks and up in HOLE_FOR_BLACKJACK:
        ways *= sum(shoe.values()) - shoe[HOLE_FOR_BLACKJACK[up]]
    return ways


def _merge_ends(rows: Sequence[ChartRow]) -> tuple[ChartRow, ...]:
    low = next(place for place, row in enumerate(rows) if row.cells != rows[0].cells) - 1
    high = max(place for place, row in enumerate(rows) if row.cells != rows[-1].cells) + 1
    lowest = f"{rows[0].label}–{rows[low].label}" if low else rows[0].label
    return (
        _merged(lowest, rows[: low + 1]),
        *rows[low + 1 : high],
        _merged(f"{rows[high].label}+", rows[high:]),
    )


def _merged(label: str, rows: Sequence[ChartRow]) -> ChartRow:
    return ChartRow(label, rows[0].cells, frozenset().union(*(row.marked for row in rows)))
