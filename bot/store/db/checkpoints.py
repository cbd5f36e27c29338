"""Copying the write-ahead log into the database file, without holding the writer up."""

import asyncio
import logging
import sqlite3
from functools import partial

from bot.store.db.connection import ThreadedConnection

log = logging.getLogger(__name__)

EVERY = 600
"""How many transactions pass between checkpoints. That many clicks fill about 14 MB of the log."""
_PASSES = 4
_WAIT_MS = 30


class Checkpointer:
    """Runs checkpoints on a separate connection.

    On the writer's connection, every table would wait for each checkpoint.
    """

    def __init__(self, own: ThreadedConnection, writer: ThreadedConnection) -> None:
        self._own = own
        self._writer = writer
        self._written = 0
        self._lock = asyncio.Lock()
        self._running: asyncio.Task[bool] | None = None
        self._closed = False

    def note(self, transactions: int) -> None:
        """Counts what was committed, and starts a checkpoint if one is due."""
        self._written += transactions
        if self._written >= EVERY and (self._running is None or self._running.done()):
            self._running = asyncio.create_task(self._checkpoint("PASSIVE"))

    async def wait(self) -> None:
        """Returns once the checkpoint that is running, if any, is over."""
        async with self._lock:
            pass

    async def empty_log(self) -> bool:
        return await self._checkpoint("TRUNCATE")

    async def close(self) -> None:
        self._closed = True
        async with self._lock:
            await self._own.close()

    async def _checkpoint(self, mode: str) -> bool:
        async with self._lock:
            if self._closed:
                return False
            self._written = 0
            try:
                await self._own.run(_copy_most)
                # The log restarts only if no commit interrupts the last pass, so the writer runs it.
                return await self._writer.run(partial(_copy_rest, mode=mode))
            except sqlite3.DatabaseError as error:
                log.warning("The write-ahead log could not be emptied: %s", error)
                return False


def _copy_most(db: sqlite3.Connection) -> None:
    # SQLite syncs the file, which is the slow part, only in a pass that no commit interrupts.
    for _ in range(_PASSES):
        db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def _copy_rest(db: sqlite3.Connection, mode: str) -> bool:
    # Every table waits while this checkpoint waits for a reader, such as a backup.
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    try:
        db.executescript(f"PRAGMA busy_timeout = {min(usual, _WAIT_MS)}")
        return not db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
    finally:
        db.executescript(f"PRAGMA busy_timeout = {usual}")
