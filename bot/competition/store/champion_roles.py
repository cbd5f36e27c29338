"""Who should have the champion role, and to whom the bot has given it."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.competition.store import winners
from bot.store import players
from bot.store.books import Books
from bot.store.holds import Hold, holds
from bot.store.role_changes import MemberRole, RoleChange, RoleOutcome, note_stuck

_CHECK_EVERY = 3600
"""How often the bot looks whether a champion still has the role. A member who leaves loses it unseen."""


class State(StrEnum):
    """Whether the bot has given a member the role. `UNSURE` is stored just before the call to Discord."""

    UNTRIED = auto()
    UNSURE = auto()
    GIVEN = auto()


def assign(books: Books) -> None:
    """Notes that the reigning champions, and nobody else, should have the server's champion role."""
    db, settings = books.db, books.settings
    db.execute("DELETE FROM champion_roles WHERE guild = ? AND state = 'untried'", (books.guild,))
    db.execute("UPDATE champion_roles SET wanted = 0 WHERE guild = ?", (books.guild,))
    if settings.scoreboard and settings.champion_role:
        champions = [each.user for each in winners.crowned(books) if Hold.BAN not in holds(books, each.user)]
        db.executemany(
            """INSERT INTO champion_roles VALUES (?, ?, ?, 1, 'untried', 0)
               ON CONFLICT DO UPDATE SET wanted = 1""",
            [(books.guild, user, settings.champion_role) for user in champions],
        )


def is_prize(books: Books, role: int) -> bool:
    """Whether the role is the champion role, or a former one still to be taken from past champions."""
    sql = "SELECT 1 FROM champion_roles WHERE guild = ? AND role = ?"
    return role == books.settings.champion_role or bool(books.db.execute(sql, (books.guild, role)).fetchone())


def changes(books: Books) -> list[RoleChange]:
    """The roles that are still to be given or taken, and the next look at each that has been given."""
    sql = "SELECT user, role, wanted, state, checked_at FROM champion_roles WHERE guild = ? ORDER BY user"
    rows = [_Row(*row) for row in books.db.execute(sql, (books.guild,))]
    return [
        RoleChange(
            MemberRole(abs(books.guild), row.user, row.role),
            bool(row.wanted),
            row.record,
            row.checked_at + _CHECK_EVERY if row.wanted and row.state == State.GIVEN else 0,
            row.claim if row.wanted or row.state == State.UNTRIED else None,
        )
        for row in rows
    ]


class _Row(NamedTuple):
    user: int
    role: int
    wanted: int
    state: str
    checked_at: int

    def claim(self, books: Books, has_it: bool) -> bool:
        """Notes the call before it is made, since a kill during the call leaves its outcome unknown."""
        if self.state != State.UNTRIED:
            if has_it:
                self.record(books, RoleOutcome.DONE)
            return not has_it
        if has_it or not self.wanted:  # the bot never takes a role that someone else gave
            self._forget(books)
            return False
        return self._note(books, State.UNSURE)

    def record(self, books: Books, outcome: RoleOutcome) -> None:
        note_stuck(books, "champion-role", self.role, outcome)
        if self.wanted and outcome in (RoleOutcome.DONE, RoleOutcome.ABSENT):
            players.note_presence(books, self.user, is_here=outcome is RoleOutcome.DONE)
        if self.wanted and outcome is not RoleOutcome.UNKNOWN:
            self._note(books, State.GIVEN if outcome is RoleOutcome.DONE else self.state)
        elif outcome is RoleOutcome.DONE:
            self._forget(books)

    def _note(self, books: Books, state: str) -> bool:
        """Returns False if the change has been called off meanwhile."""
        sql = "UPDATE champion_roles SET state = ?, checked_at = ? WHERE guild = ? AND user = ? AND role = ?"
        return bool(
            books.db.execute(sql, (state, int(books.now), books.guild, self.user, self.role)).rowcount
        )

    def _forget(self, books: Books) -> None:
        """Notes that the bot has no role to take from the member, unless they have just won it again."""
        sql = "DELETE FROM champion_roles WHERE guild = ? AND user = ? AND role = ? AND wanted = ?"
        books.db.execute(sql, (books.guild, self.user, self.role, self.wanted))
