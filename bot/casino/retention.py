"""Keeping data no longer than promised."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from bot.blackjack.refusal import Refusal
from bot.clock import Clock, Timer
from bot.deprecation import Renamed
from bot.store.db.database import Database
from bot.store.privacy import erasure
from bot.tables import seating
from bot.tables.registry import TableRegistry

log = logging.getLogger(__name__)

_AT_LEAST_EVERY = 86400
_RETRY_SECONDS = 60


class DataRetention:
    """Deletes the data of servers that have removed the bot, and holds that have passed."""

    def __init__(self, database: Database, clock: Clock, floor: TableRegistry) -> None:
        self._database = database
        self._clock = clock
        self._tables = floor
        self._timer: Timer | None = None

    async def removed(self, guild: int) -> None:
        """Closes the tables of a server that has removed the bot, and starts its 30 days."""
        now = self._clock.now()
        await self._database.write(lambda db: erasure.mark_removed(db, guild, now))
        await self._tables.change_all(guild, seating.close)
        log.info("Removed from server %d: its data goes in 30 days unless the bot is back", guild)

    async def returned(self, guild: int) -> None:
        """Keeps the data of a server that has the bot again."""
        await self._database.write(lambda db: erasure.mark_present(db, [guild]))

    async def sweep(self, guilds: Callable[[], Collection[int] | None]) -> None:
        """Deletes data that is past its time, then schedules its next run.

        `guilds` gives every server that has the bot, those in an outage included, or None while connecting.
        """
        try:
            wait = await self._sweep(guilds)
        except Refusal:
            wait = _RETRY_SECONDS
        self.cancel_timer()
        self._timer = self._clock.after(wait, lambda: self.sweep(guilds))

    async def scrub(self) -> None:
        """Wipes deleted rows from the files. A fault, or a long read such as a backup, puts it off."""
        with suppress(Refusal):
            await self._database.write(erasure.rewrite_personal)
            if await self._database.scrub():
                return
        self._clock.after(_RETRY_SECONDS, self.scrub)

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _sweep(self, guilds: Callable[[], Collection[int] | None]) -> float:
        known = await self._database.read(erasure.present)
        here, now = guilds(), self._clock.now()
        if here is None:
            return _RETRY_SECONDS  # still connecting
        # Discord sends no event for a removal or a return while the bot is offline.
        await self._database.write(lambda db: erasure.mark_present(db, here))
        for guild in known.difference(here):
            await self.removed(guild)
        due, upcoming = await self._database.write(lambda db: erasure.expire(db, now))
        for guild in due:
            if await self._database.write(partial(erasure.erase_server, guild=guild, now=now)):
                self._tables.evict(guild)
                log.info("Deleted the data of server %d", guild)
        await self.scrub()  # also for holds that have passed, and a deletion that a crash cut short
        return min(_AT_LEAST_EVERY, upcoming - now) if upcoming else _AT_LEAST_EVERY

    silence = Renamed("cancel_timer")
