"""What every kind of file is read into: rows of cells, under any headings."""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import auto
from typing import NamedTuple

from bot.blackjack.refusal import Reason, Refusal

MAX_ROWS = 100_000
SAMPLE_ROWS = 500
"""How many rows are looked at to work out what a file's columns hold."""

_ID = re.compile(r"""(?:'|="|<@!?)?([1-9][0-9]{16,18})(?:[.,]0+)?[">]?""")
_AS_FLOAT = re.compile(r"[1-9](?:[.,][0-9]+)?E\+?1[6-8]", re.IGNORECASE)

Cell = str | bytes
"""A cell's content. A number from JSON is kept as bytes, since its point is always a decimal mark."""


class BadFile(Reason):
    """Why a file gives no balances at all."""

    IMPORT_TOO_LARGE = auto()
    IMPORT_NOT_TEXT = auto()
    IMPORT_WORKBOOK = auto()
    IMPORT_BROKEN_JSON = auto()
    IMPORT_REPEATED_KEY = auto()
    IMPORT_NO_ROWS = auto()
    IMPORT_UNKNOWN_FORMAT = auto()
    IMPORT_IDS_ROUNDED = auto()
    IMPORT_SECOND_HEADINGS = auto()
    IMPORT_WHICH_COLUMN = auto()
    IMPORT_NO_AMOUNTS = auto()
    IMPORT_OTHER_SERVER = auto()


class Row(NamedTuple):
    """A line of a CSV, or an account in JSON. A row with a `cause` is left out, whatever its cells hold."""

    number: int
    cells: Sequence[Cell]
    cause: str = ""
    lines: int = 1
    """How many lines of the file the row takes. A quoted cell can run over several."""

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def text(self, column: int | None) -> str:
        cell = self.cell(column)
        return cell.decode() if isinstance(cell, bytes) else cell


class Sheet(NamedTuple):
    """A file's rows, which can be gone through more than once."""

    headings: Sequence[str]
    rows: Callable[[], Iterator[Row]]
    titles: int = 0
    """How many lines are titles or headings."""
    pages: int = 1
    has_commas: bool = False
    """Whether commas separate its cells, so that an amount such as 2,500 may have been cut in two."""


def require_few_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal(BadFile.IMPORT_TOO_LARGE)


def discord_id(text: str) -> int | None:
    """The id in a cell: bare, as a mention, or marked as text for a spreadsheet."""
    match = _ID.fullmatch(text)
    return int(match[1]) if match and int(match[1]) < 2**63 else None


def is_rounded_id(text: str) -> bool:
    """Whether a spreadsheet has written an id as a number with an exponent."""
    return _AS_FLOAT.fullmatch(text) is not None


def looks_like_id(text: str) -> bool:
    return discord_id(text) is not None or is_rounded_id(text)
