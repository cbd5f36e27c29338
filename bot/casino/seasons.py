"""Carrying a season's end through, once its last live round is over."""

import logging
from collections.abc import Awaitable, Callable

from bot.clock import Clock
from bot.deprecation import Renamed
from bot.store.db.books import read_books
from bot.store.db.database import Database
from bot.store.records import seasons

log = logging.getLogger(__name__)

Announce = Callable[[int, int, int], Awaitable[None]]
"""Takes the server, the channel and the season that ended."""


class Seasons:
    """Ends a server's season in steps, and has the standings announced."""

    def __init__(self, database: Database, clock: Clock, announce: Announce) -> None:
        self._database = database
        self._clock = clock
        self._announce = announce

    async def resume(self) -> None:
        for guild in await self._database.read(seasons.ending):
            self.advance(guild)

    def advance(self, guild: int) -> None:
        """Goes on with the server's season end in the background, as far as live rounds allow."""
        self._clock.start(lambda: self._clock.keep_trying(lambda: self._carry_on(guild)))

    async def _carry_on(self, guild: int) -> None:
        now = self._clock.now()
        progress = seasons.Progress(more=True)
        # Each step reads where the last one stopped, so two of these loops at once do no harm.
        while progress.more and not self._clock.stopped:
            progress = await self._database.write_step(
                lambda db: seasons.carry_on_ending(read_books(db, guild, now))
            )
        if channel := progress.announce_in:
            log.info("Season %d of server %d has ended", progress.season, guild)
            await self._clock.keep_trying(lambda: self._announce(guild, channel, progress.season))

    nudge = Renamed("advance")
