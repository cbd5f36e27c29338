"""Reading Red's bank, or a list of accounts such as UnbelievaBoat's leaderboard."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files.headings import meaning_of
from bot.imports.balance_files.sheet import MAX_ROWS, BadFile, Cell, Row, Sheet

_START = re.compile(r"""\s*[\[{]\s*(?:["'{\[\]}]|\w+\s*:|$)""")
_MAX_VALUES = 7 * MAX_ROWS
_MOST_PAGES = 1_000_000
_MOST_KEYS_SEEN = 200
_MOST_KEYS_READ = 20


def starts_json(text: str) -> bool:
    return _START.match(text) is not None


def read_json(text: str, guild: int) -> Sheet:
    """The accounts in a JSON file. A row's number is its place among them."""
    if sum(map(text.count, ",[{")) > _MAX_VALUES:  # a parsed value takes many times its size in memory
        raise Refusal(BadFile.IMPORT_TOO_LARGE)
    try:
        data = json.loads(text, parse_int=str.encode, parse_float=str.encode, parse_constant=str)
    except json.JSONDecodeError as error:
        raise Refusal(BadFile.IMPORT_BROKEN_JSON, count=error.lineno) from None
    except RecursionError:
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT) from None
    if isinstance(data, list):
        return _listed(data, 1)
    if isinstance(users := data.get("users"), list):
        pages = data.get("total_pages", data.get("totalPages"))
        return _listed(users, int(min(max(float(pages), 1), _MOST_PAGES)) if isinstance(pages, bytes) else 1)
    return _red_bank(data, guild)


def _listed(accounts: Sequence[Any], pages: int) -> Sheet:
    keys = Counter(key for account in accounts for key in _object(account))
    common = [key for key, _ in keys.most_common(_MOST_KEYS_SEEN)]
    headings = sorted(common, key=lambda key: meaning_of(key) is None)[:_MOST_KEYS_READ]

    def rows() -> Iterator[Row]:
        return (Row(number, _cells(account, headings)) for number, account in enumerate(accounts, 1))

    return Sheet(headings, rows, pages=pages)


def _red_bank(data: dict[str, Any], guild: int) -> Sheet:
    banks = [each for each in map(_object, data.values()) if each.keys() & {"GLOBAL", "MEMBER"}]
    if len(banks) != 1:
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT)
    if _object(banks[0].get("GLOBAL")).get("is_global"):
        accounts = banks[0].get("USER")
    elif (accounts := _object(banks[0].get("MEMBER")).get(str(guild))) is None:
        raise Refusal(BadFile.IMPORT_OTHER_SERVER)

    def rows() -> Iterator[Row]:
        for number, (user, account) in enumerate(_object(accounts).items(), 1):
            yield Row(number, [user, *_cells(account, ("name", "balance"))])

    return Sheet(("id", "name", "balance"), rows)


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _cells(account: Any, keys: Sequence[str]) -> list[Cell]:
    """Returns an account's values for these keys, as cells.

    A value that is neither text nor a number becomes "?", so that it is not taken for an empty cell.
    """
    values = map(_object(account).get, keys)
    return [each if isinstance(each, str | bytes) else "" if each is None else "?" for each in values]
