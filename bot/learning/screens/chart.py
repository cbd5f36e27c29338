"""The words of the strategy chart. It does not import discord.py, so the helper process can use it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.blackjack.cards import ACE
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.chart import UP_CARDS, UP_LABELS, Cell, Chart, ChartRow, Departure
from bot.strategy.coach import Situation
from bot.strategy.hands import MOVES
from bot.strategy.mastery import Mastery
from bot.text.language import Language


def chart_words(
    say: Language, chart: Chart
) -> tuple[tuple[str, str, str], dict[Move, str], list[tuple[str, Move, str]]]:
    """The titles, letters and legend of the picture."""
    letters = {move: say(f"move-{move}.letter") for move in MOVES}
    used = {cell.shown() for rows in chart for row in rows for cell in row.cells}
    in_order = sorted(used, key=lambda cell: (list(Move).index(cell.move), cell.otherwise or ""))
    legend = [(cell.text(letters), cell.move, _cell_words(say, cell)) for cell in in_order]
    return (say("chart-hard"), say("chart-soft"), say("chart-pairs")), letters, legend


def chart_as_text(say: Language, chart: Chart) -> list[str]:
    """The whole chart as lines that a screen reader can speak."""
    lines = []
    for title, rows in zip(("chart-hard", "chart-soft", "chart-pairs"), chart, strict=True):
        lines += [f"### {say(title)}", *(f"**{row.label}**: {row_words(say, row)}" for row in rows)]
    return lines


def charlie_lines(say: Language, rules: Rules) -> list[str]:
    """The warning that the chart does not count cards, under rules in which their number can win."""
    return [say("chart-charlie", count=rules.charlie - 2)] if rules.charlie else []


def row_words(say: Language, row: ChartRow) -> str:
    ranges: dict[Cell, list[str]] = {}
    labels = (say("chart-text-ace") if up == ACE else str(up) for up in UP_CARDS)
    for cell, run in groupby(zip(row.cells, labels, strict=True), lambda each: each[0].shown()):
        first, *rest = (label for _, label in run)
        words = say("chart-text-range", first=first, last=rest[-1]) if rest else first
        ranges.setdefault(cell, []).append(words)
    if len(ranges) == 1:
        return say("chart-text-always", move=_cell_words(say, row.cells[0].shown()).lower())
    return " ".join(
        say("chart-text-against", move=_cell_words(say, cell), cards=", ".join(cards))
        for cell, cards in ranges.items()
    )


def _cell_words(say: Language, cell: Cell) -> str:
    words = say(f"move-{cell.move}")
    if not cell.otherwise:
        return words
    return say("chart-otherwise", move=words, otherwise=say(f"move-{cell.otherwise}").lower())


def record_words(say: Language, states: Mapping[Situation, Mastery]) -> str:
    """The alt text of a player's record on the chart."""
    counts = Counter(states.values())
    return say(
        "mastery-alt", counts=". ".join(f"{say(f'mastery-{each}')} ({counts[each]})" for each in Mastery)
    )


def departure_lines(say: Language, found: Sequence[Departure], heading: str) -> list[str]:
    """Each hand that does better with another move than the chart's, under the message `heading`."""
    lines = [
        say(
            "chart-exception",
            hand="+".join(map(str, reversed(each.hand))),
            up=UP_LABELS[UP_CARDS.index(each.up)],
            move=say(f"move-{each.move}"),
        )
        for each in found
    ]
    return [say(heading), *(f"- {line}" for line in lines)] if lines else []
