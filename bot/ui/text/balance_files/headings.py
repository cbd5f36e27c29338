"""What a column's heading means, in any of the bot's languages."""

import re
from functools import lru_cache

from bot.store.admin.rule_sets import key_of
from bot.ui.text.language import words

HEADINGS = ("balance", "part", "name", "id", "currency", "other")
"""A `part`, such as cash, is added to the other parts. `other` is any other number, such as a rank."""
AMOUNTS = ("part", "balance", "currency")

_ASIDE = re.compile(r"\([^()]*\)|[^\w\s#-]")


@lru_cache(maxsize=256)
def meaning_of(heading: str) -> str | None:
    """One of `HEADINGS`, if the heading has a known meaning. A unit in brackets is passed over."""
    known, key = words("column", HEADINGS), key_of(_ASIDE.sub(" ", heading[:100]))
    if key in known:
        return known[key]
    # Every word must be known, so that "bank balance" is a part and "bank limit" is not.
    meanings = [known.get(word) for word in key.split("-")]
    if all(each in AMOUNTS for each in meanings):
        return next(each for each in AMOUNTS if each in meanings)
    return "name" if "name" in meanings else None
