"""The basic strategy chart.

The sections sit two abreast, with the legend in the last corner. Discord fits a picture into about
400 by 300 pixels, where one tall column would shrink to half the size of this square.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.blackjack.round import Move
from bot.strategy.chart import UP_LABELS, Chart, ChartRow
from bot.strategy.mastery import Mastery
from bot.ui.pictures.canvas import BRIGHT, CAP_HEIGHT, MUTED, PANEL, WIDTH, Box, Canvas, Point, Type

Legend = Sequence[tuple[str, Move | Mastery, str]]
Shades = Sequence[Sequence[Sequence[Mastery]]]
"""How a player stands on each square, by section, row and column."""

# Each pair is a fill and a letter colour. The fills climb evenly in lightness, so they differ in grey too.
COLOURS: dict[Move | Mastery, tuple[str, str]] = {
    Move.HIT: ("#343946", BRIGHT),
    Move.SPLIT: ("#3565e0", BRIGHT),
    Move.DOUBLE: ("#3cc48a", PANEL),
    Move.STAND: ("#ffcb52", PANEL),
    Move.SURRENDER: ("#fafafa", PANEL),
    Mastery.UNMET: ("#2a2e38", MUTED),
    Mastery.BEGUN: ("#22604a", BRIGHT),
    Mastery.MISSED: ("#e0364a", BRIGHT),
    Mastery.MASTERED: ("#6fe3ae", PANEL),
}

_DOT, _DOT_COLOUR = 3.4, "#f0364a"

_MARK_HEIGHT, _CORNER = 1.7, 4.6

MARGIN = 4
LABEL_WIDTH, CELL_WIDTH, CELL_HEIGHT, GAP = 24, 12, 13, 2 / 3
SECTION_WIDTH = LABEL_WIDTH + CELL_WIDTH * len(UP_LABELS)
HEAD_HEIGHT = 27
LEFT, RIGHT = MARGIN, WIDTH - MARGIN - SECTION_WIDTH

TITLE = Type(11)
LABEL = Type(9.5, "#dfe3ea")
WORDS = Type(10, MUTED, "Medium")
WRAP_BELOW = 9
LETTER_SIZE, SMALL_LETTER = 10.5, 0.8
KEY_WIDTH, LINE_HEIGHT, ENTRY_GAP = 16, 10.5, 4.5
WORDS_WIDTH = SECTION_WIDTH - KEY_WIDTH - 10


def draw_strategy(
    chart: Chart,
    titles: tuple[str, str, str],
    letters: Mapping[Move, str],
    legend: Legend,
    shades: Shades = ((), (), ()),
) -> bytes:
    """Draws the strategy chart as a PNG.

    `titles` head the hard, soft and pair sections, and `legend` holds (cell text, move, words) entries. With
    `shades`, the colours and marks show a player's record, and not the moves.
    """
    words = _legend_type([text for *_, text in legend])
    entries = [(key, move, words.wrap(text, WORDS_WIDTH)) for key, move, text in legend]
    legend_height = sum(_entry_height(lines) for *_, lines in entries)

    soft_top = MARGIN + _section_height(chart.hard) + 4
    legend_top = MARGIN + _section_height(chart.pairs) + 10
    canvas = Canvas(max(soft_top + _section_height(chart.soft), legend_top + legend_height) + MARGIN)

    title = TITLE.fitted(titles, SECTION_WIDTH - LABEL_WIDTH)
    corners = ((LEFT, MARGIN), (LEFT, soft_top), (RIGHT, MARGIN))
    for (x, y), text, rows, own in zip(corners, titles, chart, shades, strict=True):
        canvas.text((x + LABEL_WIDTH + 1, y + 7), text, title)
        _draw_grid(canvas, (x + LABEL_WIDTH, y + HEAD_HEIGHT), rows, letters, own)

    x, y = WIDTH - MARGIN - WORDS_WIDTH, legend_top
    for key, move, lines in entries:
        _draw_cell(canvas, (x - KEY_WIDTH - 4, y, x - 4, y + CELL_HEIGHT - GAP), key, move)
        for index, line in enumerate(lines):
            canvas.text((x, y + 6 + index * LINE_HEIGHT), line, words)
        y += _entry_height(lines)
    return canvas.png()


def _legend_type(texts: Sequence[str]) -> Type:
    """Picks the legend's type.

    It shrinks a little before it wraps, since Discord scales a taller picture down.
    """
    size = max(WORDS.fitted(texts, WORDS_WIDTH).size, WRAP_BELOW)
    return replace(WORDS, size=size).fitted(" ".join(texts).split(), WORDS_WIDTH)


def _section_height(rows: Sequence[ChartRow]) -> float:
    return HEAD_HEIGHT + CELL_HEIGHT * len(rows)


def _entry_height(lines: Sequence[str]) -> float:
    return LINE_HEIGHT * len(lines) + ENTRY_GAP


def _draw_grid(
    canvas: Canvas,
    corner: Point,
    rows: Sequence[ChartRow],
    letters: Mapping[Move, str],
    shades: Sequence[Sequence[Mastery]],
) -> None:
    left, top = corner
    width, height = CELL_WIDTH - GAP, CELL_HEIGHT - GAP
    for column, up_card in enumerate(UP_LABELS):
        canvas.text((left + column * CELL_WIDTH + width / 2, top - 6), up_card, LABEL, align=0.5)
    for index, row in enumerate(rows):
        y = top + index * CELL_HEIGHT
        canvas.text((left - 2, y + height / 2), row.label, LABEL.fitted([row.label], LABEL_WIDTH - 2), 1)
        for column, cell in enumerate(row.cells):
            x = left + column * CELL_WIDTH
            shade = shades[index][column] if shades else cell.move
            _draw_cell(canvas, (x, y, x + width, y + height), cell.text(letters), shade)
            if column in row.marked and not shades:
                dot = (x + width - _DOT - 0.3, y + 0.3, x + width - 0.3, y + _DOT + 0.3)
                canvas.box(dot, _DOT_COLOUR, radius=_DOT / 2)


def _draw_mark(canvas: Canvas, box: Box, state: Mastery, ink: str) -> None:
    """Shows a square's state by shape too: a short bar, a full bar, or a cut corner for a mistake."""
    left, top, right, bottom = box
    if state is Mastery.MISSED:
        canvas.area([(right - _CORNER, top), (right, top), (right, top + _CORNER)], ink)
    elif state is not Mastery.UNMET:
        end = right - 1 if state is Mastery.MASTERED else left + (right - left) / 2.4
        canvas.box((left + 1, bottom - _MARK_HEIGHT - 0.7, end, bottom - 0.7), ink)


def _draw_cell(canvas: Canvas, box: Box, text: str, move: Move | Mastery) -> None:
    left, top, right, bottom = box
    fill, ink = COLOURS[move]
    canvas.box(box, fill, radius=1.5)

    if isinstance(move, Mastery):
        _draw_mark(canvas, box, move, ink)
        bottom -= _MARK_HEIGHT / 2
    if not text:
        return
    first, rest = text[:1], text[1:]
    large = Type(LETTER_SIZE, ink)
    wanted = large.width(first) + large.width(rest) * SMALL_LETTER
    shrink = min(1, (right - left - 1) / wanted)
    large = replace(large, size=large.size * shrink)
    small = replace(large, size=large.size * SMALL_LETTER)

    x, y = (left + right - wanted * shrink) / 2, (top + bottom) / 2
    canvas.text((x, y), first, large)
    canvas.text((x + large.width(first), y + (large.size - small.size) * CAP_HEIGHT / 2), rest, small)
