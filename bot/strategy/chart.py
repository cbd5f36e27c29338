"""The strategy chart: the best first move for each total, read off the odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.blackjack.cards import ACE, TEN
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
    """For a double or a surrender, the best move where that one is not allowed."""

    def shown(self) -> "Cell":
        """The cell as it is drawn, where a second choice of hit goes without saying."""
        return Cell(self.move, None) if self.otherwise is Move.HIT else self

    def text(self, letters: Mapping[Move, str]) -> str:
        move, otherwise = self.shown()
        return letters[move] + (letters[otherwise].lower() if otherwise else "")


class Row(NamedTuple):
    """One total or pair of the chart."""

    label: str
    cells: tuple[Cell, ...]
    """One for each of `UP_CARDS`."""


class Chart(NamedTuple):
    """The strategy chart's three sections."""

    hard: tuple[Row, ...]
    soft: tuple[Row, ...]
    pairs: tuple[Row, ...]


def chart(rules: Rules, odds: Odds) -> Chart:
    def row(label: str, *hands: Points) -> Row:
        return Row(label, tuple(_cell(rules, odds, hands, up) for up in UP_CARDS))

    hard: dict[int, list[Points]] = {}
    for first, second in two_card_hands():
        if ACE < first < second:
            hard.setdefault(first + second, []).append((first, second))
    return Chart(
        hard=_merge_ends([row(str(total), *hard[total]) for total in sorted(hard)]),
        soft=tuple(row(f"A,{point}", (ACE, point)) for point in range(2, TEN)),
        pairs=tuple(row("A,A" if point == ACE else f"{point},{point}", (point, point)) for point in UP_CARDS),
    )


def _cell(rules: Rules, odds: Odds, hands: Sequence[Points], up: int) -> Cell:
    def worth(move: Move) -> float:
        return sum(_weight(rules, hand, up) * odds.value(hand, up, move) for hand in hands)

    # The hands of one row have the same legal moves.
    best, second, *_ = sorted(opening_moves(rules, hands[0]), key=worth, reverse=True)
    return Cell(best, second if best in (Move.DOUBLE, Move.SURRENDER) else None)


def _weight(rules: Rules, hand: Points, up: int) -> int:
    """In proportion to how often the hand is played against that up card, among hands of its row."""
    shoe = full_shoe(rules)
    ways = 1
    for point in (up, *hand):
        ways *= shoe[point]
        shoe[point] -= 1
    if rules.dealer_peeks and up in HOLE_FOR_BLACKJACK:
        ways *= sum(shoe.values()) - shoe[HOLE_FOR_BLACKJACK[up]]
    return ways


def _merge_ends(rows: Sequence[Row]) -> tuple[Row, ...]:
    low = next(place for place, row in enumerate(rows) if row.cells != rows[0].cells) - 1
    high = max(place for place, row in enumerate(rows) if row.cells != rows[-1].cells) + 1
    lowest = f"{rows[0].label}–{rows[low].label}" if low else rows[0].label
    return (Row(lowest, rows[0].cells), *rows[low + 1 : high], Row(f"{rows[high].label}+", rows[-1].cells))
