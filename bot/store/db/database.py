"""Transactions.

Each is one plain function that runs whole on the connection's thread. That way no other work can slip inside
a transaction, cancelling its caller cannot cut it short, and it costs one thread hop.
"""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bot.blackjack.refusal import Refusal
from bot.runtime.unavailable import Unavailable
from bot.store.db import files
from bot.store.db.connection import Sql, ThreadedConnection, explain
from bot.store.db.write_queue import WriteQueue

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 2000
_REST_FACTOR = 3
_LONGEST_REST = 0.75
CHECKPOINT_PAGES = 250
"""The length of the write-ahead log at which a commit copies it into the file. Other writes wait for that."""
_LOG_BYTES_KEPT = 16 << 20
_READER_WAIT_MS = 30


class _Uncancellable(asyncio.Future[Any]):
    def cancel(self, msg: object = None) -> bool:
        return False


class Database:
    """One connection that writes and one that reads, each on a thread of its own.

    Only the writer may checkpoint. Before version 3.51.3, SQLite can lose commits if one connection
    checkpoints while another commits, which its page on WAL calls the WAL-reset bug.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stepping = asyncio.Lock()
        self._rest_until = 0.0
        self._jobs_before_step = 0
        self._reading = 0
        self._open = False

    async def open(self) -> None:
        if self._open:
            return
        self._lock = await asyncio.to_thread(files.claim, self.path)
        self._writer = ThreadedConnection(self._connect)
        self._reader = ThreadedConnection(self._connect_reader)
        self._queue = WriteQueue(self._writer)
        for connection in (self._writer, self._reader):
            await connection
        self._open = True

    async def close(self) -> None:
        if not self._open:
            return
        self._open = False
        await self._queue.finish()
        await self._reader.close()
        await self._writer.close()
        self._lock.release()

    async def write(self, work: Callable[[Sql], T], once: int | None = None) -> T:
        """Commits all of `work` or none of it. `once` is an interaction's id, which is acted on only once."""
        return await self._enqueue(work, once, asyncio.get_running_loop().create_future())

    def submit(self, work: Callable[[Sql], T], once: int | None = None) -> asyncio.Future[T]:
        """Commits `work` as `write` does, but returns a future that cannot be cancelled.

        A task that is cancelled while it awaits the future stops only once the outcome is known.
        """
        return self._enqueue(work, once, _Uncancellable())

    async def write_step(self, work: Callable[[Sql], T]) -> T:
        """Commits one step of long work, such as an import, as `write` does.

        Steps take turns. While anything else is being written, they take a quarter of the time at most.
        """
        async with self._stepping:
            if not self._open:
                raise Refusal(Unavailable.BUSY)
            if self._queue.jobs_done > self._jobs_before_step + 1:
                # The sleep is capped here, since the demo's callers do not all see one monotonic clock.
                await asyncio.sleep(min(self._rest_until - time.monotonic(), _LONGEST_REST))
            start, jobs_done = time.monotonic(), self._queue.jobs_done
            result = await self.write(work)
            end = time.monotonic()
            self._rest_until, self._jobs_before_step = end + (end - start) * _REST_FACTOR, jobs_done
            return result

    def has_waiting(self, count: int) -> bool:
        """Whether at least `count` transactions wait for the next commit. It is False during a stall."""
        return self._open and self._queue.has_waiting(count)

    async def wait_for_room(self) -> None:
        """Waits until the next commit has begun, or the current commit has stalled."""
        await self._queue.wait_for_room()

    async def read(self, query: Callable[[Sql], T]) -> T:
        """Runs a query, which sees one committed state throughout and holds no write up."""
        if not self._open or self._reading >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._reading += 1
        try:
            return await self._reader.run(lambda db: in_snapshot(db, query))
        except sqlite3.OperationalError as error:
            raise explain(error) from error
        finally:
            self._reading -= 1

    async def scrub(self) -> bool:
        """Empties the write-ahead log, where deleted rows would linger. Returns False if it could not."""
        return self._open and await self._writer.run(_empty_log)

    def _enqueue(
        self, work: Callable[[Sql], T], once: int | None, done: asyncio.Future[T]
    ) -> asyncio.Future[T]:
        if not self._open or len(self._queue) >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._queue.add(work, once, done)
        return done

    def _connect_reader(self) -> Sql:
        db = files.connect_read_only(self.path)
        db.execute("PRAGMA cache_size = -500")  # small, since every commit empties the cache anyway
        return db

    def _connect(self) -> Sql:
        db = sqlite3.connect(self.path, isolation_level=None, timeout=1, cached_statements=256)
        db.executescript(
            f"""{files.DURABLE}; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
                PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES};
                PRAGMA journal_size_limit = {_LOG_BYTES_KEPT}"""
        )
        return db


def _empty_log(db: Sql) -> bool:
    # Every table waits while this checkpoint waits for a reader, such as a backup.
    (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
    try:
        db.executescript(f"PRAGMA busy_timeout = {min(usual, _READER_WAIT_MS)}")
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    except sqlite3.DatabaseError as error:
        log.warning("The write-ahead log could not be emptied: %s", error)
        return False
    finally:
        db.executescript(f"PRAGMA busy_timeout = {usual}")


def in_snapshot(db: Sql, query: Callable[[Sql], T]) -> T:
    db.execute("BEGIN")
    try:
        return query(db)
    finally:
        db.rollback()
