"""Reading balances from a CSV, Red's bank or UnbelievaBoat's leaderboard. It runs in the other process."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from enum import auto
from heapq import nlargest
from itertools import islice
from typing import Any, NamedTuple

from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Reason, Refusal
from bot.store.admin.rule_sets import key_of
from bot.store.economy.allowances import MAX_BALANCE
from bot.store.economy.imports import FORMULA_STARTS, Balance, Batch, batch_of
from bot.ui.text.amounts import parse_number
from bot.ui.text.language import words

MAX_BYTES = 10_000_000
MAX_ROWS = 100_000
HEADINGS = ("balance", "part", "name", "id")
"""What a column's heading may mean. A `part`, such as cash, is the amount only where there is no balance."""

_ID = re.compile(r"""(?:'|="|<@!?)?([1-9][0-9]{16,18})[">]?""")
_EXPONENT = re.compile(r"[1-9](?:[.,][0-9]+)?E\+?1[6-8]", re.IGNORECASE)
_SPREADSHEET_DIGITS = 15
_LINES_SEARCHED = 100
_LARGEST_SHOWN = 5


class BadFile(Reason):
    """Why a file gives no balances at all."""

    IMPORT_TOO_LARGE = auto()
    IMPORT_NOT_TEXT = auto()
    IMPORT_UNKNOWN_FORMAT = auto()
    IMPORT_IDS_ROUNDED = auto()
    IMPORT_WHICH_COLUMN = auto()
    IMPORT_OTHER_SERVER = auto()


class LeftOut(NamedTuple):
    """A row that is not imported. `cause` names the message that says why."""

    row: int
    text: str
    cause: str


class Reading(NamedTuple):
    """What a file holds."""

    batch: Batch
    largest: list[Balance]
    left_out: list[LeftOut]
    pages: int
    """Of the leaderboard that it is a page of."""


class _Row(NamedTuple):
    number: int
    user: str
    name: str
    amount: object


def read_balances(content: bytes, guild: int, divide_by: int = 1, deleted: Collection[int] = ()) -> Reading:
    """Reads a file. `deleted` are the members who have lately deleted their data."""
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(BadFile.IMPORT_NOT_TEXT) from None
    try:
        found, pages = (
            _json_rows(text, guild) if re.match(r'\s*[\[{]\s*["{\[\]}]', text) else (_csv_rows(text), 1)
        )
        rows = list(islice(found, MAX_ROWS + 1))
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError, csv.Error):
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT) from None
    if len(rows) > MAX_ROWS:
        raise Refusal(BadFile.IMPORT_TOO_LARGE)
    _require_whole_ids(rows)
    taken: dict[int, Balance] = {}
    left_out = []
    for row in rows:
        read = _balance(row, divide_by)
        if isinstance(read, Balance) and (read.user in taken or read.user in deleted):
            read = "repeated" if read.user in taken else "deleted"
        if isinstance(read, Balance):
            taken[read.user] = read
        else:
            left_out.append(LeftOut(row.number, row.user[:30], read))
    balances = list(taken.values())
    return Reading(batch_of(balances), nlargest(_LARGEST_SHOWN, balances, lambda b: b.chips), left_out, pages)


def _balance(row: _Row, divide_by: int) -> Balance | str:
    """The row's balance, or the cause for leaving it out."""
    if not (user := _ID.fullmatch(row.user)) or int(user[1]) >= 2**63:
        return "no-id"
    typed = " ".join(str(row.amount).split())
    if typed.startswith(("-", "\u2212")):
        return "negative"
    if typed.lower() in ("infinity", "inf", "∞"):
        return "infinite"
    if isinstance(row.amount, Decimal):  # from JSON, where a point is never a separator of thousands
        amount: Any = row.amount if row.amount.adjusted() < 30 else Decimal(10**30)
    elif (
        not re.search("[0-9]", typed)
        or len(typed) > 40
        or (amount := parse_number(typed, typed, scaled=False)) is None
    ):
        return "no-amount"
    chips = int(amount * CHIP) // divide_by
    name = row.name[1:] if row.name.startswith("'") and row.name[1:].startswith(FORMULA_STARTS) else row.name
    return (
        Balance(int(user[1]), name[:32].encode(errors="replace").decode(), chips)
        if chips <= MAX_BALANCE
        else "too-large"
    )


def _require_whole_ids(rows: Sequence[_Row]) -> None:
    ids = [row.user for row in rows if row.user.isdecimal() and len(row.user) > _SPREADSHEET_DIGITS]
    rounded = ids and not any(user[_SPREADSHEET_DIGITS:].strip("0") for user in ids)
    if rounded or any(_EXPONENT.fullmatch(row.user) for row in rows):
        raise Refusal(BadFile.IMPORT_IDS_ROUNDED)


def _json_rows(text: str, guild: int) -> tuple[Iterator[_Row], int]:
    data = json.loads(text, parse_float=Decimal)
    if isinstance(data, list) or "users" in data:
        users, pages = (
            (data, 1) if isinstance(data, list) else (data["users"], int(data.get("total_pages", 1)))
        )
        return (
            _Row(n, str(user.get("user_id", "")), "", user.get("total")) for n, user in enumerate(users, 1)
        ), pages
    (bank,) = (
        each for each in data.values() if isinstance(each, dict) and each.keys() & {"GLOBAL", "MEMBER"}
    )
    if bank.get("GLOBAL", {}).get("is_global"):
        accounts = bank["USER"]
    elif (accounts := bank.get("MEMBER", {}).get(str(guild))) is None:
        raise Refusal(BadFile.IMPORT_OTHER_SERVER)
    return (
        _Row(n, user, str(account.get("name", "")), account.get("balance"))
        for n, (user, account) in enumerate(accounts.items(), 1)
    ), 1


def _is_id(cell: str) -> bool:
    return bool(_ID.fullmatch(cell) or _EXPONENT.fullmatch(cell))


def _lines(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, with their numbers."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = ((number, [cell.strip() for cell in cells]) for number, cells in enumerate(reader, 1))
    return ((number, cells) for number, cells in rows if any(cells))


def _csv_rows(text: str) -> Iterator[_Row]:
    def rows_with_ids(delimiter: str) -> int:
        return sum(
            len(row) > 1 and any(map(_is_id, row))
            for _, row in islice(_lines(text, delimiter), _LINES_SEARCHED)
        )

    delimiter = max("\t;,", key=rows_with_ids)
    if not rows_with_ids(delimiter):
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT)
    top = list(islice(_lines(text, delimiter), _LINES_SEARCHED))
    first = next(place for place, (_, row) in enumerate(top) if any(map(_is_id, row)))
    meanings = words("column", HEADINGS)
    headed = [
        (place, [meanings.get(key_of(cell)) for cell in row]) for place, (_, row) in enumerate(top[:first])
    ]
    start, headings = next(((place + 1, row) for place, row in reversed(headed) if any(row)), (first, []))
    user, name, amount = _columns(headings, top[first][1])
    for number, row in islice(_lines(text, delimiter), start, None):
        # An unquoted 2,500 makes one cell too many, and would be read as 2.
        fits = not any(row[len(headings) :]) if headings else len(row) == len(top[first][1])
        cells = dict(enumerate(row))
        yield _Row(number, cells.get(user, ""), cells.get(name, ""), cells.get(amount, "") if fits else "")


def _columns(headings: Sequence[str | None], sample: Sequence[str]) -> tuple[int, int, int]:
    """The columns of the id, the name (or -1) and the amount: by their headings, or else by a row's cells."""

    def only(*choices: list[int]) -> int:
        found = next((columns for columns in choices if columns), [])
        if len(found) != 1:
            raise Refusal(BadFile.IMPORT_WHICH_COLUMN)
        return found[0]

    def headed(meaning: str) -> list[int]:
        return [column for column, heading in enumerate(headings) if heading == meaning]

    user = only(headed("id"), [column for column, cell in enumerate(sample) if _is_id(cell)])
    others = [column for column, cell in enumerate(sample) if cell and column != user]
    numbers = [column for column in others if re.fullmatch(r"-?[0-9][0-9.,\s]*", sample[column])]
    amount = only(headed("balance"), headed("part"), numbers)
    names = headed("name") or [column for column in others if column not in numbers and not headings]
    return user, names[0] if names else -1, amount
