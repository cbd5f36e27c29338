"""Working out which of a sheet's columns hold the id, the name and the amount."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.blackjack.refusal import Refusal
from bot.ui.text.balance_files.headings import AMOUNTS, meaning_of
from bot.ui.text.balance_files.numbers import is_number
from bot.ui.text.balance_files.sheet import SAMPLE_ROWS, BadFile, Row, Sheet, discord_id, looks_like_id

_MOST_CHOICES = 25
"""As many as a menu holds."""
_MOST_COLUMNS = 200
_BEFORE_COMMA = re.compile(r"[^0-9.]{0,5}[1-9][0-9]{0,2}")
_AFTER_COMMA = re.compile(r"[0-9]{3}(?:\.[0-9]+)?[^0-9]{0,6}")

Choice = tuple[int, ...]
"""The columns that are added up to give the amount."""


class Columns(NamedTuple):
    """What a sheet's columns hold. Each is counted from 0."""

    user: int
    name: int | None
    server: int | None
    """A column of server ids, in a file that holds this server's rows among others'."""
    choices: list[Choice]
    default: Choice | None
    """None if only the admin can tell."""
    width: int
    numeric: set[int]
    """The columns that hold numbers of their own, and not just the end of an amount that a comma has cut."""
    example: Row

    def is_cut(self, row: Row, choice: Choice) -> bool:
        """Whether an unquoted comma seems to have cut one of these amounts in two."""
        return any(
            _may_be_cut(row, second) and (second not in self.numeric or len(row.cells) > self.width)
            for column in choice
            for second in (column, column + 1)
        )


def find_columns(sheet: Sheet, guild: int) -> Columns:
    with_ids = (row for row in sheet.rows() if not row.cause and _id_columns(row))
    if not (sample := list(islice(with_ids, SAMPLE_ROWS))):
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT if any(sheet.rows()) else BadFile.IMPORT_NO_ROWS)
    meanings = dict(enumerate(map(meaning_of, sheet.headings)))
    widths = Counter(len(row.cells) for row in sample)
    usual = min(widths, key=lambda width: (-widths[width], width))
    width = len(sheet.headings) or usual
    user, server = _id_and_server(sample, meanings, guild)
    others = [column for column in range(min(width, _MOST_COLUMNS)) if column not in (user, server)]
    filled = {column: [row for row in sample if row.cell(column)] for column in others}
    with_numbers = [
        column
        for column, rows in filled.items()
        if 2 * sum(is_number(row.cell(column)) and not looks_like_id(row.text(column)) for row in rows)
        > len(rows)
    ]
    headed = [column for column in others if meanings.get(column) in AMOUNTS]
    unknown = [column for column in with_numbers if meanings.get(column) is None]
    amounts = headed + [column for column in unknown if not _counts_rows(sample, column)] or unknown
    if not amounts:
        raise Refusal(BadFile.IMPORT_NO_AMOUNTS)
    names = [column for column in others if meanings.get(column) == "name"] or [
        column for column in others if filled[column] and column not in with_numbers and not meanings
    ]
    numeric = {column for column in others if meanings.get(column) in (*AMOUNTS, "other")} | {
        column for column in unknown if not all(_may_be_cut(row, column) for row in filled[column])
    }
    return Columns(
        user, next(iter(names), None), server, *_choices(amounts, meanings), width, numeric, sample[0]
    )


def _id_columns(row: Row) -> list[int]:
    return [column for column in range(len(row.cells)) if looks_like_id(row.text(column))]


def _id_and_server(
    sample: Sequence[Row], meanings: dict[int, str | None], guild: int
) -> tuple[int, int | None]:
    counts = Counter(column for row in sample for column in _id_columns(row))
    held = {
        column: {discord_id(row.text(column)) for row in sample}
        for column, count in counts.items()
        if 2 * count >= max(counts.values()) and meanings.get(column) not in AMOUNTS
    }
    server = next((column for column, ids in held.items() if guild in ids and len(held) > 1), None)
    columns = [column for column in held if column != server]
    # A column of row numbers may be headed "ID" too, so a heading only chooses among those that hold ids.
    for found in (
        columns,
        [c for c in columns if meanings.get(c) == "id"],
        [c for c in columns if len(held[c]) > 1],
    ):
        if len(found) == 1:
            return found[0], server
    raise Refusal(BadFile.IMPORT_WHICH_COLUMN)


def _counts_rows(sample: Sequence[Row], column: int) -> bool:
    return len(sample) > 1 and all(row.text(column) == str(nth) for nth, row in enumerate(sample, 1))


def _choices(amounts: Sequence[int], meanings: dict[int, str | None]) -> tuple[list[Choice], Choice | None]:
    parts, balances, currencies = ([c for c in amounts if meanings.get(c) == each] for each in AMOUNTS)
    # Beside a bank alone, "coins" or "balance" may be the cash.
    added = tuple(sorted(parts + (currencies or balances)[:1] if len(parts) == 1 else parts))
    sums: list[Choice] = [added] if len(added) > 1 else []
    ranked: list[list[Choice]] = [
        [(c,) for c in balances],
        sums,
        [(c,) for c in currencies + parts],
        [(c,) for c in amounts],
    ]
    best = next(each for each in ranked if each)
    choices = list(dict.fromkeys(choice for each in ranked for choice in each))[:_MOST_CHOICES]
    return choices, best[0] if len(best) == 1 else None


def _may_be_cut(row: Row, second: int) -> bool:
    return bool(
        second and _AFTER_COMMA.fullmatch(row.text(second)) and _BEFORE_COMMA.fullmatch(row.text(second - 1))
    )
