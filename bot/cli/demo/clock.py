"""The demo's clock. It is needed because simcord's own clock stands still until it is advanced."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import perf_counter

from simcord import Env

_TICK_SECONDS = 0.2
_MAX_WAIT_SECONDS = 120


class RealTimeClock:
    """Advances simcord's clock at the pace of real time, and makes ticks and players' actions take turns.

    simcord refuses an operation that overlaps another, so each waits here in the order of its arrival.
    """

    def __init__(self, env: Env) -> None:
        self._env = env
        self._lock = asyncio.Lock()
        self._advanced_to: float | None = None
        """The real time that simcord has caught up with. It is None until `run` starts."""

    def now(self) -> float:
        """Returns simcord's time as a Unix timestamp, plus the real time that it has yet to catch up on."""
        return self._env.now().timestamp() + self._behind(perf_counter())

    async def run(self) -> None:
        """Advances simcord's clock in step with real time, until the task is cancelled."""
        self._advanced_to = perf_counter()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self.turn():
                pass

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits for sole use of simcord, or raises TimeoutError.

        The clock is brought to the moment of arrival and no further, so a move made in time beats the timer.
        """
        arrived = perf_counter()
        async with asyncio.timeout(_MAX_WAIT_SECONDS):
            await self._lock.acquire()
        try:
            if seconds := self._behind(arrived):
                self._advanced_to = arrived
                await self._env.advance_time(seconds)
            yield
        finally:
            self._lock.release()

    def _behind(self, moment: float) -> float:
        return 0 if self._advanced_to is None else max(moment - self._advanced_to, 0)
