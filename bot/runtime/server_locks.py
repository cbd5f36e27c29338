"""Makes servers take turns at anything that does one job at a time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import Any

from bot.blackjack.refusal import Refusal
from bot.runtime.unavailable import Unavailable


class ServerLocks:
    """A lock for each server, so that no server waits behind another's backlog.

    Each server then has at most one job in the queue that they share.
    """

    def __init__(self, most_waiting: int) -> None:
        self._most_waiting = most_waiting
        self._waiting: Counter[int] = Counter()
        self._locks: dict[int, asyncio.Lock] = {}

    def __bool__(self) -> bool:
        """Whether any server has a job running or waiting."""
        return bool(self._locks)

    @asynccontextmanager
    async def hold(self, server: int) -> AsyncIterator[None]:
        """Holds the server's lock once its earlier jobs are done. Refuses if too many are already waiting."""
        if self._waiting[server] >= self._most_waiting:
            raise Refusal(Unavailable.BUSY)
        count(self._waiting, server, 1)
        try:
            async with self._locks.setdefault(server, asyncio.Lock()):
                yield
        finally:
            if not count(self._waiting, server, -1):
                del self._locks[server]


def count(counts: Counter[Any], key: Hashable, change: int) -> int:
    """Changes a count and returns it. A count that reaches zero is dropped, so the counter does not grow."""
    counts[key] += change
    return counts[key] or counts.pop(key)
