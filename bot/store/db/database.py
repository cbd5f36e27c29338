"""Transactions. Each is one plain function that runs whole on the connection's thread.

So no other work can slip inside it, cancelling its caller cannot cut it short, and it costs one thread hop.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from enum import auto
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import aiosqlite

from bot.blackjack.refusal import Reason, Refusal
from bot.store.db import files

log = logging.getLogger(__name__)

T = TypeVar("T")
Sql: TypeAlias = sqlite3.Connection

MAX_WAITING = 2000
MAX_BATCH = 100
_PRUNE_EVERY = 1000
_CHECKPOINT_WAIT_MS = 30
_TOKEN_LIFE_AS_ID = 15 * 60 * 1000 << 22
_TRANSIENT_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}


class Unavailable(Reason):
    """Why the bot cannot do something now that it could do later."""

    STORAGE = auto()
    BUSY = auto()


class AlreadyDone(Exception):
    """This interaction was acted on before."""


class _Job(NamedTuple):
    work: Callable[[Sql], Any]
    once: int | None
    done: asyncio.Future[Any]


class _Connection(aiosqlite.Connection):
    def __init__(self, connect: Callable[[], Sql]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[Sql], T]) -> T:
        result: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        return result


class Database:
    """The one writing connection and the one reading connection, each on a thread of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._waiting: list[_Job] = []
        self._writing: asyncio.Task[None] | None = None
        self._reading = 0
        self._guarded = 0
        self._open = False

    async def open(self) -> None:
        if self._open:
            return
        self._lock = await asyncio.to_thread(files.claim, self.path)
        self._writer = _Connection(self._connect)
        self._reader = _Connection(lambda: files.connect_read_only(self.path))
        await self._writer
        await self._reader
        self._open = True

    async def close(self) -> None:
        if not self._open:
            return
        self._open = False
        if self._writing:
            await asyncio.wait([self._writing])
        await self._reader.close()
        await self._writer.close()
        self._lock.release()

    async def write(self, work: Callable[[Sql], T], once: int | None = None) -> T:
        """Commits all of `work` or none of it. `once` is an interaction's id, which is acted on only once."""
        if not self._open or len(self._waiting) >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Job(work, once, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        return await done

    async def read(self, query: Callable[[Sql], T]) -> T:
        """Runs a query, which sees one committed state throughout and holds no write up."""
        if not self._open or self._reading >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._reading += 1
        try:
            return await self._reader.run(lambda db: in_snapshot(db, query))
        except sqlite3.OperationalError as error:
            raise _explain(error) from error
        finally:
            self._reading -= 1

    async def probe(self) -> None:
        """Commits a write that changes nothing. It is refused if the database cannot take one."""
        await self.write(lambda db: db.execute(f"PRAGMA application_id = {files.APPLICATION_ID}").fetchall())

    async def checkpoint(self) -> None:
        """Copies the write-ahead log into the file, so that long work leaves no long checkpoint behind."""
        await self._checkpoint("PASSIVE")

    async def scrub(self) -> bool:
        """Empties the write-ahead log, where deleted rows would otherwise linger. False if it could not."""
        return await self._checkpoint("TRUNCATE")

    async def _checkpoint(self, mode: str) -> bool:
        def checkpoint(db: Sql) -> bool:
            # Every table waits while this waits for a reader, such as a backup.
            (usual,) = db.execute("PRAGMA busy_timeout").fetchone()
            try:
                db.executescript(f"PRAGMA busy_timeout = {min(usual, _CHECKPOINT_WAIT_MS)}")
                return not db.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()[0]
            finally:
                db.executescript(f"PRAGMA busy_timeout = {usual}")

        try:
            return self._open and await self._writer.run(checkpoint)
        except sqlite3.OperationalError as error:
            log.warning("The write-ahead log could not be emptied: %s", error)
            return False

    def _connect(self) -> Sql:
        db = sqlite3.connect(self.path, isolation_level=None, timeout=1, cached_statements=256)
        db.executescript(f"{files.DURABLE}; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
        # Rarer checkpoints copy each busy page once rather than many times.
        db.execute("PRAGMA wal_autocheckpoint = 8000")
        return db

    async def _write_waiting(self) -> None:
        # Work that queued up during one commit shares the next, so a slow disk costs one sync for all of it.
        while self._waiting:
            jobs, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            try:
                outcomes = await self._writer.run(lambda db, jobs=jobs: self._commit(db, jobs))  # type: ignore[misc]
            except Exception as error:
                outcomes = [(None, _explain(error))] * len(jobs)
            for job, (result, failure) in zip(jobs, outcomes, strict=True):
                if job.done.cancelled():
                    continue
                if failure:
                    job.done.set_exception(failure)
                else:
                    job.done.set_result(result)

    def _commit(self, db: Sql, jobs: list[_Job]) -> list[tuple[Any, Exception | None]]:
        try:
            db.execute("BEGIN IMMEDIATE")
            outcomes = [self._attempt(db, job) for job in jobs]
            db.execute("COMMIT")
        except BaseException:
            db.rollback()
            raise
        return outcomes

    def _attempt(self, db: Sql, job: _Job) -> tuple[Any, Exception | None]:
        db.execute("SAVEPOINT job")
        try:
            if job.once is not None:
                self._guard(db, job.once)
            outcome = job.work(db), None
        except Exception as error:
            if _is_transient(error) or not db.in_transaction:
                raise  # the disk's fault, so it is every job's; SQLite may have rolled them all back
            db.execute("ROLLBACK TO job")
            outcome = None, error  # type: ignore[assignment]
        db.execute("RELEASE job")
        return outcome

    def _guard(self, db: Sql, interaction: int) -> None:
        if not db.execute("INSERT OR IGNORE INTO interactions VALUES (?)", (interaction,)).rowcount:
            raise AlreadyDone
        if self._guarded % _PRUNE_EVERY == 0:
            db.execute("DELETE FROM interactions WHERE id < ?", (interaction - _TOKEN_LIFE_AS_ID,))
        self._guarded += 1


def in_snapshot(db: Sql, query: Callable[[Sql], T]) -> T:
    db.execute("BEGIN")
    try:
        return query(db)
    finally:
        db.rollback()


def _is_transient(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _TRANSIENT_FAULTS


def _explain(error: Exception) -> Exception:
    if not _is_transient(error):
        return error
    log.warning("The database refused a transaction: %s", error)
    return Refusal(Unavailable.STORAGE)
