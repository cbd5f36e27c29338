"""What to do with more clicks than one process can answer.

Left alone, they queue up in its socket until every answer is too late. A click that is passed over changes
nothing, and the player's client says that it failed.
"""

import logging
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from bot.ui.gate import Allowance

log = logging.getLogger(__name__)

MAX_ADMITTED = 400
# A refusal costs half as much as a move, so many of them would starve the tables.
MAX_REFUSING = 40
CROWDED = 100
STALE_SECONDS = 1.2


class Entry(Enum):
    ADMITTED = auto()
    REFUSED = auto()
    PASSED_OVER = auto()


class Backlog:
    def __init__(self) -> None:
        self._open: Counter[Entry] = Counter()
        self._least_delay = math.inf  # allows for a clock that differs from Discord's
        self._warnings = Allowance(1, 60)

    @contextmanager
    def entry(self, made: float, now: float) -> Iterator[Entry]:
        """Around the answer to an interaction that Discord made at the moment `made`."""
        self._least_delay = min(self._least_delay, now - made)
        stale = now - made - self._least_delay > STALE_SECONDS
        if self._open[Entry.ADMITTED] < (CROWDED if stale else MAX_ADMITTED):
            entry = Entry.ADMITTED
        else:
            entry = Entry.REFUSED if self._open[Entry.REFUSED] < MAX_REFUSING else Entry.PASSED_OVER
            if self._warnings.take(None, now):
                log.warning("More clicks are coming than the bot can answer, so some are turned away")
        self._open[entry] += 1
        try:
            yield entry
        finally:
            self._open[entry] -= 1
