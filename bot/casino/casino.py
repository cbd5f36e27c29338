"""Joins up all the parts of the game that do not depend on Discord."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.blackjack.shoe import Shuffle
from bot.competition.calendar import Competition
from bot.competition.crowning import ChampionRoles
from bot.competition.season_ender import Announce, Seasons
from bot.hosting.uptime import Uptime
from bot.imports.importer import Imports
from bot.privacy.deletions import Deletions
from bot.privacy.retention import DataRetention
from bot.privacy.store import erasure
from bot.runtime.clock import Clock
from bot.runtime.server_locks import ServerLocks
from bot.runtime.worker import Worker
from bot.shop.role_sales import RoleSales
from bot.store.books import Books, open_books, read_books
from bot.store.db.database import Database
from bot.store.odds_cache import OddsCache
from bot.tables.registry import TableRegistry
from bot.tables.table import TableObserver
from bot.tournaments.runner import Tournaments

P = ParamSpec("P")
T = TypeVar("T")

_MAX_WAIT_SECONDS = 5
_MAX_READS_WAITING = 250
"""The most reads that may be waiting for one server."""


class Casino:
    """The database, the tables, the odds and the background work: the whole game, with no Discord."""

    def __init__(
        self, path: Path, clock: Clock, shuffle: Shuffle, audience: TableObserver, announce: Announce
    ) -> None:
        self.clock = clock
        self.database = Database(path)
        self.uptime = Uptime(self.database, clock)
        self.worker = Worker()
        self.odds = OddsCache(self.database, self.worker, clock)
        self.seasons = Seasons(self.database, clock, announce)
        self.tables = TableRegistry(self.database, clock, self.odds, shuffle, audience, self.seasons.advance)
        self.tournaments = Tournaments(self.database, clock, self.tables, self.seasons.advance)
        self.seasons.on_emptied = self.tournaments.advance
        self.champion_roles = ChampionRoles(self.database, clock)
        self.competition = Competition(self.database, clock, self.tables, self.seasons, self.champion_roles)
        self.role_sales = RoleSales(self.database, clock, self.seasons.advance)
        self.imports = Imports(self.database, clock)
        self.retention = DataRetention(self.database, clock, self.tables, self.tournaments)
        self.deletions = Deletions(self.database, clock, self.tables, self.retention)
        self._readers = ServerLocks(_MAX_READS_WAITING)

    async def resume(self) -> None:
        """Restarts the work that was interrupted when the bot last stopped."""
        parts: tuple[Any, ...] = (
            self.uptime,
            self.tables,
            self.tournaments,
            self.role_sales,
            self.imports,
            self.seasons,
        )
        parts += (self.deletions, self.competition)
        for resume in (*(part.resume for part in parts), self.odds.grade_backlog):
            await self.clock.keep_trying(resume)

    async def close(self) -> None:
        await self.clock.stop(_MAX_WAIT_SECONDS)
        self.tables.cancel_timers()
        await self.uptime.close()
        await self.database.close()
        await self.worker.close()

    async def read(
        self, guild: int, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a query on one server's books."""
        now = self.clock.now()
        async with self._readers.hold(guild):
            return await self.database.read(lambda db: query(read_books(db, guild, now), *args, **kwargs))

    async def write(
        self,
        guild: int,
        once: int | None,
        work: Callable[Concatenate[Books, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs a transaction on one server's books. `once` is an interaction's id, acted on only once."""
        now = self.clock.now()
        return await self.database.write(lambda db: work(open_books(db, guild, now), *args, **kwargs), once)

    async def servers_of(self, user: int) -> list[int]:
        """The servers that store anything about this user."""
        return await self.database.read(lambda db: erasure.servers_of(db, user))
