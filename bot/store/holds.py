"""Holds on members: breaks, bans and waits.

They are kept by Discord id, so a member cannot lift them by deleting their data.
"""

import math
from enum import StrEnum, auto

from bot.blackjack.refusal import Reason, Refusal
from bot.store.books import Books

FOREVER = 2**62


class Hold(StrEnum):
    """A kind of hold, which keeps a member from something until a set time.

    The kinds from `WELCOME` on are placed when a member's data is deleted.
    """

    BREAK = auto()
    BAN = auto()
    """An admin's ban, which also takes the member off the boards and out of tournaments."""
    MODERATOR_BAN = "moderator-ban"
    """A moderator's ban, which only keeps the member from starting anything new."""
    NO_DUELS = "no-duels"
    """The member has turned invitations to duels off."""
    WELCOME = auto()
    DAILY = auto()
    TOP_UP = auto()
    GIFTS = auto()
    BEATEN = auto()
    """A rival got points for beating the member today, so their new account must not give points again."""
    CHALLENGE = auto()
    """The member has already had their try at today's challenge."""
    DELETION = auto()
    """The member's data is to be deleted as soon as their stakes are settled."""


BANS = {Hold.BAN, Hold.MODERATOR_BAN}


class Held(Reason):
    """Why a member may not bet."""

    ON_BREAK = auto()
    BANNED = auto()
    BEING_DELETED = auto()


def holds(books: Books, user: int) -> dict[str, int]:
    """When each of a member's current holds ends, by kind."""
    sql = "SELECT kind, until FROM holds WHERE guild = ? AND user = ? AND until > ?"
    return dict(books.db.execute(sql, (books.guild, user, books.now)))


def place(books: Books, user: int, kind: Hold, until: float) -> int:
    """Puts a hold on a member, and returns when it ends. An existing hold is never shortened."""
    rows = books.db.execute(
        """INSERT INTO holds VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET until = max(until, excluded.until) RETURNING until""",
        (books.guild, user, str(kind), math.ceil(until)),
    ).fetchall()
    return int(rows[0][0])


def lift(books: Books, user: int, kind: Hold) -> bool:
    sql = "DELETE FROM holds WHERE guild = ? AND user = ? AND kind = ?"
    return bool(books.db.execute(sql, (books.guild, user, kind.value)).rowcount)


def is_banned(books: Books, user: int) -> bool:
    """Whether the member is under an admin's ban or a moderator's."""
    return not BANS.isdisjoint(holds(books, user))


def bar_on_betting(books: Books, user: int) -> Refusal | None:
    """The refusal that this member's bet would get for a ban, a break or a deletion, if any."""
    held = holds(books, user)
    if not BANS.isdisjoint(held):
        return Refusal(Held.BANNED)
    if Hold.DELETION in held:
        return Refusal(Held.BEING_DELETED)
    return Refusal(Held.ON_BREAK, when=held[Hold.BREAK]) if Hold.BREAK in held else None


def must_leave_contests(books: Books, user: int) -> bool:
    """Whether a hold takes the member out of what they have already joined. A moderator's ban does not."""
    return not {Hold.BAN, Hold.BREAK, Hold.DELETION}.isdisjoint(holds(books, user))
