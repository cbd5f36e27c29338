"""The database row of each blackjack table. This module searches a row's snapshot, but never decodes it."""

from typing import NamedTuple

from bot.store.books import Books, open_account
from bot.store.db.connection import Sql


class SavedTable(NamedTuple):
    """A table's row: the account that holds its stakes, its message's id and its saved state."""

    account: int
    message: int | None = None
    snapshot: bytes | None = None


def load(books: Books, channel: int) -> SavedTable | None:
    sql = "SELECT account, message, CAST(snapshot AS BLOB) FROM tables WHERE channel = ? AND guild = ?"
    row = books.db.execute(sql, (channel, books.guild)).fetchone()
    return SavedTable(*row) if row else None


def create(books: Books, channel: int) -> SavedTable:
    account = open_account(books, "table")
    sql = "INSERT INTO tables (channel, guild, account) VALUES (?, ?, ?)"
    books.db.execute(sql, (channel, books.guild, account))
    return SavedTable(account)


def save(books: Books, channel: int, message: int | None, snapshot: bytes) -> None:
    sql = "UPDATE tables SET message = ?, snapshot = ?, awake = 1 WHERE channel = ?"
    books.db.execute(sql, (message, snapshot, channel))


def put_to_sleep(db: Sql, channel: int) -> None:
    """Marks a table as not in use, so that a restart does not load it."""
    db.execute("UPDATE tables SET awake = 0 WHERE channel = ?", (channel,))


def awake(db: Sql) -> list[tuple[int, int]]:
    """The server and channel of each table that is in use."""
    return db.execute("SELECT abs(guild), channel FROM tables WHERE awake").fetchall()


def channels(books: Books, *, only_awake: bool = False, naming: int | None = None) -> list[int]:
    """The channels of the server's tables. With `naming`, only those whose snapshot holds that user's id."""
    sql = """SELECT channel FROM tables WHERE guild = ?1 AND awake >= ?2
             AND (?3 IS NULL OR instr(snapshot, CAST(?3 AS BLOB)))"""
    return [channel for (channel,) in books.db.execute(sql, (books.guild, only_awake, naming))]


def with_chosen_rules(books: Books) -> list[int]:
    """The channels whose table may be playing a rule set that a player chose."""
    sql = """SELECT channel FROM tables WHERE guild = ?
             AND (awake OR instr(snapshot, CAST('"chosen_by"' AS BLOB)))"""
    return [channel for (channel,) in books.db.execute(sql, (books.guild,))]


def in_play(books: Books) -> int:
    """How many of the server's tables hold a stake."""
    sql = "SELECT count(*) FROM tables JOIN accounts ON id = account WHERE tables.guild = ? AND balance > 0"
    return int(books.db.execute(sql, (books.guild,)).fetchone()[0])
