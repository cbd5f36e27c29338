"""Working out which of a sheet's columns hold the id, the name and the amount."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files.headings import AMOUNTS, meaning_of
from bot.imports.balance_files.numbers import is_number
from bot.imports.balance_files.sheet import SAMPLE_ROWS, BadFile, Row, Sheet, discord_id, looks_like_id
from bot.text.keys import key_of

_MOST_CHOICES = 25
"""The most ways to read the amount that are offered, which is as many as a menu holds."""
_MOST_COLUMNS = 200
_FEW_ROWS = 3
_KNOWN_LAYOUTS: dict[tuple[str, ...], str] = {
    ("balance", "staked"): "balance",
    ("bank", "cash", "total"): "total",
}
"""The columns of numbers in Upcard's export and in UnbelievaBoat's leaderboard, and which is the balance."""
_RANK = re.compile(r"[0-9]{1,7}")
_BEFORE_COMMA = re.compile(r"[^0-9.]{0,5}[1-9][0-9]{0,2}")
_AFTER_COMMA = re.compile(r"[0-9]{3}(?:\.[0-9]+)?[^0-9]{0,6}|[0-9]{1,2} ?[kKmM]")

Choice = tuple[int, ...]
"""The columns that are added up to give the amount."""


class Columns(NamedTuple):
    """What a sheet's columns hold. Columns are counted from 0."""

    user: int
    name: int | None
    server: int | None
    """A column of server ids, in a file that holds this server's rows among others'."""
    choices: list[Choice]
    default: Choice | None
    """The choice to use without asking, or None if only the admin can tell."""
    width: int
    numeric: set[int]
    """The columns that hold numbers of their own, and not just the end of an amount that a comma has cut."""
    examples: Sequence[Row]

    def is_cut(self, row: Row, choice: Choice) -> bool:
        """Whether an unquoted comma seems to have cut one of these amounts in two."""
        return any(
            _may_be_cut(row, second) and (second not in self.numeric or len(row.cells) > self.width)
            for column in choice
            for second in (column, column + 1)
        )

    def is_shifted(self, row: Row, choice: Choice) -> bool:
        """Whether a row has extra cells that could have pushed other text into these columns."""
        if not any(row.cells[self.width :]):
            return False
        last = max(choice, default=0)
        return not {*range(last)} <= {self.user, self.server, *choice} or any(
            map(is_number, row.cells[last + 1 :])
        )


def find_columns(sheet: Sheet, guild: int) -> Columns:
    with_ids = (row for row in sheet.rows() if not row.cause and _id_columns(row))
    if not (sample := list(islice(with_ids, SAMPLE_ROWS))):
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT if any(sheet.rows()) else BadFile.IMPORT_NO_ROWS)
    meanings = dict(enumerate(map(meaning_of, sheet.headings)))
    widths = Counter(len(row.cells) for row in sample)
    usual = min(widths, key=lambda width: (-widths[width], width))
    width = len(sheet.headings) or usual
    user, server = _id_and_server(sheet, sample, meanings, guild)
    others = [column for column in range(min(width, _MOST_COLUMNS)) if column not in (user, server)]
    filled = {column: [row for row in sample if row.cell(column)] for column in others}
    with_numbers = [
        column
        for column, rows in filled.items()
        if 2 * sum(_is_amount(row, column) for row in rows) > len(rows)
    ]
    unknown = [
        column
        for column, rows in filled.items()
        if meanings.get(column) is None and any(_is_amount(row, column) for row in rows)
    ]
    names = [column for column in others if meanings.get(column) == "name"] or [
        column for column in others if filled[column] and column not in with_numbers and not meanings
    ]
    numeric = {column for column in others if meanings.get(column) in (*AMOUNTS, "rank", "other")} | {
        column for column in unknown if _has_own_numbers(sample, column, headed=column in meanings)
    }
    amounts = [column for column in others if meanings.get(column) in AMOUNTS] + [
        column
        for column in unknown
        if (column in numeric or not sheet.has_commas) and not _counts_rows(sample, column)
    ]
    if not amounts:
        raise Refusal(BadFile.IMPORT_NO_AMOUNTS)
    amounts += [column for column in with_numbers if meanings.get(column) in ("other", "name")]
    parts = [column for column in amounts if meanings.get(column) == "part"]
    choices, default = _choices(amounts, parts), _default(amounts, parts, sheet.headings)
    return Columns(
        user, next(iter(names), None), server, choices, default, width, numeric, sample[:_FEW_ROWS]
    )


def _is_amount(row: Row, column: int) -> bool:
    return is_number(row.cell(column)) and not looks_like_id(row.text(column))


def _id_columns(row: Row) -> list[int]:
    return [column for column in range(len(row.cells)) if looks_like_id(row.text(column))]


def _id_and_server(
    sheet: Sheet, sample: Sequence[Row], meanings: dict[int, str | None], guild: int
) -> tuple[int, int | None]:
    counts = Counter(column for row in sample for column in _id_columns(row))
    held = {
        column: {discord_id(row.text(column)) for row in sample}
        for column, count in counts.items()
        if 2 * count >= max(counts.values()) and meanings.get(column) not in AMOUNTS
    }
    servers = chain(
        (column for column in held if meanings.get(column) == "server"),
        (column for row in sheet.rows() for column in held if discord_id(row.text(column)) == guild),
    )
    server = next(servers, None) if len(held) > 1 else None
    columns = [column for column in held if column != server]
    # A column of row numbers may be headed "ID" too, so a heading only chooses among those that hold ids.
    for found in (
        columns,
        [c for c in columns if meanings.get(c) == "user"],
        [c for c in columns if meanings.get(c) == "id"],
        [c for c in columns if len(held[c]) > 1],
    ):
        if len(found) == 1:
            return found[0], server
    raise Refusal(BadFile.IMPORT_WHICH_COLUMN)


def _counts_rows(sample: Sequence[Row], column: int) -> bool:
    """Whether a column holds ranks or row numbers. Ranks may tie, or start above 1 as on a later page."""
    texts = [row.text(column) for row in sample]
    ranks = [int(text) for text in texts if _RANK.fullmatch(text)]
    return (
        len(ranks) == len(texts)
        and all(rank in (ranks[nth - 1], ranks[0] + nth) for nth, rank in enumerate(ranks[1:], 1))
        and len(ranks) < 2 * len(set(ranks))
        and len(ranks) > 1
        and (ranks[0] == 1 or len(ranks) > _FEW_ROWS)
    )


def _has_own_numbers(sample: Sequence[Row], column: int, *, headed: bool) -> bool:
    """Whether a column of numbers is more than the ends of amounts that a comma has cut."""
    if headed and all(row.text(column)[:1] not in ("", "0") for row in sample):
        return True
    return not all(_may_be_cut(row, column) for row in sample if row.cell(column))


def _choices(amounts: Sequence[int], parts: Sequence[int]) -> list[Choice]:
    """The ways to read the amount: each column, the sum of the parts, and a part with any other column."""
    pairs = (pair for pair in combinations(sorted(amounts), 2) if {*pair} & {*parts})
    choices = chain(((column,) for column in amounts), [tuple(parts)] if parts else [], pairs)
    return list(dict.fromkeys(choices))[:_MOST_CHOICES]


def _default(amounts: Sequence[int], parts: Sequence[int], headings: Sequence[str]) -> Choice | None:
    """The amount's columns if there is only one, or if the layout is known whole."""
    if len(amounts) == 1 or len(amounts) == len(parts) == 2:
        return tuple(amounts)
    keys = [key_of(headings[column]) if headings else "" for column in amounts]
    known = _KNOWN_LAYOUTS.get(tuple(sorted(keys)))
    return (amounts[keys.index(known)],) if known else None


def _may_be_cut(row: Row, second: int) -> bool:
    if not second or not _AFTER_COMMA.fullmatch(row.text(second)):
        return False
    return _BEFORE_COMMA.fullmatch(row.text(second - 1)) is not None and is_number(row.cell(second))
