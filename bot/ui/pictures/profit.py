"""A player's running profit as a line, with gains above zero and losses below."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from bot.ui.pictures.canvas import BRIGHT, MUTED, PANEL, WIDTH, Canvas, Point, Type
from bot.ui.pictures.ticks import COMPACT_FROM, round_ticks, signed

HEIGHT = 190
MARGIN = 10
TOP, BOTTOM, RIGHT = 38, 160, WIDTH - 14

GAIN, GAIN_AREA = "#4ade9b", "#1d4a3a"
LOSS, LOSS_AREA = "#ff7a7a", "#552a30"
GRID = "#363a44"
LABEL = Type(12, MUTED, "Medium")


def draw_profit(
    points: Sequence[tuple[int, float]], first_day: str, last_day: str, locale: str, plus: str = "+"
) -> bytes:
    """Draws a line through points of (rounds played, running profit in chips).

    `plus` is the sign before a positive label. Pass "" for values that are amounts and not gains.
    """
    profits = [profit for _, profit in points]
    ticks = round_ticks(min(0, *profits), max(0, *profits))
    compact = max(map(abs, ticks)) >= COMPACT_FROM
    labels = {tick: signed(tick, locale, compact=compact).replace("+", plus) for tick in ticks}
    left = MARGIN + max(map(LABEL.width, labels.values())) + 6

    def y_of(profit: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (profit - ticks[0]) / (ticks[-1] - ticks[0])

    last_round = max(points[-1][0], 1)
    path = [(left + (RIGHT - left) * rounds / last_round, profit) for rounds, profit in points]

    canvas = Canvas(HEIGHT)
    _draw_areas(canvas, path, y_of)
    for tick, label in labels.items():
        y = y_of(tick)
        canvas.line([(left, y), (RIGHT, y)], GRID if tick else BRIGHT, 0.67 if tick else 1)
        canvas.text((left - 6, y), label, LABEL if tick else Type(LABEL.size), align=1)
    _draw_line(canvas, path, y_of)
    _mark_last(canvas, (path[-1][0], y_of(profits[-1])), profits[-1], locale, plus)

    days = LABEL.fitted([first_day, last_day], (RIGHT - left) / 2 - 4)
    canvas.text((left, BOTTOM + 16), first_day, days)
    canvas.text((RIGHT, BOTTOM + 16), last_day, days, align=1)
    return canvas.png()


def _draw_areas(canvas: Canvas, path: Sequence[Point], y_of: Callable[[float], float]) -> None:
    for start, end in _segments(path):
        corners = [(start[0], 0), start, end, (end[0], 0)]
        canvas.area([(x, y_of(y)) for x, y in corners], GAIN_AREA if start[1] + end[1] > 0 else LOSS_AREA)


def _draw_line(canvas: Canvas, path: Sequence[Point], y_of: Callable[[float], float]) -> None:
    for colour, group in groupby(_segments(path), lambda ends: _colour(ends[0][1] + ends[1][1])):
        run = list(group)
        canvas.line([(x, y_of(y)) for x, y in [run[0][0], *(end for _, end in run)]], colour, 1.7)


def _segments(path: Sequence[Point]) -> list[tuple[Point, Point]]:
    """The path's segments, cut where they cross zero so that each has one colour."""
    cut = [path[0]]
    for (x0, y0), (x1, y1) in pairwise(path):
        if y0 * y1 < 0:
            cut.append((x0 + (x1 - x0) * y0 / (y0 - y1), 0))
        cut.append((x1, y1))
    return list(pairwise(cut))


def _mark_last(canvas: Canvas, at: Point, profit: float, locale: str, plus: str) -> None:
    """Labels the last value above the plot, where it cannot hide the line.

    Dots lead down to the line's end.
    """
    colour = _colour(profit)
    label = signed(profit, locale, compact=abs(profit) >= 1_000_000).replace("+", plus)
    style = Type(15, PANEL)
    right = at[0] + 6
    for y in range(32, round(at[1]), 4):
        canvas.dot((at[0], y), 0.6, MUTED)
    canvas.box((right - style.width(label) - 14, 8, right, 29), colour, radius=4)
    canvas.text((right - 7, 18.5), label, style, align=1)
    canvas.dot(at, 5, PANEL)
    canvas.dot(at, 3.5, colour)


def _colour(profit: float) -> str:
    return GAIN if profit > 0 else LOSS if profit < 0 else BRIGHT
