"""Amounts as files write them, under one decimal mark: `2,500.50`, `2.500,50 €`, `(40)`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import lru_cache

from babel.numbers import is_currency

from bot.imports.balance_files.headings import AMOUNTS, meaning_of
from bot.imports.balance_files.sheet import Cell

MARKS = ".,"

_MAX_LENGTH = 80
_LARGEST = 10.0**30
_INFINITE = re.compile(r"([-\u2212]?)(?:infinity|inf|∞)", re.IGNORECASE)
_PLAIN = re.compile(r"-?[0-9]+(?:([.,])[0-9]{1,2})?")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:[0-9]+>")
_PARTS = re.compile(r"([^0-9.,]*)([0-9.,][0-9.,'\u2019_ ]*?)([^0-9.,]*)")
_DIGITS = {
    mark: re.compile(
        rf"([0-9]*|[1-9][0-9]{{0,2}}([{other}'\u2019_ ])[0-9]{{3}}(?:\2[0-9]{{3}})*)(?:[{mark}]([0-9]+))?"
    )
    for mark, other in zip(MARKS, reversed(MARKS), strict=True)
}
_LETTERED_SIGNS = re.compile(r"(?:R|US|CA?|AU?|NZ|HK|MX)\$|kr|zł|Kč|Ft|lei|Rp|Rs|RM")
_MINUS = "-\u2212("


def read_number(cell: Cell, mark: str) -> Decimal | None:
    """Reads a cell's number, which may be negative or infinite.

    Returns None if it has none under this mark.
    """
    if len(cell) > _MAX_LENGTH:
        return None
    if isinstance(cell, bytes):
        size = abs(float(cell))  # checked as a float, since a Decimal would keep an exponent of millions
        return Decimal(cell.decode()) if 1 / _LARGEST < size < _LARGEST else Decimal(_clamped(float(cell)))
    if plain := _PLAIN.fullmatch(cell):  # most cells are plain, and this path is several times faster
        return Decimal(cell.replace(",", ".")) if plain[1] in (None, mark) else None
    text = " ".join(_CUSTOM_EMOJI.sub("", cell).split())
    if infinite := _INFINITE.fullmatch(text):
        return Decimal("-inf" if infinite[1] else "inf")
    if not (parts := _PARTS.fullmatch(text)) or not (_is_unit(parts[1]) and _is_unit(parts[3])):
        return None
    if not (digits := _DIGITS[mark].fullmatch(parts[2])):
        return None
    whole, separator, decimals = digits.groups("")
    sign = "-" if any(each in _MINUS for each in parts[1] + parts[3]) else ""
    return Decimal(f"{sign}0{whole.replace(separator, '')}.{decimals}")


def is_number(cell: Cell) -> bool:
    return any(read_number(cell, mark) is not None for mark in MARKS)


def decimal_mark(cells: Iterable[Cell]) -> tuple[str, str]:
    """Returns the file's decimal mark and, if the amounts leave it in doubt, an amount that depends on it."""
    proofs: Counter[str] = Counter()
    hints: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for cell in cells:
        if isinstance(cell, str) and ("." in cell or "," in cell):
            fits = [mark for mark in MARKS if read_number(cell, mark) is not None]
            if len(fits) == 1:
                proofs[fits[0]] += 1
                examples.setdefault(fits[0], cell)
            elif fits:  # such as 2.500, which is more often thousands than three decimals
                hints["," if "." in cell else "."] += 1
                examples.setdefault(MARKS, cell)
    mark = max(MARKS, key=lambda each: (proofs[each], hints[each]))
    if len(proofs) == 1:
        return mark, ""
    return mark, examples.get(MARKS) or examples.get(MARKS.replace(mark, ""), "")


def _clamped(number: float) -> int:
    return int(max(min(number, _LARGEST), -_LARGEST))


@lru_cache(maxsize=256)
def _is_unit(text: str) -> bool:
    """Whether the text beside a number is just a sign or a currency. A `k` would change the amount."""
    kinds = [unicodedata.category(each) for each in text]
    kept = (c for c, kind in zip(text, kinds, strict=True) if kind not in ("Sc", "So", "Mn", "Cf"))
    letters = "".join(kept).strip(f"{_MINUS})+ ")
    if not letters or _LETTERED_SIGNS.fullmatch(text.strip(f"{_MINUS} ")):
        return True
    return letters.isalpha() and (is_currency(letters) or meaning_of(letters) in AMOUNTS)
