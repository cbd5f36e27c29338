"""What a column's heading means, in any of the bot's languages."""

import re
from functools import lru_cache

from bot.text.keys import key_of
from bot.text.language import words

HEADINGS = ("balance", "part", "name", "id", "currency", "rank", "other", "user", "server")
"""The meanings that a column's heading can have.

A `part`, such as cash, is added to the other parts. `other` is a number such as a level.
A bare `id` may be the row's own, so it gives way to a column headed as the `user`'s.
"""
AMOUNTS = ("part", "balance", "currency")

_UNIT = re.compile(r"\([^()a-zα-ω]*\)|[^\w\s#-]")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")


@lru_cache(maxsize=256)
def meaning_of(heading: str) -> str | None:
    """One of `HEADINGS`, if the heading has a known meaning. A unit such as ($) or (USD) is passed over."""
    known, key = words("column", HEADINGS), key_of(_CAMEL_CASE.sub(" ", _UNIT.sub(" ", heading[:100])))
    if key in known:
        return known[key]
    # Every word must be known, so that "bank balance" is a part and "bank limit" is not.
    meanings = [known.get(word) for word in key.split("-")]
    if all(each in AMOUNTS for each in meanings):
        return "balance" if meanings.count("part") > 1 else next(each for each in AMOUNTS if each in meanings)
    return "name" if "name" in meanings and "server" not in meanings else None


def names_a_scale(heading: str) -> bool:
    """Whether a heading says that its amounts are not in whole chips, as "Balance (k)" does."""
    found = re.findall(r"[^\W\d_]+|\b1?000", _CAMEL_CASE.sub(" ", heading[:100]))
    return any(key_of(word) in words("column", ("scale",)) for word in found)
