"""The record of what admins did, and why."""

import json
from typing import NamedTuple

from bot.store.books import Books
from bot.store.players import Member


class Order(NamedTuple):
    admin: Member
    reason: str | None = None


class Action(NamedTuple):
    at: int
    kind: str
    admin: str | None
    member: str | None
    facts: dict[str, str | int]
    reason: str | None


def record(books: Books, order: Order, kind: str, member: Member | None = None, **facts: str | int) -> int:
    cursor = books.db.execute(
        "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            books.guild,
            int(books.now),
            kind,
            *order.admin,
            *(member or (None, None)),
            json.dumps(facts),
            order.reason,
        ),
    )
    return cursor.lastrowid or 0


def listed(books: Books, skip: int = 0, count: int = -1, involving: int | None = None) -> list[Action]:
    """Newest first."""
    rows = books.db.execute(
        """SELECT at, kind, admin_name, member_name, facts, reason FROM actions
           WHERE guild = ?1 AND (?2 IS NULL OR ?2 IN (admin, member)) ORDER BY id DESC LIMIT ?3 OFFSET ?4""",
        (books.guild, involving, count, skip),
    )
    return [Action(at, kind, by, to, json.loads(facts), why) for at, kind, by, to, facts, why in rows]
