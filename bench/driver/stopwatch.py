"""Timing one interaction to its first answer and to its last edit."""

import asyncio
import os
import signal
import time
from contextlib import suppress
from typing import NamedTuple

from bench import meters

_DEFERRED = (5, 6)
_QUIET_SECONDS = 0.008
_IDLE_CPU_SECONDS = 0.0002
_PATIENCE = 120


class Timing(NamedTuple):
    first_ms: float
    """Until the member sees more than "thinking"."""
    whole_ms: float
    """Until the last edit, such as one that adds a picture."""


class Stopwatch:
    def __init__(self, rig):
        self.shown = []
        """When each message was posted or edited, since the last interaction began."""
        self._pid = rig.process.pid
        rig.discord.watch(self._saw)

    async def end_helper(self):
        """As after an idle minute."""
        for pid in meters.workers(self._pid):
            with suppress(OSError):  # it may end by itself meanwhile
                if meters.rss_mib(pid):  # one that was killed stays listed until the bot needs another
                    os.kill(pid, signal.SIGKILL)
                    await self.quiet()

    async def time(self, send):
        self.shown = []
        asked = await send()
        assert asked.answered, asked
        await self.quiet()
        own = [at - asked.sent_at for at, each in self.shown if each in (asked.message, *asked.followups)]
        first = own[0] if own and asked.response_type in _DEFERRED else asked.latency
        return asked, Timing(1000 * first, 1000 * max([first, *own]))

    async def quiet(self):
        """Waits until neither the bot nor its helper is at work."""
        async with asyncio.timeout(_PATIENCE):
            while True:
                before = meters.cpu_seconds(self._pid)
                await asyncio.sleep(_QUIET_SECONDS)
                if meters.cpu_seconds(self._pid) - before < _IDLE_CPU_SECONDS and not any(
                    map(meters.is_running, [self._pid, *meters.workers(self._pid)])
                ):
                    return

    def _saw(self, message):
        if not message.loading:
            self.shown.append((time.monotonic(), message))
