"""A second process for heavy work. In a thread, it would hold the interpreter's lock against every table.

Not `multiprocessing`: its workers run the host's `__main__` again, and outlive a parent that is killed.
"""

import asyncio
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

from bot.blackjack.refusal import Refusal
from bot.store.db.database import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

MAX_WAITING = 32


class Worker:
    """Runs functions in the helper process, one at a time. It starts that process when it is first needed."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._waiting = 0

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting += 1
        try:
            request = pickle.dumps((job, args, kwargs))
            answer: T | Exception = await asyncio.get_running_loop().run_in_executor(
                self._executor, self._exchange, request
            )
        finally:
            self._waiting -= 1
        if isinstance(answer, Exception):
            raise answer
        return answer

    async def close(self) -> None:
        await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)
        self._stop()

    def _exchange(self, request: bytes) -> T:  # type: ignore[type-var]
        if self._process is None or self._process.poll() is not None:
            self._stop()
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                cwd=Path(__file__).parent.parent,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "DISCORD_TOKEN": ""},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # Ctrl+C is the bot's to handle
            )
        assert self._process.stdin
        assert self._process.stdout
        self._process.stdin.write(request)
        self._process.stdin.flush()
        answer: T = pickle.load(self._process.stdout)
        return answer

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
            self._process = None


def _serve() -> None:
    if sys.platform != "win32":
        os.nice(10)
    with suppress(EOFError, BrokenPipeError):
        while True:
            job, args, kwargs = pickle.load(sys.stdin.buffer)
            try:
                answer = job(*args, **kwargs)
            except Exception as error:
                answer = error
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
