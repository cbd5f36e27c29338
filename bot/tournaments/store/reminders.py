"""The two mentions before a tournament: of a role that an admin named, and of those who joined early."""

from bot.store import posts
from bot.store.books import Books
from bot.tournaments.store import rows
from bot.tournaments.store.rows import Tournament

LONG_BEFORE = 3600
"""When the role is mentioned. Whoever joined earlier than this may have forgotten, and is reminded."""
_REMIND_BEFORE = 600
MOST_MENTIONED = 70  # with the words, as many as fit in a message
_MOST_POSTS = 10
"""A bound on one tournament's reminders, by which a post's `ref` holds both the tournament and its number."""


def due_at(tournament: Tournament) -> int:
    """When the next mention is due or, with none left, the start."""
    if not tournament.pinged:
        return tournament.starts_at - LONG_BEFORE
    return tournament.starts_at - (0 if tournament.reminded else _REMIND_BEFORE)


def store_due(books: Books, tournament: Tournament) -> None:
    """Stores each mention whose time has come."""
    left = tournament.starts_at - books.now
    if not tournament.pinged and left <= LONG_BEFORE:
        if tournament.ping_role:
            posts.add(books, posts.PostKind.PING, tournament.id, tournament.channel)
        tournament = rows.save(books, tournament._replace(pinged=True))
    if not tournament.reminded and left <= _REMIND_BEFORE:
        sql = "SELECT account FROM entrants WHERE tournament = ? AND ifnull(joined_at, 0) < ? ORDER BY seat"
        early = books.db.execute(sql, (tournament.id, tournament.starts_at - LONG_BEFORE)).fetchall()
        for place, (account,) in enumerate(early):
            ref = tournament.id * _MOST_POSTS + place // MOST_MENTIONED
            sql = "UPDATE entrants SET reminder = ? WHERE account = ? AND tournament = ?"
            books.db.execute(sql, (ref, account, tournament.id))
            posts.add(books, posts.PostKind.REMINDER, ref, tournament.channel)
        rows.save(books, tournament._replace(reminded=True))


def addressed_to(books: Books, ref: int) -> tuple[int, list[int]]:
    """The tournament that a reminder is for, and the users whom it mentions."""
    id_ = ref // _MOST_POSTS
    sql = """SELECT user FROM entrants JOIN players USING (account)
             WHERE tournament = ? AND reminder = ? ORDER BY seat"""
    return id_, [user for (user,) in books.db.execute(sql, (id_, ref))]
