"""Reading balances from a CSV or from JSON. This runs in the helper process.

A file is first read into a `Sheet`. Its columns and its decimal mark are then decided once, for all of it.
"""

import io
import json
import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from heapq import nlargest
from statistics import median_low
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Refusal
from bot.economy.store.allowances import MAX_BALANCE
from bot.imports.balance_files import csv_files, json_files, numbers
from bot.imports.balance_files.columns import Choice, Columns, find_columns
from bot.imports.balance_files.headings import AMOUNTS, meaning_of
from bot.imports.balance_files.rounding import rounded_ids
from bot.imports.balance_files.sheet import BadFile, Row, Sheet, discord_id, is_rounded_id
from bot.imports.store.imports import FORMULA_STARTS, Balance, Batch, batch_of
from bot.text.language import language

MAX_BYTES = 10_000_000

_UNICODE = ["utf-8", "utf-8-sig", "utf-16"]
_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
"""How an .xlsx or .ods file, an .xls file and a .gz file begin."""
_WIDE = re.compile("[\U00010000-\U0010ffff]")
_FIRST_LOOK = 1000
_ROWS_SHOWN = 3
_TEXT_KEPT = 50


class ImportOptions(NamedTuple):
    """What an admin has said about a file."""

    guild: int
    bot: int
    """The bot's own id, whose row is left out."""
    mode: str
    divide_by: int
    choice: Choice | None = None
    mark: str | None = None
    """The decimal mark, if the admin has picked one."""
    reason: str | None = None
    encoding: str | None = None


class LeftOut(NamedTuple):
    """A row that is not imported. `cause` names the message that says why."""

    row: int
    text: str
    cause: str


class Layout(NamedTuple):
    """How a file was read, and how else it could be."""

    headings: list[str]
    columns: Columns
    choice: Choice | None
    """The amount's columns, or None if the admin has yet to pick them. No row is read until then."""
    mark: str = "."
    doubt: str = ""
    """An example of an amount that depends on the decimal mark, if the file leaves the mark in doubt."""


@dataclass(slots=True)
class Reading:
    """What a file holds. Its members, the rows left out and `other_lines` add up to its filled lines."""

    layout: Layout
    pages: int
    """How many pages the source leaderboard has. The file holds only one of them."""
    other_lines: int
    """How many lines are titles or headings, or carry on a quoted cell."""
    batch: Batch = Batch((), 0, 0)
    first: list[Balance] = field(default_factory=list)
    largest: list[Balance] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    typical: Cents = 0
    """The median of the balances that are above zero."""

    def note(self, balance: Balance) -> None:
        """Keeps a balance for the preview if it is among the first or the largest."""
        if len(self.first) < _ROWS_SHOWN:
            self.first.append(balance)
        if len(self.largest) < _ROWS_SHOWN or balance.chips > self.largest[-1].chips:
            self.largest = nlargest(_ROWS_SHOWN, [*self.largest, balance], lambda each: each.chips)


def read_balances(
    content: bytes, options: ImportOptions, deleted: Collection[int], is_member: Callable[[int], bool]
) -> Reading:
    """Reads a file. `deleted` are the members who have lately deleted their data."""
    sheet = _sheet_of(content, options.encoding or encoding_of(content), options.guild)
    columns = find_columns(sheet, options.guild)
    skipped = dict.fromkeys(rounded_ids(sheet, columns.user, is_member), "rounded-id")
    skipped |= {options.bot: "bot"} | dict.fromkeys(deleted, "deleted")
    choice = options.choice if options.choice in columns.choices else columns.default
    layout = Layout(list(sheet.headings), columns, choice)
    reading = Reading(layout, sheet.pages, sheet.titles)
    if choice is not None:
        reading.layout = _with_mark(sheet, layout, options.mark)
        reading.batch = batch_of(_balances(sheet, reading, options, skipped))
    return reading


def encoding_of(content: bytes, locale: str | None = None) -> str:
    """The name of the encoding that a file's text is in: Unicode, or an older one of the admin's language."""
    import chardet  # its models take 36 MiB, so only the helper loads them

    if content.startswith(_ARCHIVES):
        raise Refusal(BadFile.IMPORT_WORKBOOK)
    possible = [*_UNICODE, *language(locale)("import-encodings").split(", ")]
    if encoding := chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=possible)["encoding"]:
        return encoding
    raise Refusal(BadFile.IMPORT_NOT_TEXT)


def _balances(
    sheet: Sheet, reading: Reading, options: ImportOptions, skipped: dict[int, str]
) -> Iterator[Balance]:
    """The balances to import, one at a time, since all of them together would take much memory.

    It fills in the rest of `reading` as it goes. `skipped` has the cause for each id to leave out.
    """
    layout, guild, divide_by = reading.layout, options.guild, options.divide_by
    seen: dict[int, Cents] = {}
    for row in sheet.rows():
        reading.other_lines += row.lines - 1
        read = row.cause or _misfit(row, sheet, layout, guild) or _balance(row, layout, divide_by)
        if isinstance(read, Balance):
            read = "repeated" if read.user in seen else skipped.get(read.user, read)
        if isinstance(read, Balance):
            seen[read.user] = read.chips
            reading.note(read)
            yield read
        else:
            reading.left_out.append(LeftOut(row.number, _text_of(row), read))
    reading.typical = median_low([chips for chips in seen.values() if chips] or [0])


def _sheet_of(content: bytes, encoding: str, guild: int) -> Sheet:
    file = io.TextIOWrapper(io.BytesIO(content), encoding, "replace")
    is_json = json_files.starts_json(file.read(_FIRST_LOOK))
    file.seek(0)
    if not is_json:
        return csv_files.read_csv(file)
    # One emoji would make Python keep the whole text at four bytes a letter, so each becomes its escape.
    pieces = iter(partial(file.read, _FIRST_LOOK), "")
    text = "".join(_WIDE.sub(lambda wide: json.dumps(wide[0])[1:-1], piece) for piece in pieces)
    return json_files.read_json(text, guild)


def _with_mark(sheet: Sheet, layout: Layout, chosen: str | None) -> Layout:
    headed = (column for column, heading in enumerate(sheet.headings) if meaning_of(heading) in AMOUNTS)
    amounts = {*headed, *(layout.choice or ())}
    members = (row for row in sheet.rows() if discord_id(row.text(layout.columns.user)))
    mark, doubt = numbers.decimal_mark(row.cell(column) for row in members for column in amounts)
    return layout._replace(mark=chosen if doubt and chosen else mark, doubt=doubt)


def _misfit(row: Row, sheet: Sheet, layout: Layout, guild: int) -> str:
    """The cause for leaving out a row whose cells are not where they should be, or ""."""
    columns = layout.columns
    if discord_id(row.text(columns.user)) is None:
        return "rounded-id" if is_rounded_id(row.text(columns.user)) else "no-id"
    if sheet.has_commas and columns.is_cut(row, layout.choice or ()):
        return "cut-amount"
    if columns.is_shifted(row, layout.choice or ()):
        return "extra-cells"
    if columns.server is not None and discord_id(row.text(columns.server)) != guild:
        return "other-server"
    return ""


def _balance(row: Row, layout: Layout, divide_by: int) -> Balance | str:
    """The row's balance, or the cause for leaving it out."""
    cells = [cell for cell in map(row.cell, layout.choice or ()) if cell]
    parts = [part for cell in cells if (part := numbers.read_number(cell, layout.mark)) is not None]
    if any(map(numbers.is_shortened, cells)):
        return "exponent"
    if not cells or len(parts) < len(cells):
        return "other-mark" if cells and all(map(numbers.is_number, cells)) else "no-amount"
    if Decimal("inf") in parts:
        return "infinite"
    if (amount := sum(parts, Decimal())) < 0:
        return "negative"
    if (chips := int(amount * CHIP) // divide_by) > MAX_BALANCE:
        return "too-large"
    name = row.text(layout.columns.name)
    name = name[1:] if name.startswith("'") and name[1:].lstrip(" ").startswith(FORMULA_STARTS) else name
    return Balance(discord_id(row.text(layout.columns.user)) or 0, _printable(name[:32]), chips)


def _text_of(row: Row) -> str:
    """The start of a row's text, so that the admin can find the row. Emojis are dropped to save memory."""
    cells = map(row.text, range(min(len(row.cells), _TEXT_KEPT)))
    return _WIDE.sub("", _printable(", ".join(filter(None, cells))[:_TEXT_KEPT]))


def _printable(text: str) -> str:
    """Replaces any half of a character, which JSON can hold but which could be neither stored nor sent."""
    return text.encode(errors="replace").decode()
