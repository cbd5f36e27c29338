"""The record of what admins did, and why."""

import json
from collections.abc import Callable
from typing import NamedTuple, TypedDict, Unpack

from bot.store import players
from bot.store.books import Books
from bot.store.players import Member

MAX_REASON = 200
AUTOMATIC = {
    "channel-deleted",
    "last-channel-deleted",
    "import-cut-short",
    "repeats-stopped",
    "repeat-moved",
    "season-due",
    "scoreboard-stuck",
    "scoreboard-timed-out",
    "season-waits-stuck",
    "season-waits-timed-out",
    "season-unannounced",
    "moderator-role-deleted",
    "scoreboard-channel-deleted",
    "champion-role-deleted",
    "champion-role-unfit",
    "champion-role-permissions",
    "champion-role-two-factor",
    "role-stuck-permissions",
    "role-stuck-two-factor",
}
"""The kinds of log entry that the bot makes by itself, without an admin."""


class Order(NamedTuple):
    """The admin who asked for a change, and the reason that they gave."""

    admin: Member
    reason: str | None = None


class Action(NamedTuple):
    """One entry of the admin log."""

    at: int
    kind: str
    admin: str | None
    member: str | None
    facts: dict[str, str | int]
    reason: str | None
    admin_id: int | None
    member_id: int | None


class _Facts(TypedDict, total=False):
    key: str
    value: str | int
    text: str
    rules: str
    channel: int
    channels: str
    role: str
    chips: int
    limit: int
    count: int
    when: int


def record(
    books: Books, order: Order | None, kind: str, member: Member | None = None, **facts: Unpack[_Facts]
) -> int:
    """Adds an entry to the admin log, and returns its id. `order` is None if the bot acted by itself."""
    nameless = member is not None and players.has_deleted(books, member.user)
    cursor = books.db.execute(
        "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            books.guild,
            int(books.now),
            kind,
            *(order.admin if order else (None, None)),
            member.user if member else None,
            member.name if member and not nameless else None,
            json.dumps(facts),
            order.reason if order else None,
        ),
    )
    return cursor.lastrowid or 0


def listed(books: Books, skip: int = 0, count: int = -1, involving: int | None = None) -> list[Action]:
    """The admin log, newest first. With `involving`, only entries by or about that user."""
    rows = books.db.execute(
        """SELECT at, kind, admin_name, member_name, facts, reason, admin, member FROM actions
           WHERE guild = ?1 AND (?2 IS NULL OR ?2 IN (admin, member)) ORDER BY id DESC LIMIT ?3 OFFSET ?4""",
        (books.guild, involving, count, skip),
    )
    return [Action(at, kind, by, to, json.loads(facts), *rest) for at, kind, by, to, facts, *rest in rows]


def recorded_by(books: Books, work: Callable[[Books], object]) -> list[Action]:
    """Does the work, and returns the entries that it added to the log, oldest first."""
    (last,) = books.db.execute("SELECT ifnull(max(id), 0) FROM actions").fetchone()
    work(books)
    (count,) = books.db.execute("SELECT count(*) FROM actions WHERE id > ?", (last,)).fetchone()
    return listed(books, count=count)[::-1]


def is_logged(books: Books, kind: str, fact: str, value: str, since: int = 0) -> bool:
    """Whether the log has an entry of this kind, with this fact, from the second `since` or later."""
    sql = "SELECT 1 FROM actions WHERE guild = ? AND at >= ? AND kind = ? AND json_extract(facts, ?) = ?"
    return books.db.execute(sql, (books.guild, since, kind, f"$.{fact}", value)).fetchone() is not None


def set_since(books: Books, key: str, at: float) -> bool:
    """Whether an admin has changed the setting `key` at or after the moment `at`."""
    return is_logged(books, "setting", "key", key, int(at))


def latest_ban(books: Books) -> int:
    """The id of the entry for the server's latest ban or unban, or 0."""
    sql = (
        "SELECT ifnull(max(id), 0) FROM actions WHERE guild = ? AND kind IN ('ban', 'moderator-ban', 'unban')"
    )
    return int(books.db.execute(sql, (books.guild,)).fetchone()[0])
