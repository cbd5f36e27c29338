"""Deleting data once the time for which the bot promised to keep it has passed."""

import logging
import math
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial

from bot.privacy.store import erasure, server_erasure
from bot.records.store import pruning
from bot.runtime.clock import TryAgain
from bot.store.servers import Store
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving

log = logging.getLogger(__name__)

_AT_LEAST_EVERY = 86400
_RETRY_SECONDS = 60


@dataclass(eq=False)
class DataRetention:
    """Deletes the data of servers that have removed the bot, expired holds, and the cards of old rounds."""

    store: Store
    tables: TableRegistry
    advance_contests: Callable[[int], Awaitable[None]]
    history_days: int

    async def removed(self, guild: int) -> None:
        """Closes the tables of a server that has removed the bot. Its data is deleted 30 days later."""
        await self.store.update(guild, server_erasure.mark_removed)
        await self.advance_contests(guild)
        await self.tables.change_all(guild, leaving.close)
        log.info("Removed from server %d: its data goes in 30 days unless the bot is back", guild)

    async def returned(self, guild: int) -> None:
        """Keeps the data of a server that has the bot again."""
        await self.store.database.write(lambda db: server_erasure.mark_present(db, [guild]))

    async def used(self, guild: int) -> None:
        """Keeps the data of a server that uses the bot's commands without having it as a member."""
        await self.store.clock.scheduler.run_now(lambda: self.store.update(guild, server_erasure.mark_used))

    def start(self, guilds: Callable[[], Collection[int] | None]) -> None:
        """Deletes data that is past its time, now and at least once a day.

        `guilds` gives every server that has the bot, those in an outage included, or None while connecting.
        """
        self.store.clock.scheduler.schedule((self,), partial(self._sweep, guilds))

    async def scrub(self) -> None:
        """Wipes deleted rows from the database files.

        After a fault, or during a long read such as a backup, the wipe is tried again later.
        """

        async def empty_log() -> None:
            if not await self.store.database.scrub():
                raise TryAgain

        async def rewrite() -> None:
            await self.store.database.write_step(erasure.rewrite_personal)
            await self.store.clock.scheduler.run_now(empty_log)

        await self.store.clock.scheduler.run_now(rewrite)

    async def _sweep(self, guilds: Callable[[], Collection[int] | None]) -> float:
        known = await self.store.database.read(server_erasure.present)
        here, now = guilds(), self.store.clock.now()
        if here is None:
            return now + _RETRY_SECONDS  # still connecting
        # Discord sends no event for a removal or a return while the bot is offline.
        await self.store.database.write(lambda db: server_erasure.mark_present(db, here))
        for guild in known.difference(here):
            await self.removed(guild)
        due, upcoming = await self.store.database.write(lambda db: server_erasure.expire(db, now))
        for guild in due:
            await self._erase(guild, now)
        if self.history_days:
            await self._drop_old_rounds(now - self.history_days * 86400)
        await self.scrub()  # also wipes expired holds, and a deletion that a crash cut short
        return min(now + _AT_LEAST_EVERY, upcoming or math.inf)

    async def _erase(self, guild: int, now: float) -> None:
        if await self.store.database.write(partial(server_erasure.begin, guild=guild, now=now)):
            self.tables.evict(guild)
        steps = 0
        while await self.store.database.write_step(partial(server_erasure.carry_on, guild=guild)):
            steps += 1
            if self.store.clock.stopped:
                return
        if steps:
            log.info("Deleted the data of server %d", guild)

    async def _drop_old_rounds(self, before: float) -> None:
        after: int | None = 0
        while after is not None and not self.store.clock.stopped:
            after = await self.store.database.write_step(
                partial(pruning.drop_old_rounds, before=before, after_id=after)
            )
