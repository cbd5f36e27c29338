"""Ending each server's duels when they are due."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.duels.store import ending, rows
from bot.store.servers import Store

_LONGEST_SLEEP = 3600  # seconds; timers follow a monotonic clock, which can drift from the date


@dataclass(eq=False)
class DuelRunner:
    """Does what is due in a server's duels. `on_changed` is told when a duel's message may be out of date."""

    store: Store
    on_changed: Callable[[int], None]

    async def resume(self) -> None:
        for guild in await self.store.database.read(rows.servers):
            self.advance(guild)

    def advance(self, guild: int) -> None:
        self.store.clock.scheduler.schedule((self, guild), partial(self._step, guild))

    async def _step(self, guild: int) -> float | None:
        due = await self.store.read(guild, ending.due_at)
        if due is not None and due <= self.store.clock.now():
            await self.store.step(guild, ending.settle_some)
            return due
        self.on_changed(guild)
        return due and min(due, self.store.clock.now() + _LONGEST_SLEEP)
