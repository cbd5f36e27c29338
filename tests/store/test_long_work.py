"""Reads, long jobs and checkpoints, none of which may hold other work up."""

import asyncio
import sqlite3
import time
from types import SimpleNamespace

import pytest

from bot.economy.store import allowances
from bot.store.db import database
from tests.support.rig import ANN


async def test_a_servers_backlog_of_reads_does_not_hold_another_servers_up(rig):
    order = []
    await asyncio.gather(
        *(rig.casino.store.read(guild, lambda books: order.append(books.guild)) for guild in [1] * 50 + [2])
    )
    assert order.index(2) == 1


async def test_a_click_never_waits_for_more_than_one_step_of_long_work(rig):
    order = []
    steps = [rig.database.write_step(lambda db: order.append("step")) for _ in range(20)]
    await asyncio.gather(*steps, rig.database.write(lambda db: order.append("click")))
    assert order.index("click") <= 1
    assert len(order) == 21


async def test_a_step_rests_briefly_even_after_one_on_another_clock(rig, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(database, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 86400))
        await rig.database.write_step(lambda db: None)
    await rig.database.write(lambda db: None)
    async with asyncio.timeout(30):
        assert await rig.database.write_step(lambda db: "done") == "done"


async def test_the_write_ahead_log_stays_short(rig):
    await rig.database.write(lambda db: db.execute("CREATE TABLE filler (data BLOB)").close())
    for _ in range(400):
        await rig.database.write(lambda db: db.execute("INSERT INTO filler SELECT zeroblob(50000)").close())
    assert rig.path.stat().st_size > 15_000_000
    assert rig.path.with_name("upcard.db-wal").stat().st_size < 4_000_000


async def test_a_first_job_that_fails_harms_none_that_share_its_commit(rig):
    def faulty(books):
        allowances.claim_daily(books, ANN)
        books.db.execute("SELECT * FROM nowhere")

    failed, paid = await asyncio.gather(
        rig.write(faulty), rig.write(allowances.claim_daily, ANN), return_exceptions=True
    )
    assert isinstance(failed, sqlite3.OperationalError)
    assert (paid.amount, await rig.balance()) == (20_000, 1200)


async def test_a_caller_is_released_when_every_task_is_cancelled(tmp_path):
    opened = database.Database(tmp_path / "upcard.db")
    await opened.open()
    before = asyncio.all_tasks()
    commit = opened.submit(lambda db: None)
    for task in asyncio.all_tasks() - before:
        task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await commit
    await opened.close()
