"""The words of the strategy chart. It does not import discord.py, so the helper process can use it."""

from collections.abc import Sequence

from bot.blackjack.round import Move
from bot.strategy.chart import UP_CARDS, UP_LABELS, Chart, Departure
from bot.strategy.hands import MOVES
from bot.text.language import Language


def chart_words(
    say: Language, chart: Chart
) -> tuple[tuple[str, str, str], dict[Move, str], list[tuple[str, Move, str]]]:
    """The titles, letters and legend of the picture."""
    letters = {move: say(f"move-{move}.letter") for move in MOVES}
    used = {cell.shown() for rows in chart for row in rows for cell in row.cells}
    legend = []
    for cell in sorted(used, key=lambda cell: (list(Move).index(cell.move), cell.otherwise or "")):
        words = say(f"move-{cell.move}")
        if cell.otherwise:
            words = say("chart-otherwise", move=words, otherwise=say(f"move-{cell.otherwise}").lower())
        legend.append((cell.text(letters), cell.move, words))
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
