"""A bot as a child process: start it, kill it, and measure it. Linux only, as it reads /proc."""

import asyncio
import contextlib
import os
import signal
import sys
from pathlib import Path
from typing import NamedTuple

from tests.support.loopback.waiting import until

ROOT = Path(__file__).parents[3]
INHERITED = ("PATH", "LANG", "LD_LIBRARY_PATH", "TMPDIR", "PYTHONPYCACHEPREFIX")


class Usage(NamedTuple):
    """CPU is user and system time of all threads, in steps of 10 ms."""

    cpu_seconds: float
    rss_bytes: int


class BotProcess:
    """The real bot, or with `kind="floor"` the floor. It can be started again and again on one folder.

    The folder is its home and working directory, and holds its database and log. It inherits no settings:
    pass them in `env`. `prepare` names a "module:function" to call in the child before the bot starts.
    """

    def __init__(self, discord, folder, kind="bot", *, env=None, prepare=None, command="run"):
        self.folder = Path(folder).absolute()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = self.folder / "upcard.db"
        self.log_path = self.folder / f"{kind}.log"
        self._ready = self.folder / f"{kind}.ready"
        self._arguments = [kind, discord.url, "--ready-file", self._ready, "--command", command]
        if prepare:
            self._arguments += ["--prepare", prepare]
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "HOME": str(self.folder),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
            "DISCORD_TOKEN": discord.token,
            "DATABASE_PATH": str(self.database),
            "BACKUP_DAYS": "0",
            **(env or {}),
        }
        self._process = None
        self._session = None

    async def __aenter__(self):
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def exit_code(self):
        """None while it runs; minus the signal's number if one ended it."""
        return self._process.returncode

    @property
    def running(self):
        return self._process is not None and self.exit_code is None

    @property
    def log(self):
        """The stdout and stderr of every run so far."""
        return self.log_path.read_text(errors="replace")

    async def start(self, *, wait=True):
        assert not self.running, "already running"
        await self.kill()
        self._ready.unlink(missing_ok=True)
        self._process = await self._spawn()
        self._session = self.pid
        if wait:
            await self.ready()

    async def _spawn(self):
        with self.log_path.open("ab") as log:
            return await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.support.loopback.child", *self._arguments, "--tied"),
                cwd=self.folder,
                env=self.env,
                stdin=asyncio.subprocess.PIPE,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def ready(self, within=60):
        """Wait until every shard is ready. Fails with the end of the log if that does not happen."""
        with contextlib.suppress(TimeoutError):
            await until(lambda: self._ready.exists() or not self.running, within)
        if not (self.running and self._ready.exists()):
            raise RuntimeError(f"not ready, exit code {self.exit_code}:\n{self.log[-4000:]}")

    async def wait(self, within=30):
        """Wait for it to end, and return the exit code."""
        return await asyncio.wait_for(self._process.wait(), within)

    async def terminate(self, within=30, *, by=signal.SIGTERM):
        """Returns the exit code."""
        self._process.send_signal(by)
        return await self.wait(within)

    async def kill(self, *, children=True):
        """kill -9. Without `children`, its workers are left to notice for themselves."""
        if self.running:
            _kill(self.pid)
            await self.wait()
        if children:
            for pid in self.children():
                _kill(pid)
            self._session = None

    def children(self):
        """The ids of the live processes that it started, orphans included."""
        if self._session is None or (not self.running and _stat(self.pid)):
            return []  # Its id may be another process's by now.
        pids = (int(path.name) for path in Path("/proc").iterdir() if path.name.isdigit())
        stats = ((pid, _stat(pid)) for pid in pids if pid != self.pid)
        return [pid for pid, stat in stats if stat and int(stat[3]) == self._session and stat[0] != "Z"]

    def usage(self):
        """The bot's own process."""
        stat = _stat(self.pid)
        assert stat, "not running"
        return _usage([stat], stat[11:13])

    def children_usage(self):
        """Its children together. CPU includes those that have ended."""
        stats = list(filter(None, map(_stat, self.children())))
        ended = (_stat(self.pid) or [])[13:15]
        return _usage(stats, [*ended, *(ticks for stat in stats for ticks in stat[11:15])])


def _kill(pid):
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGKILL)


def _stat(pid):
    """/proc/PID/stat after the name: 0 is the state, 3 the session, 11 to 14 CPU ticks, 21 resident pages."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None


def _usage(stats, ticks):
    pages = sum(int(stat[21]) for stat in stats)
    return Usage(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGE_SIZE"))
