import asyncio
import sqlite3

import pytest

from bot.economy.store import allowances, gifts
from bot.runtime.unavailable import AlreadyDone, Unavailable
from bot.store.db import database, write_queue
from bot.store.players import Member
from tests.support.rig import ANN, BOB, chips


async def at_once(works):
    return await asyncio.gather(*works, return_exceptions=True)


async def test_fifty_gifts_at_once_make_no_chip(rig):
    friends = [Member(n, "Friend") for n in range(100, 150)]
    answers = await at_once(rig.write(gifts.give, ANN, friend, chips(30)) for friend in friends)
    assert answers[:33] == [3000] * 33
    assert {answer.reason for answer in answers[33:]} == {gifts.NoGift.GIFT_UNAFFORDABLE}
    assert await rig.balance() == 10
    assert sum([await rig.balance(member) for member in (ANN, *friends)]) == 51 * 1000


async def test_two_dailies_at_once_or_across_a_restart_pay_once(rig):
    await at_once(rig.write(allowances.claim_daily, ANN) for _ in range(2))
    await rig.restart()
    await at_once([rig.write(allowances.claim_daily, ANN)])
    assert await rig.balance() == 1200


@pytest.mark.parametrize("statement", ["SELECT * FROM nowhere", "UPDATE accounts SET balance = -1"])
async def test_a_faulty_job_is_undone_and_harms_none_that_share_its_commit(rig, statement):
    def faulty(books):
        allowances.claim_daily(books, BOB)
        books.db.execute(statement)

    paid, failed = await at_once([rig.write(allowances.claim_daily, ANN), rig.write(faulty)])
    assert paid.amount == 20_000
    assert isinstance(failed, sqlite3.Error)
    assert (await rig.balance(ANN), await rig.balance(BOB)) == (1200, 1000)


@pytest.mark.parametrize("way", ["read", "write"])
async def test_the_queues_are_bounded(rig, monkeypatch, way):
    monkeypatch.setattr(database, "MAX_WAITING", 150)
    ask = getattr(rig.database, way)
    answers = await at_once(ask(lambda _: "done") for _ in range(160))
    assert answers[:150] == ["done"] * 150
    assert [answer.reason for answer in answers[150:]] == [Unavailable.BUSY] * 10
    assert await ask(lambda _: "done") == "done"


async def test_interactions_are_remembered_for_as_long_as_they_can_come_again(rig, monkeypatch):
    monkeypatch.setattr(write_queue, "_PRUNE_EVERY", 1)
    minute = 60_000 << 22
    for id_ in (minute, 3 * minute, 17 * minute):
        await rig.database.write(lambda _: None, id_)
    assert rig.sql("SELECT id FROM interactions") == [(3 * minute,), (17 * minute,)]
    with pytest.raises(AlreadyDone):
        await rig.database.write(lambda _: None, 3 * minute)


async def test_closing_finishes_the_writes_that_were_taken(rig):
    claim = asyncio.create_task(rig.write(allowances.claim_daily, ANN))
    await asyncio.sleep(0)
    await rig.restart()
    assert (await claim).balance == 120_000
    assert await rig.balance() == 1200
