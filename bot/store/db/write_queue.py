"""The queue of transactions. Those that arrive during one commit share the next commit and its disk sync."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from bot.runtime.unavailable import AlreadyDone
from bot.store.db.connection import Sql, ThreadedConnection, explain, is_transient

MAX_BATCH = 100
_PRUNE_EVERY = 1000
_STALL_SECONDS = 0.25
_TOKEN_LIFE_AS_ID = 15 * 60 * 1000 << 22


class _Job(NamedTuple):
    work: Callable[[Sql], Any]
    once: int | None
    done: asyncio.Future[Any]


class WriteQueue:
    """Commits transactions in batches. A transaction that fails does not harm the others in its batch."""

    def __init__(self, connection: ThreadedConnection) -> None:
        self.jobs_done = 0
        self._connection = connection
        self._waiting: list[_Job] = []
        self._batch: list[_Job] = []
        self._writing: asyncio.Task[None] | None = None
        self._batch_began = 0.0
        self._batch_taken = asyncio.Event()
        self._guarded = 0

    def __len__(self) -> int:
        return len(self._waiting)

    def has_waiting(self, count: int) -> bool:
        # This is false while the disk stalls, when holding clicks back would only leave them unanswered.
        return len(self._waiting) >= count and time.monotonic() < self._batch_began + _STALL_SECONDS

    def add(self, work: Callable[[Sql], Any], once: int | None, done: asyncio.Future[Any]) -> None:
        self._waiting.append(_Job(work, once, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
            self._writing.add_done_callback(self._release_callers)

    async def wait_for_room(self) -> None:
        self._batch_taken.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_STALL_SECONDS):
                await self._batch_taken.wait()

    async def finish(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])

    def _release_callers(self, writing: asyncio.Task[None]) -> None:
        # A closing event loop cancels every task, and would wait for ever for those that await `submit`.
        if writing.cancelled():
            for job in self._batch + self._waiting:
                asyncio.Future.cancel(job.done)
            self._waiting = []

    async def _write_waiting(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            self._batch, self._batch_began = jobs, time.monotonic()
            self._batch_taken.set()
            try:
                outcomes = await self._connection.run(partial(self._commit, jobs=jobs))
            except Exception as error:
                outcomes = [(None, explain(error))] * len(jobs)
            self.jobs_done += len(jobs)
            for job, (result, failure) in zip(jobs, outcomes, strict=True):
                if job.done.cancelled():
                    continue
                if failure:
                    job.done.set_exception(failure)
                else:
                    job.done.set_result(result)
        self._batch = []

    def _commit(self, db: Sql, jobs: list[_Job]) -> list[tuple[Any, Exception | None]]:
        try:
            db.execute("BEGIN IMMEDIATE")
            outcomes = [self._attempt(db, job, first=job is jobs[0]) for job in jobs]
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
            if is_transient(error) or not db.in_transaction:
                raise  # a disk fault fails every job; SQLite may have rolled them all back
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
