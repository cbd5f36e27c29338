"""Everything below Discord, joined up."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.blackjack.refusal import Refusal
from bot.blackjack.shoe import Shuffle
from bot.casino.seasons import Announce, Seasons
from bot.casino.upkeep import Upkeep
from bot.clock import Clock
from bot.store.books import Books, open_books, read_books
from bot.store.database import Database
from bot.tables.floor import Audience, Floor
from bot.tables.odds_shelf import OddsShelf
from bot.worker import Worker

P = ParamSpec("P")
T = TypeVar("T")

_PATIENCE = 5
_RETRY_SECONDS = 10


class Casino:
    def __init__(
        self, path: Path, clock: Clock, shuffle: Shuffle, audience: Audience, announce: Announce
    ) -> None:
        self.clock = clock
        self.database = Database(path)
        self.worker = Worker()
        self.odds = OddsShelf(self.database, self.worker, clock)
        self.seasons = Seasons(self.database, clock, announce)
        self.floor = Floor(self.database, clock, self.odds, shuffle, audience, self.seasons.nudge)
        self.upkeep = Upkeep(self.database, clock, self.floor)

    async def resume(self) -> None:
        """Takes up whatever the last stop interrupted."""
        try:
            await self.floor.resume()
            await self.seasons.resume()
            await self.odds.grade_backlog()
        except Refusal:
            self.clock.after(_RETRY_SECONDS, self.resume)

    async def close(self) -> None:
        await self.clock.stop(_PATIENCE)
        self.floor.silence()
        self.upkeep.silence()
        await self.database.close()
        await self.worker.close()

    async def read(
        self, guild: int, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        now = self.clock.now()
        return await self.database.read(lambda db: query(read_books(db, guild, now), *args, **kwargs))

    async def write(
        self,
        guild: int,
        once: int | None,
        work: Callable[Concatenate[Books, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        now = self.clock.now()
        return await self.database.write(lambda db: work(open_books(db, guild, now), *args, **kwargs), once)
