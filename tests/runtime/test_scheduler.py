"""The one scheduler of timed work."""

import asyncio

import pytest

from bot.runtime.clock import TryAgain
from tests.support.virtual_time import VirtualClock


@pytest.fixture
def clock():
    return VirtualClock(1000)


def noting(clock, runs, *results):
    """A job that notes when it runs, and then gives or raises each result in turn."""

    async def job():
        runs.append(clock.time)
        await asyncio.sleep(0)
        result = results[len(runs) - 1] if len(runs) <= len(results) else None
        if isinstance(result, Exception):
            raise result
        return result

    return job


async def test_a_key_runs_once_at_the_earliest_moment_asked_and_then_when_it_says(clock):
    job = noting(clock, runs := [], 1100)
    for at in (1030, 1010, 1020):
        clock.scheduler.schedule(("owner",), job, at)
    await clock.run_for(1000)
    assert runs == [1010, 1100]


async def test_requests_during_a_run_bring_one_more_run_after_it(clock):
    running, most = [], []

    async def job():
        running.append(None)
        most.append(len(running))
        for _ in range(3 if len(most) == 1 else 0):
            clock.scheduler.schedule(("owner",), job)
            await asyncio.sleep(0)
        running.pop()

    clock.scheduler.schedule(("owner",), job)
    clock.scheduler.schedule(("owner",), job)
    await clock.settle()
    assert most == [1, 1]


async def test_a_failing_job_backs_off_however_often_it_is_asked_for(clock):
    job = noting(clock, runs := [], *[TryAgain()] * 3)
    for _ in range(7):
        clock.scheduler.schedule(("owner",), job)
        await clock.run_for(1)
    assert runs == [1000, 1001, 1003, 1007]


async def test_cancelling_drops_only_the_owners_jobs(clock):
    mine, theirs = [], []
    clock.scheduler.schedule(("me", 1), noting(clock, mine), 1010)
    clock.scheduler.schedule(("them", 1), noting(clock, theirs), 1010)
    clock.scheduler.cancel("me")
    await clock.run_for(20)
    assert (mine, theirs) == ([], [1010])


async def test_work_that_is_run_at_once_is_tried_again_until_it_succeeds(clock, caplog):
    await clock.scheduler.run_now(noting(clock, runs := [], TryAgain(), TryAgain(), 5000))
    assert runs == [1000]
    await clock.run_for(9000)
    assert (runs, caplog.records) == ([1000, 1001, 1003], [])
