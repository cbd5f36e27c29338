"""Numbers as people write them, in a bet or in a file: `2.5k`, `1,25,000`, `Rs. 40`, `2.500,50 €`, `2e3`."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from babel.numbers import is_currency

from bot.text.keys import key_of

MARKS = ".,"
POWERS = {"chips": 0, "thousand": 3, "million": 6}
"""The meanings that a word beside a number can have, each with the power of ten that it multiplies by."""

_MINUS = "-\u2212\u2796"
_SIGNS = str.maketrans(dict.fromkeys(f"{_MINUS}()+", " "))
_PARTS = re.compile(
    r"([^0-9.,]*(?:(?<=[^\W\d])\. ?)?)([0-9.,][0-9.,'\u2019_ ]*?)"
    r"(?:e([+-]?[0-9]{1,2}))?([^0-9.,]*)(?:(?<=\D)\.)?",
    re.IGNORECASE,
)
_DIGITS = {
    mark: re.compile(
        rf"([0-9]*|[1-9][0-9]{{0,2}}([{other}'\u2019_ ])[0-9]{{3}}(?:\2[0-9]{{3}})*{lakhs})"
        rf"(?:[{mark}]([0-9]+))?"
    )
    for mark, other, lakhs in ((".", ",", "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"), (",", ".", ""))
}
_LETTERED_SIGNS = re.compile(
    r"(?:R|US|CA?|AU?|NZ|HK|MX)\$|\b(?:kr|zł|Kč|Ft|lei|Rp|Rs|RM)\b\.?", re.IGNORECASE
)


class Figure(NamedTuple):
    """A written number, apart from its decimal mark, which the text may leave open."""

    negative: bool
    digits: str
    power: int
    """The power of ten that a word such as `k` multiplies by."""
    exponent: int | None

    def under(self, mark: str) -> Decimal | None:
        """The value if this is the decimal mark, or None if it cannot be."""
        if not (match := _DIGITS[mark].fullmatch(self.digits)) or (match[2] and self.exponent is not None):
            return None
        whole, power = re.sub("[^0-9]", "", match[1]), self.power + (self.exponent or 0)
        return Decimal(f"{'-' * self.negative}0{whole}.{match[3] or ''}e{power}")

    def values(self) -> set[Decimal]:
        """Every value that it can have. `1.500` has two."""
        return {value for mark in MARKS if (value := self.under(mark)) is not None}


def figure_of(text: str, words: Mapping[str, str]) -> Figure | None:
    """Reads a number with any sign, currency and scale. `words` maps a word to one of `POWERS`."""
    if not (parts := _PARTS.fullmatch(" ".join(text.split()))):
        return None
    before, digits, exponent, after = parts.groups()
    leading, trailing = _powers(before, words), _powers(after, words)
    if None in leading + trailing or any(leading + trailing[1:]):
        return None
    negative = any(each in _MINUS for each in before + after) or ("(" in before and ")" not in before)
    return Figure(negative, digits, sum(filter(None, trailing)), int(exponent) if exponent else None)


def _powers(text: str, words: Mapping[str, str]) -> list[int | None]:
    """What each word beside a number multiplies it by. A currency gives 0, and an unknown word None."""
    if not text:
        return []
    kept = (
        c for c in _LETTERED_SIGNS.sub("", text) if unicodedata.category(c) not in ("Sc", "So", "Mn", "Cf")
    )
    return [
        POWERS.get(words.get(key_of(word), ""), 0 if is_currency(word) else None) if word.isalpha() else None
        for word in "".join(kept).translate(_SIGNS).split()
    ]
