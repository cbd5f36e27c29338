"""Reading accounts from JSON or JSON Lines: a list of them, a map from ids to them, or Red's bank."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files.headings import AMOUNTS, meaning_of
from bot.imports.balance_files.sheet import MAX_ROWS, BadFile, Cell, Row, Sheet, discord_id, require_few_rows

_START = re.compile(r"""\s*[\[{]\s*(?:["'{\[\]}]|\w+\s*:|$)""")
_MAX_VALUES = 7 * MAX_ROWS
_MOST_PAGES = 1_000_000
_MOST_KEYS_SEEN = 200
_MOST_KEYS_READ = 20
_DEEPEST = 4
_KEY_KEPT = 30
_MEMBER_KEYS = ("users", "members", "accounts", "balances", "data")
_NOT_SPACE = re.compile(r"\S")


def starts_json(text: str) -> bool:
    return _START.match(text) is not None


def read_json(text: str, guild: int) -> Sheet:
    """The accounts in a JSON file. A row's number is its place among them."""
    if sum(map(text.count, ",[{")) > _MAX_VALUES:  # a parsed value takes many times its size in memory
        raise Refusal(BadFile.IMPORT_TOO_LARGE)
    try:
        data, *more = islice(_documents(text), MAX_ROWS + 1)
    except json.JSONDecodeError as error:
        raise Refusal(BadFile.IMPORT_BROKEN_JSON, count=error.lineno) from None
    except RecursionError:
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT) from None
    if more or isinstance(data, list):
        listed = [data, *more] if more else data
        require_few_rows(len(listed))  # before any work copies them
        if not listed or not all(_has_ids(_object(each)) for each in listed):
            return _listed(listed, 1)
        data = _each_key_once([pair for each in listed for pair in each.items()])
    lists = (data.get(key) for key in (str(guild), *_MEMBER_KEYS))
    if (users := next((each for each in lists if isinstance(each, list)), None)) is not None:
        pages = data.get("total_pages", data.get("totalPages"))
        return _listed(users, int(min(max(float(pages), 1), _MOST_PAGES)) if isinstance(pages, bytes) else 1)
    banks = [each for each in map(_object, data.values()) if each.keys() & {"GLOBAL", "MEMBER"}]
    if len(banks) == 1:
        return _red_bank(banks[0], guild)
    if accounts := _by_member(data, guild, _DEEPEST):
        return _keyed(accounts)
    if len(data) > _MOST_KEYS_SEEN:
        raise Refusal(BadFile.IMPORT_UNKNOWN_FORMAT)
    return _listed([data], 1)  # JSON Lines with one line


def _documents(text: str) -> Iterator[Any]:
    """The JSON documents in a text. JSON Lines has one on each line."""
    decoder = json.JSONDecoder(
        parse_int=str.encode, parse_float=str.encode, parse_constant=str, object_pairs_hook=_each_key_once
    )
    end = 0
    while start := _NOT_SPACE.search(text, end):
        document, end = decoder.raw_decode(text, start.start())
        yield document


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a key that has two values, since nothing says which is meant."""
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise Refusal(BadFile.IMPORT_REPEATED_KEY, text=key[:_KEY_KEPT])
    return found


def _listed(accounts: Sequence[Any], pages: int) -> Sheet:
    headings = _fields(accounts)

    def rows() -> Iterator[Row]:
        return (Row(number, _cells(account, headings)) for number, account in enumerate(accounts, 1))

    return Sheet(headings, rows, pages=pages)


def _by_member(data: dict[str, Any], guild: int, depth: int) -> dict[str, Any]:
    """The map from this server's members to their accounts, wherever it lies, or an empty one."""
    if not depth:
        return {}
    if isinstance(data.get(str(guild)), dict):
        return _by_member(data[str(guild)], guild, depth - 1)
    if not _has_ids(data):
        found = {
            key: each for key, value in data.items() if (each := _by_member(_object(value), guild, depth - 1))
        }
        if len(found) == 1:
            return found.popitem()[1]
        require_few_rows(max(map(len, found.values()), default=0))
        merged: dict[str, Any] = {}
        for key, accounts in found.items():  # such as one map of wallets and one of banks
            for user, account in accounts.items():
                merged.setdefault(user, {})[key] = account
            require_few_rows(len(merged))
        return merged
    if here := {user: each[str(guild)] for user, each in data.items() if str(guild) in _object(each)}:
        return here
    for value in map(_object, data.values()):
        if _has_ids(value) or any(_has_ids(_object(value.get(key))) for key in _MEMBER_KEYS):
            raise Refusal(BadFile.IMPORT_OTHER_SERVER)
    return data


def _has_ids(data: dict[str, Any]) -> bool:
    return any(map(discord_id, data))


def _keyed(accounts: dict[str, Any]) -> Sheet:
    """A sheet of a map from ids to records, or to bare amounts."""

    def records() -> Iterator[dict[str, Any]]:
        return (each if isinstance(each, dict) else {"balance": each} for each in accounts.values())

    members = (record for user, record in zip(accounts, records(), strict=True) if discord_id(user))
    fields = [field for field in _fields(members) if meaning_of(field) not in ("user", "id")]

    def rows() -> Iterator[Row]:
        for number, (user, record) in enumerate(zip(accounts, records(), strict=True), 1):
            yield Row(number, [user, *_cells(record, fields)])

    return Sheet(("user_id", *fields), rows)


def _fields(accounts: Iterable[Any]) -> list[str]:
    keys = Counter(key for account in accounts for key in _flat(account))
    common = [key for key, _ in keys.most_common(_MOST_KEYS_SEEN)]
    return sorted(common, key=lambda key: meaning_of(key) is None)[:_MOST_KEYS_READ]


def _red_bank(bank: dict[str, Any], guild: int) -> Sheet:
    if _object(bank.get("GLOBAL")).get("is_global"):
        accounts = bank.get("USER")
    elif (accounts := _object(bank.get("MEMBER")).get(str(guild))) is None:
        raise Refusal(BadFile.IMPORT_OTHER_SERVER)

    def rows() -> Iterator[Row]:
        for number, (user, account) in enumerate(_object(accounts).items(), 1):
            yield Row(number, [user, *_cells(account, ("name", "balance"))])

    return Sheet(("id", "name", "balance"), rows)


def _object(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _flat(account: Any, depth: int = _DEEPEST) -> dict[str, Any]:
    """An account's fields, with those of the records inside it. An inner amount may keep its name."""
    fields = _object(account)
    if not depth or len(fields) > _MOST_KEYS_SEEN or dict not in map(type, fields.values()):
        return fields
    fields = dict(fields)
    for outer, record in account.items():
        if isinstance(record, dict) and len(fields) + len(record) <= _MOST_KEYS_SEEN:
            for inner, value in _flat(record, depth - 1).items():
                is_free = inner not in fields and meaning_of(inner) in AMOUNTS
                fields[inner if is_free else f"{outer[:_KEY_KEPT]}.{inner}"] = value
    return fields


def _cells(account: Any, keys: Sequence[str]) -> list[Cell]:
    """Returns an account's values for these keys, as cells.

    A value that is neither text nor a number becomes "?", so that it is not taken for an empty cell.
    """
    values = map(_flat(account).get, keys)
    return [each if isinstance(each, str | bytes) else "" if each is None else "?" for each in values]
