"""A SQLite connection with a thread of its own, and what its errors mean."""

import logging
import sqlite3
from collections.abc import Callable
from typing import TypeAlias, TypeVar

import aiosqlite

from bot.blackjack.refusal import Refusal
from bot.runtime.unavailable import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")
Sql: TypeAlias = sqlite3.Connection

_TRANSIENT_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}


class ThreadedConnection(aiosqlite.Connection):
    """An aiosqlite connection that runs a whole function on its thread, in one hop."""

    def __init__(self, connect: Callable[[], Sql]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[Sql], T]) -> T:
        """Runs `work` on the connection's thread, and returns its result."""
        # aiosqlite's public methods run one statement each, so other work could get inside a transaction.
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


def is_transient(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _TRANSIENT_FAULTS


def explain(error: Exception) -> Exception:
    """Turns a temporary error, such as a full disk, into a refusal. Any other error is returned as it is."""
    if not is_transient(error):
        return error
    log.warning("The database refused a transaction: %s", error)
    return Refusal(Unavailable.STORAGE)
