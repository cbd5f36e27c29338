"""Round numbers for an axis, and their labels."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import count
from math import ceil, floor

from babel.numbers import format_compact_decimal, format_decimal

FEWEST, MOST = 3, 5
COMPACT_FROM = 10_000


def round_ticks(low: float, high: float) -> list[int]:
    """Three to five evenly spaced whole numbers that include zero and span `low` to `high`."""
    spans = ((step, floor(min(low, 0) / step), ceil(max(high, 0) / step)) for step in _steps())
    step, first, last = next(span for span in spans if span[2] - span[1] < MOST)
    if last - first + 1 < FEWEST:
        first, last = -1, 1
    return [step * index for index in range(first, last + 1)]


def signed(value: float, locale: str, *, compact: bool) -> str:
    size = Decimal(f"{abs(value):.2f}")
    if compact:
        digits = format_compact_decimal(size, locale=locale, fraction_digits=2)
    else:
        digits = format_decimal(size, "#,##0" if size == int(size) else "#,##0.00", locale=locale)
    sign = "" if size == 0 else "+" if value > 0 else "−"
    return sign + digits


def _steps() -> Iterator[int]:
    for power in count():
        yield from (tenths * 10**power // 10 for tenths in (10, 20, 25, 50) if tenths * 10**power % 10 == 0)
