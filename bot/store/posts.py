"""Posts that must arrive. Each is stored with the change that causes it, and stays until it has been sent."""

import json
from collections.abc import Collection
from enum import StrEnum, auto
from typing import NamedTuple

from bot.store.books import Books
from bot.store.db.connection import Sql


class PostKind(StrEnum):
    """What a post is about. The kind also says what the post's `ref` identifies."""

    SEASON = auto()
    HEAT = auto()
    TOURNAMENT = auto()
    RECAP = auto()
    """A week's recap. Its `ref` is the week's period."""
    SCOREBOARD = auto()
    DUEL = auto()
    GREETING = auto()
    """Its `ref` is when the bot was added."""
    PING = auto()
    """The mention of a role, an hour before a tournament."""
    REMINDER = auto()
    """The mention of a tournament's early entrants, or of as many of them as one message can hold."""
    DROPPED = auto()
    """The mention of those who could not pay a tournament's buy-in again after a reset of chips."""


class StoredPost(NamedTuple):
    """A row of `posts`, whose migration explains each field."""

    id: int
    guild: int
    kind: str
    ref: int
    channel: int
    amount: int
    nonce: int
    due: float
    failures: int
    doubt_since: float | None


class Shown(NamedTuple):
    """Where a message that the bot keeps current is, and a digest of what it shows, if that is known."""

    channel: int = 0
    message: int | None = None
    digest: str = ""


def add(books: Books, kind: PostKind, ref: int, channel: int, amount: int = 0) -> None:
    """Stores a post. If it is stored already, it becomes due at once."""
    sql = """INSERT INTO posts (guild, kind, ref, channel, amount) VALUES (?, ?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET due = 0"""
    books.db.execute(sql, (books.guild, kind, ref, channel, amount))


def is_waiting(books: Books, kind: PostKind) -> bool:
    sql = "SELECT 1 FROM posts WHERE guild = ? AND kind = ?"
    return books.db.execute(sql, (books.guild, kind)).fetchone() is not None


def discard(books: Books, kind: PostKind) -> None:
    """Drops the server's unsent posts of that kind."""
    books.db.execute("DELETE FROM posts WHERE guild = ? AND kind = ?", (books.guild, kind))


def redirect(books: Books, kind: PostKind, old: int | None, new: int) -> None:
    """Moves the unsent posts of that kind to another channel."""
    sql = "UPDATE posts SET channel = ?, due = 0 WHERE guild = ? AND kind = ? AND channel = ?"
    books.db.execute(sql, (new, books.guild, kind, old))


def first_due(db: Sql, but_for: Collection[int]) -> StoredPost | None:
    """The post that is due soonest, leaving out the posts of the servers in `but_for`."""
    where = "abs(guild) NOT IN (SELECT value FROM json_each(?)) ORDER BY due, id"
    return _first(db, where, json.dumps(list(but_for)))


def find(db: Sql, post: StoredPost) -> StoredPost | None:
    return _first(db, "id = ? AND nonce = ?", post.id, post.nonce)


def _first(db: Sql, where: str, *values: object) -> StoredPost | None:
    sql = f"SELECT id, abs(guild), {', '.join(StoredPost._fields[2:])} FROM posts WHERE {where} LIMIT 1"
    return StoredPost(*row) if (row := db.execute(sql, values).fetchone()) else None


def note_doubt(db: Sql, post: StoredPost, since: float | None) -> None:
    db.execute("UPDATE posts SET doubt_since = ? WHERE id = ? AND nonce = ?", (since, post.id, post.nonce))


def put_off(db: Sql, post: StoredPost, due: float) -> None:
    sql = "UPDATE posts SET due = ?, failures = failures + 1 WHERE id = ? AND nonce = ?"
    db.execute(sql, (due, post.id, post.nonce))


def remove(db: Sql, post: StoredPost) -> None:
    db.execute("DELETE FROM posts WHERE id = ? AND nonce = ?", (post.id, post.nonce))
