"""Moderators' bans that no admin has confirmed.

A ban can keep a rival from playing. So its moderator wins no week or season in which it stood, and joins no
tournament whose sign-up was open while it stood.
"""

from typing import Literal

from bot.store.books import Books
from bot.store.db.connection import Sql

_CLOSED_WITHIN = 14 * 86400
"""How long after a ban is lifted the sign-ups of its time have closed."""


def begin(books: Books, moderator: int, user: int, week: int) -> None:
    sql = (
        "INSERT INTO moderator_bans (guild, moderator, user, first_week, first_season) VALUES (?, ?, ?, ?, ?)"
    )
    books.db.execute(sql, (books.guild, moderator, user, week, books.season))


def lift(books: Books, user: int, week: int) -> None:
    books.db.execute(
        """UPDATE moderator_bans SET lifted_at = ?, last_week = ?, last_season = ?,
               last_tournament = (SELECT ifnull(max(id), 0) FROM tournaments)
           WHERE guild = ? AND user = ? AND lifted_at IS NULL""",
        (int(books.now), week, books.season_of_goals, books.guild, user),
    )


def confirm(books: Books, user: int) -> None:
    """Notes that an admin has banned the member too."""
    books.db.execute("DELETE FROM moderator_bans WHERE guild = ? AND user = ?", (books.guild, user))


def kept_from_winning(books: Books, span: Literal["week", "season"], number: int) -> str:
    """A query for the users who may not win that week or season."""
    return f"""SELECT moderator FROM moderator_bans WHERE guild = {books.guild:d}
               AND {number:d} BETWEEN first_{span} AND ifnull(last_{span}, {number:d})"""


def keeps_from_joining(books: Books, user: int, tournament: int) -> bool:
    sql = """SELECT 1 FROM moderator_bans
             WHERE guild = ?1 AND moderator = ?2 AND ?3 <= ifnull(last_tournament, ?3)"""
    return books.db.execute(sql, (books.guild, user, tournament)).fetchone() is not None


def expire(db: Sql, now: float) -> None:
    """Forgets the lifted bans that can no longer keep anyone from anything.

    After an outage, a week that is long over may still have to be settled.
    """
    db.execute(
        """DELETE FROM moderator_bans WHERE lifted_at < ?
           AND last_season < (SELECT season FROM servers WHERE guild = moderator_bans.guild)
           AND NOT EXISTS (SELECT 1 FROM scoreboards JOIN servers USING (guild)
               WHERE guild = moderator_bans.guild AND week <= last_week
               AND json_extract(settings, '$.scoreboard'))""",
        (now - _CLOSED_WITHIN,),
    )
