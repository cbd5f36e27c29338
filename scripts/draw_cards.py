"""Draw the card emojis into data/cards: `python scripts/draw_cards.py`.

Discord may show them only 18 pixels high, so a face is a rank beside a suit, each as large as will fit.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

from bot.ui.card_emojis import NAMES
from bot.ui.pictures.font import roboto

Point = tuple[float, float]

FOLDER = Path(__file__).resolve().parent.parent / "data" / "cards"
SIZE = 128
SCALE = 4  # drawn large and reduced, as Pillow does not smooth the edges of shapes

FACE, EDGE, BACK, LATTICE = "#ffffff", "#7d838f", "#2f4fc0", "#7f9bf5"
INK = {"s": "#14161a", "h": "#d4142a", "d": "#d4142a", "c": "#14161a"}

CARD = (0, 0, 128, 128)
RANK_MIDDLE, RANK_BASELINE, RANK_SIZE, RANK_WIDTH = 37, 106, 120, 58
SUIT_CORNER, SUIT_SIZE = (68, 29), (54, 70)

# Right halves in a 100-unit square: a start, then two controls and an end for each Bézier curve.
HEART = [(50, 33), (58, 8), (95, 10), (95, 41), (95, 63), (66, 79), (50, 100)]
DIAMOND = [(50, 0), (62, 18), (76, 35), (91, 50), (76, 65), (62, 82), (50, 100)]
SPADE = [(50, 0), (62, 22), (94, 38), (94, 61), (94, 84), (60, 88), (50, 64)]
STEM = [(50, 40), (53, 50), (53, 56), (53, 62), (53, 80), (57, 92), (68, 99), (60, 99), (55, 99), (50, 99)]
OUTLINES = {"s": [SPADE, STEM], "h": [HEART], "d": [DIAMOND], "c": [STEM]}
# Deep notches between the leaves keep a club from blurring into a spade.
CLUB_LEAVES, LEAF_RADIUS = [(50, 23), (21, 63), (79, 63)], 21.5
CLUB_CENTRE = (50, 57)


def mirrored(half: Sequence[Point]) -> list[Point]:
    """The whole outline of a shape, from the curves of its right half."""
    points = []
    for start, step in product(range(0, len(half) - 1, 3), range(33)):
        t = step / 32
        weights = ((1 - t) ** 3, 3 * (1 - t) ** 2 * t, 3 * (1 - t) * t**2, t**3)
        terms = list(zip(weights, half[start : start + 4], strict=True))
        points.append((sum(w * x for w, (x, _) in terms), sum(w * y for w, (_, y) in terms)))
    return points + [(100 - x, y) for x, y in reversed(points)]


def suit_mask(suit: str) -> Image.Image:
    unit = 8
    mask = Image.new("L", (100 * unit, 100 * unit))
    draw = ImageDraw.Draw(mask)
    for half in OUTLINES[suit]:
        draw.polygon([(x * unit, y * unit) for x, y in mirrored(half)], 255)
    if suit == "c":
        for x, y in CLUB_LEAVES:
            draw.circle((x * unit, y * unit), LEAF_RADIUS * unit, 255)
            draw.line([value * unit for value in (x, y, *CLUB_CENTRE)], 255, 11 * unit)
    return mask.resize((SUIT_SIZE[0] * SCALE, SUIT_SIZE[1] * SCALE))


def rank_mask(rank: str) -> Image.Image:
    """Draws a rank as a mask that starts at the card's top.

    A rank that is too wide is narrowed and not shrunk, so that all ranks are equally tall.
    """
    font = roboto(RANK_SIZE * SCALE, "Bold")
    mask = Image.new("L", (2 * SIZE * SCALE, SIZE * SCALE))
    x = 8.0 * SCALE
    for letter in "10" if rank == "T" else rank:
        ImageDraw.Draw(mask).text((x, RANK_BASELINE * SCALE), letter, 255, font, anchor="ls")
        x += font.getlength(letter) * 0.86  # Roboto sets its 1 loose, for columns of figures
    left, _, right, _ = mask.getbbox() or (0, 0, 0, 0)
    mask = mask.crop((left, 0, right, mask.height))
    return mask.resize((min(mask.width, RANK_WIDTH * SCALE), mask.height))


def card_box(inset: int) -> list[int]:
    left, top, right, bottom = (edge * SCALE for edge in CARD)
    inset *= SCALE
    return [left + inset, top + inset, right - inset - 1, bottom - inset - 1]


def blank() -> Image.Image:
    card = Image.new("RGBA", (SIZE * SCALE, SIZE * SCALE))
    # The edge is what shows a white card on the light theme.
    ImageDraw.Draw(card).rounded_rectangle(card_box(0), 14 * SCALE, FACE, EDGE, 3 * SCALE)
    return card


def face(rank: str, suit: str) -> Image.Image:
    card, mask = blank(), rank_mask(rank)
    card.paste(INK[suit], (RANK_MIDDLE * SCALE - mask.width // 2, 0), mask)
    card.paste(INK[suit], (SUIT_CORNER[0] * SCALE, SUIT_CORNER[1] * SCALE), suit_mask(suit))
    return card


def back() -> Image.Image:
    card = blank()
    side = card.width
    pattern = Image.new("RGBA", card.size, BACK)
    draw = ImageDraw.Draw(pattern)
    for x in range(-side, side, side // 4):
        draw.line((x, 0, x + side, side), LATTICE, 4 * SCALE)
        draw.line((x + side, 0, x, side), LATTICE, 4 * SCALE)
    window = Image.new("L", card.size)
    ImageDraw.Draw(window).rounded_rectangle(card_box(11), 7 * SCALE, 255)
    card.paste(pattern, mask=window)
    ImageDraw.Draw(card).rounded_rectangle(card_box(11), 7 * SCALE, None, BACK, 4 * SCALE)
    return card


def finished(card: Image.Image) -> Image.Image:
    return card.reduce(SCALE).quantize(64, Image.Quantize.FASTOCTREE)


def deck() -> Iterator[tuple[str, Image.Image]]:
    for card, name in NAMES.items():
        yield f"{name}.png", finished(face(card[0], card[1]) if card else back())


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, image in deck():
        image.save(FOLDER / name, optimize=True)
