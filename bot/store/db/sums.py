"""SQL for totals that no amount of play can overflow. SQLite's `sum` fails past 2**63, and `total` rounds."""

_LOW = 2**32 - 1
_CAP = 9 * 10**18


def exact_sum(value: str) -> str:
    """SQL for two aggregates, `high` and `low`. The exact sum of `value` is `(high << 32) + low`."""
    return ", ".join(_halves(value))


def signed_sum(value: str) -> str:
    """SQL for a sum that is rounded when it is large, but always has the right sign and an exact zero."""
    high, low = _halves(value)
    return f"(({high} + ({low} >> 32)) * {_LOW + 1}.0 + ({low} & {_LOW}))"


def capped(value: str) -> str:
    """SQL that keeps a running total just within the range that a column can hold."""
    return f"max(min({value}, {_CAP}), {-_CAP})"


def _halves(value: str) -> tuple[str, str]:
    return f"sum(({value}) >> 32)", f"sum(({value}) & {_LOW})"
