"""A drawing surface measured in the pixels that a phone shows, so a size in the code is the size seen."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures.font import Weight, roboto

Point = tuple[float, float]
Box = tuple[float, float, float, float]

WIDTH = 300
DENSITY = 3  # sharp on a phone, and when tapped to enlarge
OVERSAMPLING = 2  # Pillow does not smooth the edges of shapes
SCALE = DENSITY * OVERSAMPLING

# A picture cannot know the reader's theme, so it brings its own background.
PANEL = "#17191e"
BRIGHT = "#ffffff"
MUTED = "#b9bfca"
CAP_HEIGHT = 0.71  # the height of Roboto's capitals, as a share of the font size


@dataclass(frozen=True)
class Type:
    """The size, colour and weight of some text."""

    size: float
    colour: str = BRIGHT
    weight: Weight = "Bold"

    @property
    def font(self) -> ImageFont.FreeTypeFont:
        return roboto(max(1, int(self.size * SCALE)), self.weight)

    def width(self, text: str) -> float:
        return self.font.getlength(text) / SCALE

    def fitted(self, texts: Iterable[str], room: float) -> "Type":
        """This type, made smaller if the widest of the texts needs it."""
        widest = max(map(self.width, texts), default=0)
        return self if widest <= room else replace(self, size=self.size * room / widest)

    def wrap(self, text: str, room: float) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines


class Canvas:
    """A picture that is being drawn."""

    def __init__(self, height: float) -> None:
        self._image = Image.new("RGB", (WIDTH * SCALE, round(height) * SCALE), PANEL)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        # Edges land on whole output pixels, which keeps the gaps of a grid even.
        left, top, right, bottom = (round(edge * DENSITY) * OVERSAMPLING for edge in box)
        self._draw.rounded_rectangle((left, top, right - 1, bottom - 1), radius * SCALE, colour)

    def area(self, outline: Iterable[Point], colour: str) -> None:
        self._draw.polygon(_scaled(outline), colour)

    def line(self, points: Iterable[Point], colour: str, width: float) -> None:
        self._draw.line(_scaled(points), colour, round(width * SCALE), joint="curve")

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self._draw.circle(_scaled([centre])[0], radius * SCALE, colour)

    def text(self, at: Point, text: str, style: Type, align: float = 0) -> None:
        """Draws text with its capitals centred on the height of `at`.

        `align` is 0 for left, 0.5 for centre and 1 for right.
        """
        x = at[0] - align * style.width(text)
        baseline = at[1] + style.size * CAP_HEIGHT / 2
        self._draw.text((x * SCALE, baseline * SCALE), text, style.colour, style.font, anchor="ls")

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(OVERSAMPLING).save(file, "PNG")
        return file.getvalue()


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]
