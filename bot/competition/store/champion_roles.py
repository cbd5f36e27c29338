"""Who should have the champion role, and to whom the bot has given it."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.competition.store import winners
from bot.store.books import Books


class State(StrEnum):
    """Whether the bot has given a member the role. `UNSURE` is stored just before the call to Discord."""

    UNTRIED = auto()
    UNSURE = auto()
    GIVEN = auto()


class Change(NamedTuple):
    """A role that is still to be given to a member, or taken from them."""

    user: int
    role: int
    wanted: bool
    state: State


def assign(books: Books) -> None:
    """Notes that the reigning champions, and nobody else, should have the server's champion role."""
    db, settings = books.db, books.settings
    db.execute("DELETE FROM champion_roles WHERE guild = ? AND state = 'untried'", (books.guild,))
    db.execute("UPDATE champion_roles SET wanted = 0 WHERE guild = ?", (books.guild,))
    if settings.scoreboard and settings.champion_role:
        (week,) = db.execute("SELECT crowned FROM scoreboards WHERE guild = ?", (books.guild,)).fetchone()
        # A repeat winner is given the role again, as they may have lost it by leaving the server.
        db.executemany(
            """INSERT INTO champion_roles VALUES (?, ?, ?, 1, 'untried')
               ON CONFLICT DO UPDATE SET wanted = 1, state = 'unsure'""",
            [(books.guild, each.user, settings.champion_role) for each in winners.champions(books, week)],
        )


def changes(books: Books) -> list[Change]:
    """The roles that are still to be given or taken. Those to be taken come first."""
    sql = """SELECT user, role, wanted, state FROM champion_roles
             WHERE guild = ? AND NOT (wanted AND state = 'given') ORDER BY wanted, user"""
    rows = books.db.execute(sql, (books.guild,))
    return [Change(user, role, bool(wanted), State(state)) for user, role, wanted, state in rows]


def note(books: Books, change: Change, state: State) -> bool:
    """Notes how far giving the role has got. Returns False if the change has been called off meanwhile."""
    sql = "UPDATE champion_roles SET state = ? WHERE guild = ? AND user = ? AND role = ?"
    return bool(books.db.execute(sql, (state, books.guild, change.user, change.role)).rowcount)


def forget(books: Books, change: Change) -> None:
    """Notes that the bot has no role to take from the member, unless they have just won it again."""
    sql = "DELETE FROM champion_roles WHERE guild = ? AND user = ? AND role = ? AND wanted = ?"
    books.db.execute(sql, (books.guild, change.user, change.role, change.wanted))


def is_prize(books: Books, role: int) -> bool:
    """Whether the role is the champion role, or a former one still to be taken from past champions."""
    sql = "SELECT 1 FROM champion_roles WHERE guild = ? AND role = ?"
    return role == books.settings.champion_role or bool(books.db.execute(sql, (books.guild, role)).fetchone())


def of_member(books: Books, user: int) -> list[tuple[int, bool, str]]:
    """Each champion role that is noted for the member, whether they should have it, and its state."""
    sql = "SELECT role, wanted, state FROM champion_roles WHERE guild = ? AND user = ?"
    rows = books.db.execute(sql, (books.guild, user))
    return [(role, bool(wanted), state) for role, wanted, state in rows]
