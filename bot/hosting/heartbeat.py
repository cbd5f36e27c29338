"""Reports each minute that the bot is working, both to `upcard health` and to the operator's monitor."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import aiohttp

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store.db.database import Database
from bot.store.db.files import alive_file

log = logging.getLogger(__name__)

EVERY = 60
_TIMEOUT = aiohttp.ClientTimeout(total=10)


@dataclass(eq=False)
class Heartbeat:
    """Touches a file and calls an address, while the gateway is connected and the database takes writes."""

    database: Database
    clock: Clock
    connected: Callable[[], bool]
    url: str | None
    write: Callable[[], Awaitable[None]]
    proxy: str | None
    _started: bool = False
    _failing: bool = False

    def start(self) -> None:
        self._started = True
        self.clock.scheduler.schedule((self,), self._beat)

    def stop(self) -> None:
        self.clock.scheduler.cancel(self)
        if self._started:
            self._started = False
            with suppress(OSError):
                alive_file(self.database.path).unlink()

    async def _beat(self) -> float:
        again = self.clock.now() + EVERY
        if self.connected():
            with suppress(Refusal):  # the store has logged why
                await self.write()
                with suppress(OSError):  # `upcard health` will report this by failing
                    await asyncio.to_thread(alive_file(self.database.path).touch)
                if self.url:
                    await self._call(self.url)
        return again

    async def _call(self, url: str) -> None:
        # An error's own text would hold the address, which is a secret.
        try:
            async with aiohttp.request("GET", url, proxy=self.proxy, timeout=_TIMEOUT) as response:
                fault = None if response.ok else f"status {response.status}"
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            fault = type(error).__name__
        if fault and not self._failing:
            log.warning("Could not call HEARTBEAT_URL (%s). It is tried again each minute", fault)
        self._failing = bool(fault)
