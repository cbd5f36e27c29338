"""Amounts as files write them, under one decimal mark: `2,500.50`, `2.500,50 €`, `(40)`."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from functools import cache

from bot.imports.balance_files.headings import AMOUNTS
from bot.imports.balance_files.sheet import Cell
from bot.text.figures import MARKS, POWERS, figure_of
from bot.text.language import words

_MAX_LENGTH = 80
_LARGEST = 10.0**30
_INFINITE = re.compile(r"([-\u2212]?)(?:infinity|inf|∞)", re.IGNORECASE)
_PLAIN = re.compile(r"-?[0-9]+(?:([.,])[0-9]{1,2})?")
_THREE_DIGITS = re.compile(r"[.,][0-9]{3}")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:[0-9]+>")
_SHORTENED = re.compile(r"[0-9](?:[.,][0-9]{1,10})?E\+?(?:1[1-9]|[2-9][0-9])", re.IGNORECASE)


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
    text = _CUSTOM_EMOJI.sub("", cell).strip()
    if infinite := _INFINITE.fullmatch(text):
        return Decimal("-inf" if infinite[1] else "inf")
    if not (figure := figure_of(text, _units())):
        return None
    if figure.power or figure.exponent is not None:  # 2.5k means the same whatever the file's mark is
        return values.pop() if len(values := figure.values()) == 1 else None
    return figure.under(mark)


def is_shortened(cell: Cell) -> bool:
    """Whether a spreadsheet has dropped an amount's last digits, as it does from 12 digits on."""
    return isinstance(cell, str) and _SHORTENED.fullmatch(cell) is not None


def is_number(cell: Cell) -> bool:
    return any(read_number(cell, mark) is not None for mark in MARKS)


def decimal_mark(cells: Iterable[Cell]) -> tuple[str, str]:
    """Returns the file's decimal mark and, if the amounts leave it in doubt, an amount that depends on it."""
    proofs: Counter[str] = Counter()
    hints: Counter[str] = Counter()
    examples: dict[str, str] = {}
    for cell in cells:
        if isinstance(cell, str) and ("." in cell or "," in cell):
            point, comma = read_number(cell, "."), read_number(cell, ",")
            if point == comma:
                continue
            if point is None or comma is None:
                proofs[fits := "," if point is None else "."] += 1
                examples.setdefault(fits, cell)
            else:  # such as 2.500, which is more often thousands than three decimals
                hints["." if abs(point) > abs(comma) else ","] += 1
                examples.setdefault(MARKS, cell)
    mark = max(MARKS, key=lambda each: (proofs[each], hints[each]))
    other = MARKS.replace(mark, "")
    # One slip such as 1,00 must not turn a file's thousands into decimals unnoticed.
    if len(proofs) == 1 and hints[other] < proofs[mark] + bool(_THREE_DIGITS.search(examples[mark])):
        return mark, ""
    return mark, examples.get(MARKS) or examples.get(other, "")


def _clamped(number: float) -> int:
    return int(max(min(number, _LARGEST), -_LARGEST))


@cache
def _units() -> dict[str, str]:
    """The words that may stand beside an amount: a bet's, and a heading's such as "coins"."""
    return dict.fromkeys(words("column", AMOUNTS), "chips") | words("amount", (*POWERS, "unclear"))
