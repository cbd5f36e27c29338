"""Transactions. Each is one plain function that runs whole on the connection's thread.

So no other work can slip inside it, cancelling its caller cannot cut it short, and it costs one thread hop.
"""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import auto
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from bot.blackjack.refusal import Reason, Refusal
from bot.store.db import checkpoints, files
from bot.store.db.connection import ThreadedConnection

log = logging.getLogger(__name__)

T = TypeVar("T")
Sql: TypeAlias = sqlite3.Connection

MAX_WAITING = 2000
MAX_BATCH = 100
_PRUNE_EVERY = 1000
_BACKLOG = 12
_STALL_SECONDS = 0.25
_PAUSE_PER_JOB, _LONGEST_PAUSE = 0.002, 0.03
_REST_FACTOR = 3
_LONGEST_REST = 0.75
_STEPS_PER_CHECKPOINT = 4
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


class _Uncancellable(asyncio.Future[Any]):
    def cancel(self, msg: object = None) -> bool:
        return False


class _Step(NamedTuple):
    rest_until: float = 0
    jobs_done: int = 0


class Database:
    """One connection that writes, one that reads and one that checkpoints, each on a thread of its own."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._waiting: list[_Job] = []
        self._batch: list[_Job] = []
        self._writing: asyncio.Task[None] | None = None
        self._batch_began = 0.0
        self._batch_taken = asyncio.Event()
        self._batch_worked = threading.Event()
        self._jobs_done = 0
        self._stepping = asyncio.Lock()
        self._last_step = _Step()
        self._reading = 0
        self._guarded = 0
        self._open = False

    async def open(self) -> None:
        if self._open:
            return
        self._lock = await asyncio.to_thread(files.claim, self.path)
        self._writer = ThreadedConnection(self._connect)
        self._reader = ThreadedConnection(self._connect_reader)
        spare = ThreadedConnection(self._connect_durably)
        self._checkpointer = checkpoints.Checkpointer(spare, self._writer)
        for connection in (self._writer, self._reader, spare):
            await connection
        self._open = True

    async def close(self) -> None:
        if not self._open:
            return
        self._open = False
        if self._writing:
            await asyncio.wait([self._writing])
        await self._checkpointer.close()
        await self._reader.close()
        await self._writer.close()
        self._lock.release()

    async def write(self, work: Callable[[Sql], T], once: int | None = None) -> T:
        """Commits all of `work` or none of it. `once` is an interaction's id, which is acted on only once."""
        return await self._enqueue(work, once, asyncio.get_running_loop().create_future())

    def submit(self, work: Callable[[Sql], T], once: int | None = None) -> asyncio.Future[T]:
        """As `write`, but a task that is cancelled while it awaits this stops only once the outcome is in."""
        return self._enqueue(work, once, _Uncancellable())

    async def write_step(self, work: Callable[[Sql], T]) -> T:
        """As `write`, for one step of long work, such as an import.

        Steps take turns. While anything else is being written, they take a quarter of the time at most.
        """
        async with self._stepping:
            if self._jobs_done > self._last_step.jobs_done + 1:
                # Capped here, since the demo's callers do not all see one monotonic clock.
                await asyncio.sleep(min(self._last_step.rest_until - time.monotonic(), _LONGEST_REST))
            if self._open:
                await self._checkpointer.wait()
            start, jobs_done = time.monotonic(), self._jobs_done
            result = await self.write(work)
            end = time.monotonic()
            self._last_step = _Step(end + (end - start) * _REST_FACTOR, jobs_done)
            self._checkpointer.note(checkpoints.EVERY // _STEPS_PER_CHECKPOINT)
            return result

    @property
    def is_open(self) -> bool:
        """Whether this process owns the database."""
        return self._open

    @property
    def backlogged(self) -> bool:
        """Whether the next commit has all the work that it needs.

        False while the disk stalls: then holding clicks back would only leave them unanswered.
        """
        return len(self._waiting) >= _BACKLOG and time.monotonic() < self._batch_began + _STALL_SECONDS

    async def wait_for_room(self) -> None:
        """Returns once the next commit has begun, or this one has stalled."""
        self._batch_taken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_STALL_SECONDS):
                await self._batch_taken.wait()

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

    async def scrub(self) -> bool:
        """Empties the write-ahead log, where deleted rows would otherwise linger. False if it could not."""
        return self._open and await self._checkpointer.empty_log()

    def _enqueue(
        self, work: Callable[[Sql], T], once: int | None, done: asyncio.Future[T]
    ) -> asyncio.Future[T]:
        if not self._open or len(self._waiting) >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting.append(_Job(work, once, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
            self._writing.add_done_callback(self._release_callers)
        return done

    def _release_callers(self, writing: asyncio.Task[None]) -> None:
        # An event loop that is torn down cancels every task, and would wait for ever for those in `submit`.
        if writing.cancelled():
            for job in self._batch + self._waiting:
                asyncio.Future.cancel(job.done)
            self._waiting = []

    def _connect_reader(self) -> Sql:
        db = files.connect_read_only(self.path)
        db.execute("PRAGMA cache_size = -500")  # every commit empties it anyway
        return db

    def _connect_durably(self) -> Sql:
        db = sqlite3.connect(self.path, isolation_level=None, timeout=1, cached_statements=256)
        db.executescript(files.DURABLE)
        return db

    def _connect(self) -> Sql:
        db = self._connect_durably()
        db.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA wal_autocheckpoint = 16000")  # only if the checkpointer falls behind
        return db

    async def _write_waiting(self) -> None:
        # Work that queued up during one commit shares the next, so a slow disk costs one sync for all of it.
        while self._waiting:
            jobs, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            self._batch, self._batch_began = jobs, time.monotonic()
            self._batch_taken.set()
            self._batch_worked.clear()
            try:
                outcomes = await self._writer.run(partial(self._commit, jobs=jobs), self._let_writer_run)
            except Exception as error:
                outcomes = [(None, _explain(error))] * len(jobs)
            self._jobs_done += len(jobs)
            self._checkpointer.note(len(jobs))
            for job, (result, failure) in zip(jobs, outcomes, strict=True):
                if job.done.cancelled():
                    continue
                if failure:
                    job.done.set_exception(failure)
                else:
                    job.done.set_result(result)
        self._batch = []

    def _let_writer_run(self) -> None:
        """Blocks the event loop for the moment that a batch's work takes, though not for its sync.

        Otherwise the two threads would pass the interpreter's lock to and fro at every SQL statement.
        """
        self._batch_worked.wait(min(len(self._batch) * _PAUSE_PER_JOB, _LONGEST_PAUSE))

    def _commit(self, db: Sql, jobs: list[_Job]) -> list[tuple[Any, Exception | None]]:
        try:
            db.execute("BEGIN IMMEDIATE")
            outcomes = [self._attempt(db, job, first=job is jobs[0]) for job in jobs]
            self._batch_worked.set()
            db.execute("COMMIT")
        except BaseException:
            db.rollback()
            raise
        return outcomes

    def _attempt(self, db: Sql, job: _Job, *, first: bool) -> tuple[Any, Exception | None]:
        if not first:  # a savepoint copies each page that changes, and the first job can do without
            db.execute("SAVEPOINT job")
        try:
            if job.once is not None:
                self._guard(db, job.once)
            outcome = job.work(db), None
        except Exception as error:
            if _is_transient(error) or not db.in_transaction:
                raise  # the disk's fault, so it is every job's; SQLite may have rolled them all back
            for statement in ("ROLLBACK", "BEGIN IMMEDIATE") if first else ("ROLLBACK TO job",):
                db.execute(statement)
            outcome = None, error  # type: ignore[assignment]
        if not first:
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
