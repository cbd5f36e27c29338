"""Runs heavy work in a helper process. A thread would hold the interpreter's lock and stall every table.

Not `multiprocessing`: its workers run the host's `__main__` again, and outlive a parent that is killed.
"""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from bot.blackjack.refusal import Refusal
from bot.runtime.server_locks import ServerLocks
from bot.runtime.unavailable import Unavailable

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

MAX_WAITING = 32
"""The most jobs that one server may have running or waiting."""
TIME_LIMIT = 20
LONG_TIME_LIMIT = 120
ALONE_MEMORY = 120 << 20
IDLE_SECONDS = 60
"""The helper ends after this many seconds without a job, since it takes as much memory as the bot."""

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # Otherwise glibc keeps the memory of the largest picture or solution for as long as the helper lives.
    "MALLOC_MMAP_THRESHOLD_": str(1 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(4 << 20),
    "DISCORD_TOKEN": "",
    "HEARTBEAT_URL": "",
    "HTTPS_PROXY": "",
}

if sys.platform == "win32":  # Windows ignores `start_new_session`, and has no `nice`
    _CREATION_FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
else:
    _CREATION_FLAGS = 0

current_server: ContextVar[int] = ContextVar("current_server", default=0)
"""The server that a task works for, so that servers can take turns at the helper."""


class Worker:
    """Runs functions in the helper process, one at a time. It starts that process whenever there is none."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._servers = ServerLocks(MAX_WAITING)
        self._idle_timer: asyncio.TimerHandle | None = None
        self._starting = threading.Lock()
        self._closed = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a job and returns its result.

        Refuses if the helper crashes or takes over `TIME_LIMIT` seconds.
        """
        return await self._run(partial(job, *args, **kwargs), TIME_LIMIT)

    async def run_long(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Works like `run` with a longer time limit, for a job that grows with the database."""
        return await self._run(partial(job, *args, **kwargs), LONG_TIME_LIMIT)

    async def run_once(self, seconds: float, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Works like `run` with the given time limit, in a new helper that then ends to free its memory."""
        return await self._run(partial(job, *args, **kwargs), seconds, alone=True)

    async def run_alone(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Works like `run_once` with the longer time limit, for a job that needs much memory.

        Where the system allows, the job gets a `MemoryError` past `ALONE_MEMORY`.
        """
        return await self.run_once(LONG_TIME_LIMIT, _within_memory, partial(job, *args, **kwargs))

    async def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()  # before the shutdown, which a job that hangs would hold up
        await asyncio.to_thread(self._executor.shutdown)
        self._stop()

    async def _run(self, job: Callable[[], T], seconds: float, *, alone: bool = False) -> T:
        loop = asyncio.get_running_loop()
        try:
            async with self._servers.hold(current_server.get()):
                if self._closed:
                    raise Refusal(Unavailable.BUSY)
                answer: T | Exception = await loop.run_in_executor(
                    self._executor,
                    self._exchange_alone if alone else self._exchange,
                    pickle.dumps(job),
                    seconds,
                )
        finally:
            if self._idle_timer:
                self._idle_timer.cancel()
            self._idle_timer = loop.call_later(IDLE_SECONDS, self.stop_if_idle)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def stop_if_idle(self) -> None:
        """Frees the helper's memory, unless it has work."""
        if self._process and not (self._servers or self._closed):
            self._executor.submit(self._stop)

    def _exchange_alone(self, request: bytes, seconds: float) -> Any:
        self._stop()
        try:
            return self._exchange(request, seconds)
        finally:
            self._stop()

    def _exchange(self, request: bytes, seconds: float) -> Any:
        try:
            process = self._running()
            assert process.stdin
            assert process.stdout
            watchdog = threading.Timer(seconds, process.kill)
            watchdog.start()
            try:
                process.stdin.write(request)
                process.stdin.flush()
                return pickle.load(process.stdout)
            finally:
                watchdog.cancel()
        except (EOFError, OSError, pickle.UnpicklingError):
            if not self._closed:
                log.warning("The helper process failed, or gave no answer in %d s. It is replaced", seconds)
                self._stop()
            return Refusal(Unavailable.BUSY)

    def _running(self) -> subprocess.Popen[bytes]:
        with self._starting:
            if self._closed:
                raise EOFError
            if self._process is None or self._process.poll() is not None:
                self._stop()
                self._process = subprocess.Popen(
                    [sys.executable, "-m", __name__],
                    cwd=Path(__file__).parents[2],  # so that it imports this copy of `bot`, and not another
                    env=os.environ | _ENVIRONMENT,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,  # so that Ctrl+C reaches only the bot
                    creationflags=_CREATION_FLAGS,
                )
            return self._process

    def _stop(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError):  # part of a request may be left in the pipe
                process.communicate()


def _within_memory(job: Callable[[], T]) -> T:
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > ALONE_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (ALONE_MEMORY, hard))
    return job()


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            try:
                answer = job()
            except Exception as error:
                answer = error.with_traceback(None)  # dropping the traceback frees the job's memory
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
