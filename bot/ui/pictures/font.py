"""Roboto, which covers Greek and the minus sign, so no picture depends on the host's fonts."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Literal

from PIL import ImageFont

Weight = Literal["Medium", "Bold"]


@cache
def roboto(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    file = files("font_roboto") / "files" / f"Roboto-{weight}.ttf"
    # The basic engine is in every Pillow build, so text measures the same on every host.
    return ImageFont.truetype(BytesIO(file.read_bytes()), size, layout_engine=ImageFont.Layout.BASIC)
