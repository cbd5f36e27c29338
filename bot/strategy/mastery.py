"""How well a player knows each cell of the strategy chart.

A record is a string with one digit for each of `CELLS`: the right answers in a row, up to `MASTERED`.
"""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from bot.strategy.chart import UP_CARDS, Chart
from bot.strategy.coach import Situation

MASTERED = 2
_LOW, _HIGH = 8, 17
_ROWS = {"hard": range(_LOW, _HIGH + 1), "soft": range(13, 21), "pair": UP_CARDS}
CELLS = tuple(
    Situation(kind, points, up) for kind, rows in _ROWS.items() for points in rows for up in UP_CARDS
)
"""Every cell of the chart.

Stored records follow this order, so never change it. Hard totals up to 8 share a row, as do 17 and up.
"""
_PLACES = {cell: place for place, cell in enumerate(CELLS)}
BLANK = "0" * len(CELLS)


class Mastery(StrEnum):
    """How well a player knows one cell. Its value names the message that says so."""

    MASTERED = auto()
    BEGUN = auto()
    MISSED = auto()
    UNMET = auto()


def cell_of(situation: Situation) -> Situation:
    if situation.kind != "hard":
        return situation
    return situation._replace(points=min(max(situation.points, _LOW), _HIGH))


def after(record: str, answers: Iterable[tuple[Situation, bool]]) -> str:
    """The record once these answers, each right or wrong, are added. Insurance has no cell."""
    for situation, is_right in answers:
        if (place := _PLACES.get(cell_of(situation))) is not None:
            run = min(int(record[place]) + 1, MASTERED) if is_right else 0
            record = f"{record[:place]}{run}{record[place + 1 :]}"
    return record


def states(record: str, missed: Collection[Situation]) -> dict[Situation, Mastery]:
    """Each cell's state. `missed` are the situations whose mistakes have not yet been put right."""
    wrong, by_run = set(map(cell_of, missed)), (Mastery.UNMET, Mastery.BEGUN, Mastery.MASTERED)
    return {
        cell: Mastery.MISSED if cell in wrong else by_run[int(run)]
        for cell, run in zip(CELLS, record, strict=True)
    }


def cells_in(chart: Chart) -> list[list[list[Situation]]]:
    """The cell behind each square of a drawn chart, by section, row and column."""

    def row(kind: str, label: str) -> list[Situation]:
        last = label.rstrip("+").replace("–", ",").rpartition(",")[2]
        points = 1 if last == "A" else int(last) + 11 * (kind == "soft")
        return [cell_of(Situation(kind, points, up)) for up in UP_CARDS]

    return [[row(kind, each.label) for each in rows] for kind, rows in zip(_ROWS, chart, strict=True)]
