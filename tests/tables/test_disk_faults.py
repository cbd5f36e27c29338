"""A full disk or a locked database refuses the move, and play goes on afterwards."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.blackjack.round import Move
from bot.runtime.unavailable import Unavailable
from tests.support.rig import refused


@asynccontextmanager
async def locked(rig):
    with rig.locked():
        yield


@asynccontextmanager
async def full(rig):
    # The pages in use have room for a small write, so make each save of a table ask for new ones.
    rig.sql("CREATE TABLE ballast (bytes BLOB)")
    rig.sql(
        "CREATE TRIGGER heavy AFTER UPDATE ON tables BEGIN INSERT INTO ballast SELECT zeroblob(99999); END"
    )
    await rig.on_writer("PRAGMA max_page_count = 1")
    yield
    await rig.on_writer("PRAGMA max_page_count = 1000000")


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_move_is_refused_whole_and_may_be_made_later(rig, trouble):
    await rig.bet()
    await rig.clock.settle()
    before = rig.state()
    async with trouble(rig):
        with refused(Unavailable.STORAGE):
            await rig.move(Move.DOUBLE, once=5)
        assert rig.state() == rig.saved() == before
        assert await rig.balance() == 900
        assert rig.mismatches() == []
    await rig.move(once=5)
    assert await rig.balance() == 1100


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_timeout_is_tried_again(rig, trouble):
    await rig.bet()
    await rig.clock.settle()
    async with trouble(rig):
        await rig.clock.run_for(200)
        assert rig.state().live
        assert rig.state() == rig.saved()
    await rig.clock.run_for(60)
    assert await rig.balance() == 1100
    assert rig.audience.shown[10] == rig.state() == rig.saved()


async def test_a_table_that_cannot_load_keeps_trying_through_refused_clicks(rig):
    await rig.bet()
    await rig.restart(resume=False)
    await rig.on_writer("PRAGMA busy_timeout = 5")
    with rig.locked():
        resuming = asyncio.create_task(rig.casino.resume())
        while not resuming.done():
            with refused(Unavailable.STORAGE):
                await rig.move()
        assert len(rig.tables) == 1
    await rig.clock.run_for(250)
    assert await rig.balance() == 1100


async def test_a_resume_that_cannot_read_is_tried_again(rig):
    await rig.bet()
    await rig.restart(resume=False)
    await rig.database.close()
    await rig.casino.resume()
    await rig.database.open()
    await rig.clock.run_for(210)
    assert await rig.balance() == 1100


async def test_a_helper_that_crashes_at_the_start_only_puts_grading_off(rig, caplog):
    async def crash(*_):
        raise EOFError

    solve, rig.casino.worker.run = rig.casino.worker.run, crash
    await rig.bet()
    await rig.move()
    await rig.casino.resume()
    await rig.clock.settle()
    caplog.clear()
    rig.casino.worker.run = solve
    await rig.clock.run_for(60)
    assert rig.sql("SELECT count(*) FROM rounds WHERE verdicts NOT NULL") == [(1,)]
