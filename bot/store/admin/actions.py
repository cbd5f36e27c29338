"""The record of what admins did, and why."""

import json
from typing import NamedTuple, TypedDict, Unpack

from bot.store.db.books import Books
from bot.store.economy.players import Member

AUTOMATIC = {"channel-deleted", "last-channel-deleted"}
"""The kinds of entry that no admin made."""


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


class _Facts(TypedDict, total=False):
    key: str
    value: str | int
    text: str
    rules: str
    channel: int
    chips: int
    limit: int
    count: int


def record(
    books: Books, order: Order | None, kind: str, member: Member | None = None, **facts: Unpack[_Facts]
) -> int:
    """Adds an entry to the admin log, and returns its id. With no order, it is the bot's own doing."""
    cursor = books.db.execute(
        "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            books.guild,
            int(books.now),
            kind,
            *(order.admin if order else (None, None)),
            *(member or (None, None)),
            json.dumps(facts),
            order.reason if order else None,
        ),
    )
    return cursor.lastrowid or 0


def listed(books: Books, skip: int = 0, count: int = -1, involving: int | None = None) -> list[Action]:
    """The admin log, newest first. With `involving`, only entries by or about that user."""
    rows = books.db.execute(
        """SELECT at, kind, admin_name, member_name, facts, reason FROM actions
           WHERE guild = ?1 AND (?2 IS NULL OR ?2 IN (admin, member)) ORDER BY id DESC LIMIT ?3 OFFSET ?4""",
        (books.guild, involving, count, skip),
    )
    return [Action(at, kind, by, to, json.loads(facts), why) for at, kind, by, to, facts, why in rows]
