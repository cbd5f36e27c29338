"""Time and background work, handed down from `create_bot` so that tests can supply their own."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, Protocol, TypeVar

from bot.blackjack.refusal import Refusal
from bot.store.database import AlreadyDone

log = logging.getLogger(__name__)

T = TypeVar("T")


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.stopped = False
        self._tasks: set[asyncio.Task[Any]] = set()

    def after(self, seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, lambda: self.start(work))

    def start(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Work that nobody waits for."""
        if not self.stopped:
            self.retain(work()).add_done_callback(_log_failure)

    def retain(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Work that goes on even if whoever waits for it is cancelled."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def see_through(self, work: Coroutine[Any, Any, T]) -> T:
        """Runs the work to its end, even if the caller is cancelled meanwhile."""
        return await wait_for_retained(self.retain(work))

    async def stop(self, patience: float) -> None:
        """Starts nothing more, and gives what is under way some seconds to finish."""
        self.stopped = True
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)
        for task in self._tasks:
            task.cancel()


async def wait_for_retained(task: asyncio.Task[T]) -> T:
    # Not `asyncio.shield`, which has a refusal that nobody is left to hear logged as an error.
    try:
        await asyncio.wait([task])
    except asyncio.CancelledError:
        task.add_done_callback(_log_unheard_failure)
        raise
    return task.result()


def back_off(failures: int) -> int:
    """Seconds to wait after so many failures in a row."""
    return min(1 << min(failures - 1, 6), 60)


def _log_unheard_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and not isinstance(task.exception(), Refusal | AlreadyDone):
        _log_failure(task)


def _log_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.error("Background work failed", exc_info=error)
