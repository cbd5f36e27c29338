"""Time and background work, handed down from `create_bot` so that tests can supply their own."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

from bot.blackjack.refusal import Refusal
from bot.runtime.unavailable import AlreadyDone

log = logging.getLogger(__name__)

T = TypeVar("T")
Key = tuple[Hashable, ...]
"""Names a job: first the object that owns it, and then any ids."""
Job = Callable[[], Awaitable[float | None]]
"""A job does the work that is due, and returns the moment at which to run again, or None."""


class TryAgain(Exception):
    """Raised by a job that cannot be finished just now. The scheduler runs it again, and logs nothing."""


class Timer(Protocol):
    """Work that is set to start later."""

    def cancel(self) -> None: ...


class Clock:
    """The time, the timers and the background tasks of the bot."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.stopped = False
        self.scheduler = Scheduler(self)
        self._tasks: set[asyncio.Task[Any]] = set()

    def after(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> Timer:
        """Starts the work so many seconds from now."""
        return asyncio.get_running_loop().call_later(seconds, lambda: self.start(work))

    def start(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Starts work that nobody waits for, and logs it if it fails."""
        if not self.stopped:
            self.create_task(work()).add_done_callback(_log_failure)

    def create_task(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task that `stop` will wait for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def run_to_end(self, work: Coroutine[Any, Any, T]) -> T:
        """Runs the work to its end, even if the caller is cancelled meanwhile."""
        return await wait_shielded(self.create_task(work))

    async def stop(self, patience: float) -> None:
        """Starts nothing more, and gives what is under way `patience` seconds to finish."""
        self.stopped = True
        self.scheduler.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()


@dataclass(slots=True)
class _Scheduled:
    job: Job
    due: float = math.inf
    timer: Timer | None = None
    busy: bool = False
    """Whether the job is running, or is waiting to be tried again."""
    failures: int = 0
    runs: int = 0


class Scheduler:
    """Runs timed work, and all work that must be tried again.

    Each key has one job, which never runs twice at once and is tried again if it fails.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._jobs: dict[Key, _Scheduled] = {}

    def schedule(self, key: Key, job: Job, at: float = 0) -> None:
        """Runs the job at that moment, or at once. If the key is already due sooner, that moment stands."""
        entry = self._jobs.setdefault(key, _Scheduled(job))
        entry.job = job
        if at < entry.due:
            entry.due = at
            if not entry.busy:
                self._start_in(at - self._clock.now(), key, entry)

    async def run_now(self, work: Callable[[], Awaitable[object]]) -> None:
        """Does the work at once. If it fails, this returns, and the work is tried again as any job is."""

        async def job() -> None:
            await work()

        key = (object(),)
        self._jobs[key] = _Scheduled(job)
        try:
            await self._run(key, self._jobs[key], 0)
        except asyncio.CancelledError:
            self._jobs.pop(key, None)
            raise

    def cancel(self, owner: object = None) -> None:
        """Drops an owner's jobs, or all jobs. A job that is already running goes on to its end."""
        for key in [key for key in self._jobs if owner in (None, key[0])]:
            if timer := self._jobs.pop(key).timer:
                timer.cancel()

    def _start_in(self, seconds: float, key: Key, entry: _Scheduled) -> None:
        if entry.timer:
            entry.timer.cancel()
        run = partial(self._run, key, entry, entry.runs)
        if seconds > 0:
            entry.timer = self._clock.after(seconds, run)
        else:
            self._clock.start(run)

    async def _run(self, key: Key, entry: _Scheduled, runs: int) -> None:
        # The job was started twice, as when it is scheduled just after its timer fired.
        if runs != entry.runs:
            return
        entry.runs, entry.busy, entry.due = runs + 1, True, math.inf
        if entry.timer:
            entry.timer.cancel()
        try:
            again = await entry.job()
        except Exception as error:
            if not isinstance(error, TryAgain | Refusal):  # the cause of a refusal is already logged
                log.error("Background work failed, and will be tried again", exc_info=error)
            entry.failures += 1
            seconds: float = back_off(entry.failures)
        else:
            entry.busy, entry.failures = False, 0
            entry.due = min(entry.due, math.inf if again is None else again)
            seconds = entry.due - self._clock.now()
        if self._jobs.get(key) is entry:
            if seconds == math.inf:
                del self._jobs[key]
            else:
                self._start_in(seconds, key, entry)


async def wait_shielded(task: asyncio.Task[T]) -> T:
    """Waits for a task, which goes on even if the caller is cancelled."""
    # Not `asyncio.shield`: once the caller is cancelled, it would log a mere refusal as an error.
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        task.add_done_callback(log_unless_refusal)
        raise
    return task.result()


def back_off(failures: int) -> int:
    """Returns the seconds to wait after this many failures in a row."""
    return min(1 << min(failures - 1, 6), 60)


def log_unless_refusal(task: asyncio.Future[Any]) -> None:
    """Logs the failure, if any, of work whose caller is no longer listening."""
    if not task.cancelled() and not isinstance(task.exception(), Refusal | AlreadyDone):
        _log_failure(task)


def _log_failure(task: asyncio.Future[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("Background work failed", exc_info=error)
