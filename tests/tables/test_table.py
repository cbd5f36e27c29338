import asyncio
import gc

import pytest

from bot.admin.store import configuring
from bot.blackjack.round import Move
from bot.runtime.unavailable import AlreadyDone, Unavailable
from bot.store.settings import Place
from bot.tables import table
from bot.tables.seating.betting import NoBet
from bot.tables.state import IDLE_SECONDS
from tests.support.rig import BOB, HERE, ORDER, THERE, refused

ASLEEP = IDLE_SECONDS + table.LINGER_SECONDS


async def test_an_idle_table_leaves_memory_and_loads_again(rig):
    await rig.bet()
    await rig.move()
    last = rig.state().deal
    await rig.clock.run_for(ASLEEP)
    assert len(rig.tables) == 0
    await rig.restart()
    assert len(rig.tables) == 0
    assert (await rig.tables.open(HERE)).state.deal == last
    await rig.bet()
    assert rig.state().deal.round.seats[0].dealt[0] == last.round.shoe[0]


async def test_a_table_stays_until_its_message_has_caught_up(rig):
    await rig.bet()
    rig.audience.behind.add(HERE.channel)
    await rig.clock.run_for(3 * ASLEEP)
    assert len(rig.tables) == 1
    rig.audience.behind.clear()
    await rig.clock.run_for(table.LINGER_SECONDS)
    assert len(rig.tables) == 0


async def test_a_refused_first_bet_leaves_nothing_behind(rig):
    with refused(NoBet.BELOW_MINIMUM):
        await rig.bet(count=1)
    assert len(rig.tables) == 0
    assert rig.sql("SELECT * FROM accounts") == []


async def test_a_flooded_table_refuses_the_excess_and_delays_no_other(rig):
    flood = [rig.tables.table(HERE).apply(lambda _: "done") for _ in range(table.MAX_WAITING + 10)]
    *answers, elsewhere = await asyncio.gather(*flood, rig.bet(BOB, place=THERE), return_exceptions=True)
    assert answers[: table.MAX_WAITING] == ["done"] * table.MAX_WAITING
    assert [answer.reason for answer in answers[table.MAX_WAITING :]] == [Unavailable.BUSY] * 10
    assert elsewhere is None
    await rig.bet()
    assert rig.state().live


async def test_two_tables_at_once_cannot_spend_the_same_chips(rig):
    answers = await asyncio.gather(
        rig.bet(count=600), rig.bet(count=600, place=THERE), return_exceptions=True
    )
    assert answers[0] is None
    assert answers[1].reason == NoBet.BET_UNAFFORDABLE
    assert await rig.balance() == 400


async def test_a_click_delivered_again_after_a_restart_draws_no_card(rig):
    rig.cards = "2s 9h 3d 8c 2h"
    await rig.bet()
    await rig.move(Move.HIT, once=5)
    await rig.restart()
    with pytest.raises(AlreadyDone):
        await rig.move(Move.HIT, once=5)
    assert rig.state().deal.round.seats[0].hands[0].cards == ("2s", "3d", "2h")


async def cancel_soon(work):
    task = asyncio.create_task(work)
    await asyncio.sleep(0)
    task.cancel()
    await asyncio.wait([task])


async def test_memory_learns_of_a_commit_whose_caller_was_cancelled(rig):
    await cancel_soon(rig.bet())
    await rig.clock.settle()
    assert rig.state().live
    assert rig.state() == rig.saved()


async def test_of_what_a_cancelled_caller_never_hears_only_faults_are_logged(rig, caplog):
    await cancel_soon(rig.bet(count=1))
    await cancel_soon(rig.tables.table(HERE).apply(lambda _: 1 / 0))
    await rig.clock.settle()
    gc.collect()
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]
    caplog.clear()


async def test_a_thread_follows_its_channel_after_its_snapshot_is_lost(rig, caplog):
    thread = Place(HERE.guild, 77, HERE.channel)
    await rig.write(configuring.allow_channel, ORDER, HERE.channel)
    await rig.bet(place=thread)
    rig.sql("UPDATE tables SET snapshot = x'00'")
    await rig.restart()
    caplog.clear()
    await rig.bet(place=thread)
    assert rig.state(thread).live
