"""The one way to read and write a server's books."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.runtime.clock import Clock
from bot.runtime.server_locks import ServerLocks
from bot.store.books import Books, open_books, read_books
from bot.store.db.database import Database

P = ParamSpec("P")
T = TypeVar("T")

_MAX_READS_WAITING = 250
"""The most reads that may be waiting for one server."""


class Store:
    """Runs a function on one server's `Books`, at the present time."""

    def __init__(self, path: Path, clock: Clock) -> None:
        self.database = Database(path)
        self.clock = clock
        self.path = path.resolve()
        """Where the helper process finds the database."""
        self._readers = ServerLocks(_MAX_READS_WAITING)

    async def read(
        self, guild: int, query: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a query. Servers take turns, so none waits behind another's backlog."""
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
        """Runs a member's transaction. `once` is an interaction's id, which is acted on only once."""
        now = self.clock.now()
        return await self.database.write(lambda db: work(open_books(db, guild, now), *args, **kwargs), once)

    async def update(
        self, guild: int, work: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a transaction of the bot's own. Unlike `write`, it never brings a deleted server back."""
        now = self.clock.now()
        return await self.database.write(lambda db: work(read_books(db, guild, now), *args, **kwargs))

    async def step(
        self, guild: int, work: Callable[Concatenate[Books, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Works like `update`, for one step of long work, which gives way to play."""
        now = self.clock.now()
        return await self.database.write_step(lambda db: work(read_books(db, guild, now), *args, **kwargs))
