"""The words of the strategy chart. It does not import discord.py, so the helper process can use it."""

from bot.blackjack.round import Move
from bot.strategy.chart import Cell, Chart
from bot.strategy.hands import MOVES
from bot.ui.text.language import Language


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
