"""Deleting data: one player's on request, and a server's once the bot has been gone from it long enough."""

import json
import math
from collections.abc import Collection
from enum import auto

from bot.blackjack.refusal import Reason, Refusal
from bot.economy.store.allowances import daily_due, top_up_due
from bot.learning.store import challenges
from bot.records.store import goals
from bot.shop.store import roles
from bot.store import holds, ledger, players
from bot.store.books import Books
from bot.store.db.database import Sql
from bot.store.holds import Hold
from bot.tournaments.store.rows import entered_by

GRACE = 30 * 86400
BY_ACCOUNT = (
    "scores",
    "standings",
    "season_places",
    "winners",
    "plays",
    "careers",
    "habits",
    "entrants",
    "tournament_plays",
    "goals",
    "points",
    "beaten_rivals",
    "purchases",
    "learning",
    "attempts",
    "players",
)
_PLAYS_AT_ONCE = 5000
# The tables that name people, each with the most rows that can be rewritten without holding up play.
_PERSONAL = {"players": 20_000, "holds": 20_000, "actions": 20_000, "tables": 2_000}


class NoErasure(Reason):
    """Why data cannot be deleted just now."""

    STAKE_ON_TABLE = auto()
    IN_TOURNAMENT = auto()


def servers_of(db: Sql, user: int) -> list[int]:
    rows = db.execute(
        """SELECT abs(guild) FROM players WHERE user = ?1 UNION SELECT abs(guild) FROM holds WHERE user = ?1
           UNION SELECT abs(guild) FROM actions WHERE ?1 IN (admin, member)
           UNION SELECT abs(guild) FROM timed_roles WHERE user = ?1
           UNION SELECT abs(guild) FROM champion_roles WHERE user = ?1""",
        (user,),
    )
    return [guild for (guild,) in rows]


def note(books: Books, user: int) -> None:
    """Notes that a member's data is to be deleted, which bars them from betting until it has been."""
    holds.place(books, user, Hold.DELETION, holds.FOREVER)


def noted(db: Sql) -> list[tuple[int, int]]:
    """The server and user of each deletion that is still to be done."""
    return db.execute("SELECT abs(guild), user FROM holds WHERE kind = ?", (Hold.DELETION,)).fetchall()


def require_no_stake(books: Books, user: int) -> None:
    if entered_by(books, user):  # a cancellation would owe them their buy-in
        raise Refusal(NoErasure.IN_TOURNAMENT)
    if any(grant.user == user for grant in roles.pending(books)):
        raise Refusal(roles.NoRole.PURCHASE_PENDING)
    if player := players.find(books, user):
        if player.staked:
            raise Refusal(NoErasure.STAKE_ON_TABLE)
        books.require_season()  # or the player below them would move up into their final place


def shorten_history(books: Books, user: int) -> bool:
    """Deletes the oldest part of a history that is too long to delete in one transaction.

    Returns False once the history is short enough.
    """
    require_no_stake(books, user)
    sql = """DELETE FROM plays WHERE account = ?1
             AND nth < (SELECT nth FROM plays WHERE account = ?1 ORDER BY nth LIMIT 1 OFFSET ?2)"""
    player = players.find(books, user)
    return bool(player and books.db.execute(sql, (player.account, _PLAYS_AT_ONCE)).rowcount)


def erase_player(books: Books, user: int) -> bool:
    """Deletes a member's data in one server.

    Returns False if there was none. The account and its ledger rows stay, linked to nobody, so that the books
    balance.
    """
    db, changes = books.db, books.db.total_changes
    require_no_stake(books, user)
    if player := players.find(books, user):
        tomorrow = books.settings.day_ends(books.now)
        waits = {
            Hold.WELCOME: books.now + GRACE,
            Hold.DAILY: daily_due(books, user, player),
            Hold.TOP_UP: top_up_due(books, user, player),
            Hold.GIFTS: tomorrow if any(ledger.gifts_today(books, player.account)) else 0,
            Hold.BEATEN: tomorrow if goals.was_beaten_today(books, player.account) else 0,
        }
        # A deletion that is done again after a restore keeps the waits that it had the first time.
        is_repeat = holds.holds(books, user).get(Hold.DELETION, holds.FOREVER) != holds.FOREVER
        for kind, until in waits.items():
            if until > books.now and not is_repeat:
                holds.place(books, user, kind, until)
        challenges.bar_second_attempt(books, user, player.account)
        ledger.adjust(books, ledger.Kind.FORFEIT, player.account, -player.balance)
        for table in BY_ACCOUNT:
            db.execute(f"DELETE FROM {table} WHERE account = ?", (player.account,))
        db.execute("DELETE FROM beaten_rivals WHERE rival = ?", (player.account,))
    holds.lift(books, user, Hold.DELETION)
    who = (books.guild, user)
    db.execute("UPDATE actions SET admin = NULL, admin_name = NULL WHERE guild = ? AND admin = ?", who)
    # The reason goes too, since it may well name them.
    sql = "UPDATE actions SET member = NULL, member_name = NULL, reason = NULL WHERE guild = ? AND member = ?"
    db.execute(sql, who)
    return db.total_changes > changes


def rewrite_personal(db: Sql) -> None:
    """Rewrites the tables that name people, to wipe stale copies of deleted rows.

    `secure_delete` wipes a row, but not the copies left where it moved between pages. Emptying a table wipes
    all of its pages. In a table too large for that, a copy lasts until it is overwritten.
    """
    for table, most in _PERSONAL.items():
        if db.execute(f"SELECT 1 FROM {table} LIMIT 1 OFFSET ?", (most,)).fetchone():
            continue
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")


def mark_removed(db: Sql, guild: int, now: float) -> None:
    """Notes that the bot has left a server.

    The 30 days until deletion start afresh each time, since the bot may have been back without a record of
    it.
    """
    db.execute("UPDATE servers SET removed_at = ?1 WHERE guild IN (?2, -?2)", (math.ceil(now), guild))


def is_removed(books: Books) -> bool:
    """Whether the bot has left the server."""
    sql = "SELECT 1 FROM servers WHERE guild = ? AND removed_at IS NOT NULL"
    return books.db.execute(sql, (books.guild,)).fetchone() is not None


def mark_used(db: Sql, guild: int, now: float) -> None:
    """Restarts the 30 days until deletion for a server that uses the bot's commands but has not added it."""
    sql = "UPDATE servers SET removed_at = ?1 WHERE guild IN (?2, -?2) AND removed_at IS NOT NULL"
    db.execute(sql, (math.ceil(now), guild))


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
    sql = "SELECT guild FROM servers WHERE guild > 0 AND (removed_at <= ? OR erased_through IS NOT NULL)"
    due = [guild for (guild,) in db.execute(sql, (now - GRACE,))]
    (upcoming,) = db.execute(
        """SELECT min(at) FROM (SELECT until AS at FROM holds UNION ALL SELECT removed_at + ? FROM servers)
           WHERE at > ?""",
        (GRACE, now),
    ).fetchone()
    return due, upcoming
