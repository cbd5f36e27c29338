"""A SQLite connection with a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


class ThreadedConnection(aiosqlite.Connection):
    """An aiosqlite connection that runs a whole function on its thread, in one hop."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(
        self, work: Callable[[sqlite3.Connection], T], meanwhile: Callable[[], object] | None = None
    ) -> T:
        """The work's result. `meanwhile` is called once the thread has it, before any other task runs."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._tx.put_nowait((result, partial(work, self._conn)))
        if meanwhile:
            meanwhile()
        return await result
