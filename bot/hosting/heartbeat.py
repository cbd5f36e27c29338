"""Reports each minute that the bot is working, both to `upcard health` and to the operator's monitor."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import aiohttp

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store.db.database import Database
from bot.store.db.files import alive_file

log = logging.getLogger(__name__)

EVERY = 60
_TIMEOUT = aiohttp.ClientTimeout(total=10)


class Heartbeat:
    """Touches a file and calls an address, while the gateway is connected and the database takes writes."""

    def __init__(
        self,
        database: Database,
        clock: Clock,
        connected: Callable[[], bool],
        url: str | None,
        write: Callable[[], Awaitable[None]],
        proxy: str | None,
    ) -> None:
        self._write = write
        self._database = database
        self._clock = clock
        self._connected = connected
        self._url = url
        self._proxy = proxy
        self._started = False
        self._failing = False

    def start(self) -> None:
        self._started = True
        self._clock.scheduler.schedule((self,), self._beat)

    def stop(self) -> None:
        self._clock.scheduler.cancel(self)
        if self._started:
            self._started = False
            with suppress(OSError):
                alive_file(self._database.path).unlink()

    async def _beat(self) -> float:
        again = self._clock.now() + EVERY
        if self._connected():
            with suppress(Refusal):  # the store has logged why
                await self._write()
                with suppress(OSError):  # `upcard health` will report this by failing
                    await asyncio.to_thread(alive_file(self._database.path).touch)
                if self._url:
                    await self._call(self._url)
        return again

    async def _call(self, url: str) -> None:
        # An error's own text would hold the address, which is a secret.
        try:
            async with aiohttp.request("GET", url, proxy=self._proxy, timeout=_TIMEOUT) as response:
                fault = None if response.ok else f"status {response.status}"
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            fault = type(error).__name__
        if fault and not self._failing:
            log.warning("Could not call HEARTBEAT_URL (%s). It is tried again each minute", fault)
        self._failing = bool(fault)
