"""A bound on the interactions that are being answered at once, for when Discord or the disk is slow.

A click that is passed over changes nothing, and the player's client says that it failed.
"""

import logging
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from bot.blackjack.refusal import Refusal
from bot.deprecation import Renamed
from bot.store.db.database import Unavailable
from bot.ui.interactions.limits import RateLimiter

log = logging.getLogger(__name__)

MAX_ADMITTED = 400
# A refusal costs half as much as a move, so many of them would starve the tables.
MAX_REFUSING = 40
CROWDED = 100
_MAX_WAITING = 200
_KEPT_FOR_QUIET = 100
"""Further places, for servers that hold hardly any."""
_QUIET = 8
STALE_SECONDS = 1.2


class Admission(Enum):
    """What becomes of an interaction: it is handled, told that the bot is busy, or not answered at all."""

    ADMITTED = auto()
    REFUSED = auto()
    PASSED_OVER = auto()


class AdmissionControl:
    """Bounds the interactions that are being answered at once."""

    def __init__(self) -> None:
        self._open: Counter[Admission] = Counter()
        self._per_server: Counter[int | None] = Counter()
        self._least_delay = math.inf  # allows for a clock that differs from Discord's
        self._waiting = 0
        self._warnings = RateLimiter(1, 60)

    @contextmanager
    def admit(self, made: float, now: float, server: int | None = None) -> Iterator[Admission]:
        """Decides on an interaction that Discord made at the moment `made`. Answer it inside the `with`."""
        self._least_delay = min(self._least_delay, now - made)
        stale = now - made - self._least_delay > STALE_SECONDS
        quiet = server is not None and self._per_server[server] < _QUIET
        if self._open[Admission.ADMITTED] < (CROWDED if stale else MAX_ADMITTED) + quiet * _KEPT_FOR_QUIET:
            admission = Admission.ADMITTED
        else:
            admission = (
                Admission.REFUSED if self._open[Admission.REFUSED] < MAX_REFUSING else Admission.PASSED_OVER
            )
            if self._warnings.try_acquire(None, now):
                log.warning("More clicks are coming than the bot can answer, so some are turned away")
        self._open[admission] += 1
        self._per_server[server] += 1
        try:
            yield admission
        finally:
            self._open[admission] -= 1
            self._per_server[server] -= 1
            if not self._per_server[server]:
                del self._per_server[server]

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Frees an admitted interaction's place while it waits for the helper process."""
        if self._waiting >= _MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting += 1
        self._open[Admission.ADMITTED] -= 1
        try:
            yield
        finally:
            self._waiting -= 1
            self._open[Admission.ADMITTED] += 1

    entry = Renamed("admit")
