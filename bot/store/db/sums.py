"""SQL for totals that no amount of play can overflow. SQLite's `sum` fails past 2**63, and `total` rounds."""

_LOW = 2**32 - 1
_CAP = 9 * 10**18


def exact_sum(value: str) -> str:
    """Two aggregates, `high` and `low`, whose exact sum is `(high << 32) + low`."""
    return ", ".join(_halves(value))


def signed_sum(value: str) -> str:
    """An aggregate that is rounded when it is large, but whose sign is exact, as is its being zero."""
    high, low = _halves(value)
    return f"(({high} + ({low} >> 32)) * {_LOW + 1}.0 + ({low} & {_LOW}))"


def capped(value: str) -> str:
    """A running total that stops short of the largest number that a column holds."""
    return f"max(min({value}, {_CAP}), {-_CAP})"


def _halves(value: str) -> tuple[str, str]:
    return f"sum(({value}) >> 32)", f"sum(({value}) & {_LOW})"
