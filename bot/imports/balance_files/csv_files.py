"""Reading a CSV line by line, so that no stray quote can swallow the rows after it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files.headings import meaning_of, names_a_scale
from bot.imports.balance_files.numbers import is_number
from bot.imports.balance_files.sheet import MAX_ROWS, BadFile, Row, Sheet, looks_like_id

_DELIMITERS = "\t;,|"
_MAX_LINE = 5000
_MOST_TITLES = 100
_MOST_LINES_IN_A_ROW = 20
_MOST_HEADINGS_COMPARED = 30
_HOLDS_ID = re.compile(r"[0-9]{17}|[0-9]E\+?1[6-8]", re.IGNORECASE)
_LINES_SAMPLED = 100
_MOST_OPEN_QUOTES = 1000
"""After this many quotes that never close, no more quotes are followed into later lines, as that is slow."""
_BETWEEN_CELLS = "\x1f"

# Lines and rows are kept in UTF-8, since one emoji makes a string four times as large.
_Lines = Sequence[tuple[int, bytes]]


def read_csv(file: Iterable[str]) -> Sheet:
    """A CSV's rows. Each line that is not empty becomes part of a row, or is counted as a title."""
    blank = f"{_DELIMITERS} \n"
    filled = (
        (number, line[: _MAX_LINE + 1].rstrip("\n").replace(_BETWEEN_CELLS, " ").encode())
        for number, line in enumerate(file, 1)
        if line.strip(blank)
    )
    lines = list(islice(filled, MAX_ROWS + _MOST_TITLES + 1))
    if len(lines) > MAX_ROWS + _MOST_TITLES:
        raise Refusal(BadFile.IMPORT_TOO_LARGE)
    sample = list(islice((line for line in lines if _HOLDS_ID.search(line[1].decode())), _LINES_SAMPLED))
    delimiter = max(_DELIMITERS, key=partial(_fit, sample or lines[:1]))
    packed = [_pack(row) for row in _rows(lines, delimiter)]
    top = list(map(_unpack, packed[:_MOST_TITLES]))
    start, headings = _find_headings(top)
    _require_one_order(packed[start:], headings)
    # What looks like a member's row is listed, even above the headings.
    before_headings = top[: start - 1] if headings else []
    above = [row._replace(cause="above-headings") for row in before_headings if _is_data(row)]
    titles = sum(row.lines for row in top[:start]) - sum(row.lines for row in above)
    return Sheet(
        headings,
        lambda: chain(above, map(_unpack, islice(packed, start, None))),
        titles,
        has_commas=delimiter == ",",
    )


def _fit(lines: _Lines, delimiter: str) -> tuple[int, int]:
    """How well a delimiter cuts these lines: into ids beside other cells, or at least into several cells."""
    cut = [row for row in _rows(lines, delimiter) if len(row.cells) > 1]
    return sum(map(_has_id, cut)), len(cut)


def _find_headings(top: Sequence[Row]) -> tuple[int, Sequence[str]]:
    """Returns how many rows come before the members' rows, and the headings if the last such row has them."""
    first_id = next((place for place, row in enumerate(top) if _has_id(row)), len(top))
    first_data = next((place for place, row in enumerate(top) if _is_data(row)), len(top))
    width = len(top[first_id].cells) if first_id < len(top) else 0

    def likelihood(place: int) -> int:
        row = top[place]
        known = sum(meaning_of(str(cell)) is not None for cell in row.cells)
        if place >= first_id:  # it could be a total at the foot, or the top of a second file
            return known > 1 and not _is_data(row) and any(map(_has_id, top[place:]))
        if known > 1:
            return known + (not _is_data(row))
        # With fewer known words, only its position and its shape tell it from a title.
        if not _is_data(row) and len(row.cells) >= (2 if known else width):
            return 2 if known else place + 1 == first_data
        return 0

    best = max(range(len(top)), key=likelihood, default=None)
    if best is None or not likelihood(best):
        return first_data, ()
    return best + 1, [str(cell) for cell in top[best].cells]


def _require_one_order(packed: Sequence[tuple[int, bytes, str, int]], headings: Sequence[str]) -> None:
    """Refuses a file in which other headings come before some of the members' rows."""
    first, line, has_begun = [heading.casefold() for heading in headings], 0, False
    for number, text, _, _ in packed:
        if _HOLDS_ID.search(cells := text.decode()):
            if line:
                raise Refusal(BadFile.IMPORT_SECOND_HEADINGS, count=line)
            has_begun = True
        elif has_begun and not line:
            row = cells.casefold().rstrip(_BETWEEN_CELLS).split(_BETWEEN_CELLS)[:_MOST_HEADINGS_COMPARED]
            line = number if len(row) > 1 and row != first[: len(row)] and _may_head(row, first) else 0


def _may_head(row: Sequence[str], headings: Sequence[str]) -> bool:
    """Whether a row without an id reads as headings, and not as a member or a total."""
    named = sum(1 for cell in row if cell and (cell in headings or meaning_of(cell) or names_a_scale(cell)))
    if any(map(is_number, row)):
        return named > 1
    return named > 0 or sum(any(map(str.isalpha, cell)) for cell in row) >= max(2, len(headings))


def _has_id(row: Row) -> bool:
    return any(looks_like_id(str(cell)) for cell in row.cells)


def _is_data(row: Row) -> bool:
    return bool(row.cause) or any(is_number(cell) or _HOLDS_ID.search(str(cell)) for cell in row.cells)


def _pack(row: Row) -> tuple[int, bytes, str, int]:
    return row.number, _BETWEEN_CELLS.join(map(str, row.cells)).encode(), row.cause, row.lines


def _unpack(packed: tuple[int, bytes, str, int]) -> Row:
    number, cells, cause, lines = packed
    return Row(number, cells.decode().split(_BETWEEN_CELLS), cause, lines)


def _rows(lines: _Lines, delimiter: str) -> Iterator[Row]:
    place = open_quotes = 0
    while place < len(lines):
        number, line = lines[place][0], lines[place][1].decode()
        row = None
        if len(line) > _MAX_LINE:
            row = Row(number, [line[:100]], "too-long")
        elif '"' in line and not (row := _quoted_row(number, [line], delimiter)):
            open_quotes += 1
            if open_quotes <= _MOST_OPEN_QUOTES:
                following = (each.decode() for _, each in lines[place : place + _MOST_LINES_IN_A_ROW])
                row = _quoted_row(number, following, delimiter)
                open_quotes -= row is not None
        row = row or Row(number, [cell.strip() for cell in line.split(delimiter)])
        place += row.lines
        yield row


def _quoted_row(number: int, lines: Iterable[str], delimiter: str) -> Row | None:
    """Reads the row that starts on the first of these lines. Returns None if it has a stray quote."""
    given = [f"{line}\n" for line in lines]
    # The reader takes the empty line only if a quote is still open.
    reader = csv.reader([*given, ""], delimiter=delimiter, skipinitialspace=True)
    row = Row(number, [cell.strip() for cell in next(reader)], lines=reader.line_num)
    if row.lines == 1:
        return row
    # A quoted cell may hold a line break, but never another member's row.
    with_ids = sum(_HOLDS_ID.search(line) is not None for line in given[: row.lines])
    has_whole_row = any(line.count(delimiter) + 1 >= len(row.cells) > 1 for line in given[1 : row.lines])
    return row if row.lines <= len(given) and with_ids <= _has_id(row) and not has_whole_row else None
