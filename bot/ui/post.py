"""One of a table's messages, as the publisher knows it."""

import secrets
from dataclasses import dataclass, field

from bot.clock import Alarm
from bot.ui.tokens import Token

NOTHING, RETIRED = -1, -2


@dataclass(eq=False, slots=True)
class Post:
    """It has at most one edit in flight, so an older picture never lands on a newer one."""

    id: int | None = None
    shown: int = NOTHING
    """The table's version."""
    retired: bool = False
    token: Token | None = None
    busy: bool = False
    booked: bool = False
    failures: int = 0
    alarm: Alarm | None = None
    nonce: int = field(default_factory=lambda: secrets.randbits(63))

    def has_token(self, now: float) -> bool:
        return self.token is not None and now <= self.token.expires
