"""A clock that moves only when it is told to."""

import asyncio
import heapq
from itertools import count

from bot.runtime.clock import Clock


class VirtualAlarm:
    def __init__(self, work):
        self.work = work

    def cancel(self):
        self.work = None


class VirtualClock(Clock):
    def __init__(self, time):
        super().__init__(lambda: self.time)
        self.time = time
        self._alarms = []
        self._order = count()

    def after(self, seconds, work):
        alarm = VirtualAlarm(work)
        heapq.heappush(self._alarms, (self.time + seconds, next(self._order), alarm))
        return alarm

    def tick(self, seconds):
        """Sets off the alarms that fall due, without waiting for their work."""
        self.time += seconds
        while self._alarms and self._alarms[0][0] <= self.time:
            if work := heapq.heappop(self._alarms)[2].work:
                self.start(work)

    def until_next_alarm(self):
        while self._alarms and not self._alarms[0][2].work:
            heapq.heappop(self._alarms)
        return self._alarms[0][0] - self.time if self._alarms else float("inf")

    async def settle(self):
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def run_for(self, seconds):
        """Each alarm rings at its own moment, and its work ends before the next."""
        end = self.time + seconds
        await self.settle()
        for _ in range(100_000):
            if self.until_next_alarm() > end - self.time:
                self.time = end
                return
            self.tick(self.until_next_alarm())
            await self.settle()
        raise AssertionError("an alarm rings over and over")
