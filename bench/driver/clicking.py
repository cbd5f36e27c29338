"""The patterns in which clicks arrive. The tables take turns."""

import asyncio
import time

AT_ONCE = 32


async def steady(rig, clicks, tally, rate):
    """At random moments, as from independent players, however slow the answers are."""
    due = time.monotonic()
    gaps = [rig.chance.expovariate(1) for _ in range(clicks)]
    stretch = clicks / rate / sum(gaps)
    async with asyncio.TaskGroup() as group:
        for gap in gaps:
            due += gap * stretch
            await asyncio.sleep(due - time.monotonic())
            tally.lag = max(tally.lag, time.monotonic() - due)
            seat = rig.next_seat()
            if seat.busy:
                tally.held += 1
            else:
                seat.busy = True
                group.create_task(seat.click(tally))


async def apart(rig, clicks, tally, rate):
    """One at a time, with a pause in which the process finishes with each."""
    for _ in range(clicks):
        start = time.monotonic()
        await rig.next_seat().click(tally)
        await asyncio.sleep(max(start + 1 / rate - time.monotonic(), 0.3 / rate))


async def flat_out(rig, clicks, tally):
    """As fast as they are answered."""

    async def click():
        while (seat := rig.next_seat()).busy:
            pass
        await seat.click(tally)

    await share((click() for _ in range(clicks)), min(AT_ONCE, len(rig.seats)))


async def share(jobs, at_once=AT_ONCE):
    async def work():
        for job in jobs:
            await job

    async with asyncio.TaskGroup() as group:
        for _ in range(at_once):
            group.create_task(work())
