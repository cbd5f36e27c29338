"""The words of the strategy chart. It does not import discord.py, so the helper process can use it."""

from collections.abc import Sequence

from bot.blackjack.round import Move
from bot.strategy.chart import UP_CARDS, UP_LABELS, Cell, Chart, Departure
from bot.strategy.hands import MOVES
from bot.text.language import Language


def chart_words(say: Language, chart: Chart) -> tuple[tuple[str, str, str], dict[Move, str], dict[Cell, str]]:
    """The titles, letters and legend of the picture."""
    used = {cell.shown() for rows in chart for row in rows for cell in row.cells}
    order = list(Move)
    legend = {
        Cell(move, otherwise): say(
            "chart-otherwise", move=say(f"move-{move}"), otherwise=say(f"move-{otherwise}").lower()
        )
        if otherwise
        else say(f"move-{move}")
        for move, otherwise in sorted(used, key=lambda cell: (order.index(cell.move), cell.otherwise or ""))
    }
    letters = {move: say(f"move-{move}.letter") for move in MOVES}
    return (say("chart-hard"), say("chart-soft"), say("chart-pairs")), letters, legend


def departure_lines(say: Language, found: Sequence[Departure]) -> list[str]:
    """What the dots on the chart mean, and each hand that they stand for."""
    lines = [
        say(
            "chart-exception",
            hand="+".join(map(str, reversed(each.hand))),
            up=UP_LABELS[UP_CARDS.index(each.up)],
            move=say(f"move-{each.move}"),
        )
        for each in found
    ]
    return [say("chart-exceptions"), *(f"- {line}" for line in lines)] if lines else []
