"""Keeping the record of when the bot was down."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock
from bot.store import outages
from bot.store.db.database import Database


@dataclass(eq=False)
class Uptime:
    """Notes each start and stop and, under `upcard run`, each minute in which the bot works."""

    database: Database
    clock: Clock
    _started: bool = False
    _each_minute: bool = False

    async def resume(self) -> None:
        """Notes that the bot is working, when it connects to Discord.

        Without a heartbeat only the first connection is noted, since a later gap between notes is no sign of
        an outage.
        """
        if self._each_minute or not self._started:
            await self._note()
            self._started = True

    async def note_working(self) -> None:
        """Notes that the bot is working, on each heartbeat. It is refused if the database takes no writes."""
        self._each_minute = True
        await self._note()

    async def close(self) -> None:
        # With a heartbeat, its last note stands: the bot may have been cut off from Discord ever since.
        if self._started and not self._each_minute:
            with suppress(Refusal):
                await self._note(without_a_break=True)

    async def _note(self, *, without_a_break: bool = False) -> None:
        now = self.clock.now()
        await self.database.write(partial(outages.note_working, now=now, without_a_break=without_a_break))
