"""Keeping what users wrote from acting as markdown, a link or a mention."""

import re
import unicodedata
from functools import lru_cache

_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|:(?=\S)|(?<=[:/])/|^[#+-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
_PATH = re.compile(r"(\.[^\W\d]+)/")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


@lru_cache(maxsize=4096)
def literal(text: str, limit: int = 64) -> str:
    """A user's text as one line of at most `limit` characters, which Discord shows just as it is."""
    line = " ".join(_REORDERING.sub("", text).split())
    if len(line) > limit:
        line = f"{line[: limit - 1]}…"
    # Discord makes a link of an invite's address even without "https://".
    escaped = _PATH.sub(r"\1\\/", _MARKUP.sub(r"\\\g<0>", line)).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in line):
        # Right-to-left text is isolated, or it would pull the numbers beside it into its own order.
        return f"\u2068{escaped}\u2069"
    return escaped or "\u200b"
