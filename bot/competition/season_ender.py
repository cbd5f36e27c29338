"""Running the steps that end a season, once its last live round is over."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.competition.store import seasons
from bot.runtime.clock import Clock
from bot.store.books import read_books
from bot.store.db.database import Database

log = logging.getLogger(__name__)

Announce = Callable[[int, int, int], Awaitable[None]]
"""A callback that sends the stored post about an ended season. It takes the server, channel and season."""


class Seasons:
    """Ends a server's season in steps, and has the standings announced."""

    def __init__(self, database: Database, clock: Clock, announce: Announce) -> None:
        self._database = database
        self._clock = clock
        self._announce = announce
        self.on_emptied: Callable[[int, int], None] = lambda _guild, _tournament: None
        """Called with the ids of the server and the tournament when a tournament's sign-up is refunded."""

    async def resume(self) -> None:
        for guild in await self._database.read(seasons.ending):
            self.advance(guild)

    def advance(self, guild: int) -> None:
        """Goes on with the server's season end in the background, as far as live rounds allow."""
        self._clock.scheduler.schedule((self, guild), partial(self._step, guild))

    async def _step(self, guild: int) -> float | None:
        now = self._clock.now()
        progress = await self._database.write_step(
            lambda db: seasons.carry_on_ending(read_books(db, guild, now))
        )
        if progress.emptied:
            self.on_emptied(guild, progress.emptied)
        if channel := progress.announce_in:
            log.info("Season %d of server %d has ended", progress.season, guild)
            await self._clock.keep_trying(lambda: self._announce(guild, channel, progress.season))
        return now if progress.more else None
