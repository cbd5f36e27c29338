"""Finding the ids that lost their last digits when a program took them for numbers."""

from collections.abc import Callable
from decimal import Decimal
from math import lgamma, log, ulp

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files.sheet import BadFile, Sheet, discord_id, is_rounded_id, require_few_rows

_SPREADSHEET_DIGITS = 15
_CHANCE_OF_A_FLOAT = 1 / 32
_FAR_MORE = 20
_UNLIKELY = log(1 / 10_000)


def rounded_ids(sheet: Sheet, column: int, is_member: Callable[[int], bool]) -> set[int]:
    """The ids to leave out as rounded. Refuses a file that has too many rows, or no whole id.

    A real id can look rounded too, so none is left out unless far more look so than chance gives.
    """
    suspects, expected, exponents = set(), 0.0, 0
    floats, floats_expected, others = set(), 0.0, 0
    for count, row in enumerate(sheet.rows(), 1):
        require_few_rows(count)
        if (user := discord_id(text := row.text(column))) is None:
            exponents += is_rounded_id(text)
            continue
        step, has_point = 10 ** (len(str(user)) - _SPREADSHEET_DIGITS), "." in text or "," in text
        expected += _CHANCE_OF_A_FLOAT if has_point else 1 / step
        floats_expected += 1 / ulp(user)
        is_float = user == int(Decimal(repr(float(user))))  # as JavaScript writes a number
        if user % step == 0 or (has_point and (is_float or user == int(float(user)))):
            suspects.add(user)
        elif is_float:
            floats.add(user)
        else:
            others += 1
    were_floats = _is_beyond_chance(len(floats), floats_expected)
    has_whole = others or (floats and not were_floats)
    if were_floats:
        suspects |= floats
    elif has_whole and not exponents and not _is_beyond_chance(len(suspects), expected):
        return set()
    strangers = {user for user in suspects if not is_member(user)}
    if not has_whole and strangers == suspects:
        raise Refusal(BadFile.IMPORT_IDS_ROUNDED)
    return strangers


def _is_beyond_chance(found: int, expected: float) -> bool:
    # The last test bounds the Poisson tail, which matters in a small file.
    return found > max(1, _FAR_MORE * expected) and found * log(expected) - lgamma(found + 1) < _UNLIKELY
