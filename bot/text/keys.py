"""Comparing what people type without regard to case, accents or spacing."""

import re
import unicodedata

_MAX_COMPARED = 200
_GAP = re.compile(r"[\s_-]+")


def key_of(name: str) -> str:
    """The key by which a typed name is looked up.

    It ignores letter case and accents, and treats spaces, hyphens and underscores alike.
    """
    short = " ".join(name.split())[:_MAX_COMPARED].casefold()  # normalising thousands of accents is slow
    if not short.isascii():
        short = "".join(c for c in unicodedata.normalize("NFD", short) if not unicodedata.combining(c))
    return _GAP.sub("-", short).strip("-")
