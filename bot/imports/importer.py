"""Running a confirmed import of balances until it is finished."""

from collections.abc import Callable
from functools import partial

from bot.imports.store import imports
from bot.store import players
from bot.store.actions import Order
from bot.store.servers import Store


class Importer:
    """Does each import's steps one transaction at a time, so that tables play on between them."""

    def __init__(self, store: Store, check_members: Callable[[int], None]) -> None:
        self._store = store
        self._clock = store.clock
        self._check_members = check_members

    async def resume(self) -> None:
        for guild in await self._store.database.read(imports.unfinished):
            self._clock.scheduler.schedule((self, guild), partial(self._steps, guild))
        for guild in await self._store.database.read(players.servers_with_unchecked):
            self._check_members(guild)

    async def run(
        self, guild: int, order: Order, preview: int, batch: imports.Batch | None, *, adding: bool
    ) -> None:
        """Imports what a preview showed, once. After a fault, it returns and goes on in the background."""

        async def run() -> None:
            await self._store.write(guild, None, imports.begin, order, preview, batch, adding=adding)
            await self._clock.scheduler.run_now(partial(self._steps, guild))

        await self._clock.run_to_end(run())

    async def _steps(self, guild: int) -> None:
        while not self._clock.stopped and await self._store.step(guild, imports.carry_on):
            pass
        self._check_members(guild)
