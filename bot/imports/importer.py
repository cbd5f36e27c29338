"""Running a confirmed import of balances until it is finished."""

from collections.abc import Callable
from functools import partial

from bot.imports.store import imports
from bot.runtime.clock import Clock
from bot.store.books import read_books
from bot.store.db.database import Database, Sql


class Imports:
    """Does each import's steps one transaction at a time, so that tables play on between them."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.on_finished: Callable[[int], None] = lambda _guild: None
        """Called with the server's id when its import has finished."""
        self._database = database
        self._clock = clock

    async def resume(self) -> None:
        for guild in await self._database.read(imports.unfinished):
            self._clock.start(partial(self.carry_on, guild))

    async def carry_on(self, guild: int) -> None:
        """Runs the server's import to its end.

        After a fault, this returns and the import goes on in the background.
        """
        await self._clock.keep_trying(partial(self._steps, guild))

    async def _steps(self, guild: int) -> None:
        more = True
        while more and not self._clock.stopped:
            more = await self._database.write_step(partial(_step, guild=guild, now=self._clock.now()))
        self.on_finished(guild)


def _step(db: Sql, guild: int, now: float) -> bool:
    return imports.carry_on(read_books(db, guild, now))
