"""Noting which servers have the bot, and deleting the others' data in steps that a restart resumes.

From the first step on, nobody sees the old data, and the audit leaves it out. If the server comes back
meanwhile, it plays under the negative of its id, and the last step moves those few rows to the id itself.
"""

import json
import math
from collections.abc import Collection

from bot.privacy.store.parts import BY_ACCOUNT, GRACE
from bot.store import moderator_bans
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.holds import Hold

STEP = 400
"""The most rows that one step deletes."""

_BY_ACCOUNT = {"ledger": "player", "stakes": "player"} | dict.fromkeys(BY_ACCOUNT, "account")


def begin(db: Sql, guild: int, now: float) -> bool:
    """Starts deleting a server whose time is up, by hiding its data.

    Returns False if its time is not up, or the deletion has already begun.
    """
    if not db.execute(
        """UPDATE servers SET erased_through = 0, ending_in = NULL
           WHERE guild = ? AND removed_at <= ? AND erased_through IS NULL""",
        (guild, now - GRACE),
    ).rowcount:
        return False
    for table in ("tables", "overflow_threads"):  # so that their channels can have new ones
        db.execute(f"DELETE FROM {table} WHERE guild = ?", (guild,))
    return True


def carry_on(db: Sql, guild: int) -> bool:
    """Does the next step of a server's deletion. Returns False once nothing is left to delete."""
    row = db.execute("SELECT erased_through FROM servers WHERE guild = ?", (guild,)).fetchone()
    if row is None or row[0] is None:
        return False
    if _erase_from_accounts(db, guild, after=row[0]):
        return True
    tables = _tables_by_server(db)
    # The accounts go only now, or their numbers could be given out again while rows still name them.
    rest = (table for table in tables if table not in ("servers", *BY_ACCOUNT))
    if any(_delete_some(db, table, f"guild = {guild:d}", STEP) for table in rest):
        return True
    db.execute("DELETE FROM servers WHERE guild = ?", (guild,))
    _take_over_id(db, guild, tables)
    return False


def _erase_from_accounts(db: Sql, guild: int, after: int) -> bool:
    """Deletes rows that belong to the next few accounts. Returns False if there are no more accounts."""
    sql = "SELECT id FROM accounts WHERE guild = ? AND id > ? ORDER BY id LIMIT ?"
    accounts = [account for (account,) in db.execute(sql, (guild, after, STEP))]
    if not accounts:
        return False
    listed, budget = ", ".join(map(str, accounts)), STEP
    for table, column in _BY_ACCOUNT.items():
        budget -= _delete_some(db, table, f"{column} IN ({listed})", budget)
        if not budget:
            return True
    db.execute("UPDATE servers SET erased_through = ? WHERE guild = ?", (accounts[-1], guild))
    return True


def _take_over_id(db: Sql, guild: int, tables: list[str]) -> None:
    """Moves the rows that a returning server stored under its negated id back to its real id."""
    for table in tables:
        own = "account IN (SELECT id FROM accounts WHERE guild IN (?1, -?1))" if table in BY_ACCOUNT else ""
        db.execute(f"UPDATE {table} SET guild = ?1 WHERE {own or 'guild = -?1'}", (guild,))


def _tables_by_server(db: Sql) -> list[str]:
    sql = """SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
             WHERE t.type = 'table' AND c.name = 'guild'"""
    return [name for (name,) in db.execute(sql)]


def _delete_some(db: Sql, table: str, where: str, most: int) -> int:
    key = ", ".join(
        name for (name,) in db.execute("SELECT name FROM pragma_table_info(?) WHERE pk", (table,))
    )
    sql = f"DELETE FROM {table} WHERE ({key}) IN (SELECT {key} FROM {table} WHERE {where} LIMIT ?)"
    return db.execute(sql, (most,)).rowcount


def mark_removed(books: Books) -> None:
    """Notes that the bot has left a server.

    The 30 days until deletion start afresh each time, since the bot may have been back without a record of
    it.
    """
    sql = "UPDATE servers SET removed_at = ?1 WHERE guild IN (?2, -?2)"
    books.db.execute(sql, (math.ceil(books.now), books.guild))


def mark_used(books: Books) -> None:
    """Restarts the 30 days until deletion for a server that uses the bot's commands but has not added it."""
    sql = "UPDATE servers SET removed_at = ?1 WHERE guild IN (?2, -?2) AND removed_at IS NOT NULL"
    books.db.execute(sql, (math.ceil(books.now), books.guild))


def mark_present(db: Sql, guilds: Collection[int]) -> None:
    db.execute(
        "UPDATE servers SET removed_at = NULL"
        " WHERE removed_at IS NOT NULL AND abs(guild) IN (SELECT value FROM json_each(?))",
        (json.dumps(list(guilds)),),
    )


def present(db: Sql) -> set[int]:
    sql = "SELECT abs(guild) FROM servers WHERE removed_at IS NULL AND erased_through IS NULL"
    return {guild for (guild,) in db.execute(sql)}


def expire(db: Sql, now: float) -> tuple[list[int], float | None]:
    """Deletes expired holds.

    Returns the servers whose data is due for deletion, and when the next hold or server is due.
    """
    db.execute("DELETE FROM holds WHERE until <= ? AND kind != ?", (now, Hold.DELETION))
    moderator_bans.expire(db, now)
    sql = "SELECT guild FROM servers WHERE guild > 0 AND (removed_at <= ? OR erased_through IS NOT NULL)"
    due = [guild for (guild,) in db.execute(sql, (now - GRACE,))]
    (upcoming,) = db.execute(
        """SELECT min(at) FROM (SELECT until AS at FROM holds UNION ALL SELECT removed_at + ? FROM servers)
           WHERE at > ?""",
        (GRACE, now),
    ).fetchone()
    return due, upcoming
