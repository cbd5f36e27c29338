"""Time and background work, handed down from `create_bot` so that tests can supply their own."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Protocol, TypeVar

from bot.blackjack.refusal import Refusal
from bot.deprecation import Renamed, keep_released_names
from bot.store.db.database import AlreadyDone

log = logging.getLogger(__name__)

T = TypeVar("T")


class Timer(Protocol):
    """Work that is set to start later."""

    def cancel(self) -> None: ...


class Clock:
    """The time, the timers and the background tasks of the bot."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.stopped = False
        self._tasks: set[asyncio.Task[Any]] = set()

    def after(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> Timer:
        """Starts the work so many seconds from now."""
        return asyncio.get_running_loop().call_later(seconds, lambda: self.start(work))

    def start(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Starts work that nobody waits for, and logs it if it fails."""
        if not self.stopped:
            self.create_task(work()).add_done_callback(_log_failure)

    async def keep_trying(self, work: Callable[[], Awaitable[object]], failures: int = 0) -> None:
        """Does the work now and, whatever it fails with, again in the background until it succeeds."""
        try:
            await work()
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("Background work failed, and will be tried again")
            self.after(back_off(failures + 1), lambda: self.keep_trying(work, failures + 1))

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
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()

    retain = Renamed("create_task")
    see_through = Renamed("run_to_end")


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
    """Seconds to wait after so many failures in a row."""
    return min(1 << min(failures - 1, 6), 60)


def log_unless_refusal(task: asyncio.Future[Any]) -> None:
    """Logs the failure, if any, of work whose caller is no longer listening."""
    if not task.cancelled() and not isinstance(task.exception(), Refusal | AlreadyDone):
        _log_failure(task)


def _log_failure(task: asyncio.Future[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("Background work failed", exc_info=error)


keep_released_names(__name__)
