"""The changes to members' roles that a server's books call for, and what can come of one."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from bot.store import actions
from bot.store.books import Books

_DAY = 86400


class RoleOutcome(StrEnum):
    """What came of asking Discord to give or take a role. Its value names the message that says why not."""

    DONE = auto()
    UNKNOWN = auto()
    """The call failed in such a way that Discord may have carried it out."""
    PERMISSIONS = auto()
    TWO_FACTOR = "two-factor"
    UNFIT = auto()
    """The role is gone, is out of the bot's reach, or has come to confer power."""
    ABSENT = auto()
    """The member is not in the server."""
    PAUSED = auto()
    """The bot made no call, because Discord has refused too many or the server is unavailable."""


class MemberRole(NamedTuple):
    """One role of one member."""

    guild: int
    user: int
    role: int


class RoleChange(NamedTuple):
    """A role that is to be given to a member, or taken from them."""

    whose: MemberRole
    wanted: bool
    record: Callable[[Books, RoleOutcome], None]
    """Stores the outcome."""
    at: float = 0
    """When the change is due."""
    claim: Callable[[Books, bool], bool] | None = None
    """If set, it is first told whether the member has the role, and returns whether to go on."""


def note_stuck(books: Books, what: str, role: int, outcome: RoleOutcome) -> None:
    """Says in the admin log, once a day at most, that a role needs an admin's help."""
    if outcome in (RoleOutcome.PERMISSIONS, RoleOutcome.TWO_FACTOR, RoleOutcome.UNFIT):
        kind = f"{what}-{outcome}"
        if not actions.is_logged(books, kind, "role", str(role), since=int(books.now) - _DAY + 1):
            actions.record(books, None, kind, role=str(role))
