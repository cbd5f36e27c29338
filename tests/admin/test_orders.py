"""Breaks, bans and season ends reach every table, whatever gets in the way."""

import asyncio

import pytest

from bot.admin.store import configuring, moderation
from bot.competition.store import seasons
from bot.economy.store import allowances
from bot.records.store import boards
from bot.records.store.boards import Board
from bot.records.store.periods import Span
from bot.store import holds, players
from bot.store.books import Closed
from bot.store.players import Member
from bot.tables import table
from tests.support.rig import ANN, BOB, GUILD, HERE, ORDER, THERE, chips, refused
from tests.tables.test_table import cancel_soon

ORDERS = {
    "break": lambda casino: casino.orders.take_break(GUILD, None, BOB.user, 3600),
    "ban": lambda casino: casino.orders.ban(GUILD, None, ORDER, BOB, admin=True),
    "season": lambda casino: casino.seasons.end(HERE, None, ORDER, 1),
}
each_order = pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)


@pytest.fixture
async def waiting(rig):
    """Ann is in a round, and Bob has bet on the next."""
    await rig.bet()
    await rig.bet(BOB)
    await rig.clock.settle()
    assert await rig.balance(BOB) == 900


@each_order
async def test_an_order_is_carried_out_though_its_caller_is_cancelled(rig, waiting, order):
    await cancel_soon(order(rig.casino))
    await rig.clock.settle()
    assert await rig.balance(BOB) == 1000
    assert rig.state().playing(ANN.user)


@each_order
async def test_a_busy_table_neither_refuses_an_order_nor_misses_it(rig, waiting, order, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(table, "MAX_WAITING", 0)
        await order(rig.casino)
    await rig.clock.run_for(1)
    assert await rig.balance(BOB) == 1000


async def test_an_order_that_a_crash_cut_short_is_finished_on_resuming(rig, waiting):
    await rig.write(moderation.ban, ORDER, BOB, admin=True)
    await rig.restart()
    assert await rig.balance(BOB) == 1000


async def test_a_break_lets_a_live_hand_finish_and_cannot_be_shortened(rig):
    await rig.bet()
    until = await rig.casino.orders.take_break(GUILD, None, ANN.user, 7200)
    assert await rig.casino.orders.take_break(GUILD, None, ANN.user, 3600) == until
    await rig.move()
    assert await rig.balance() == 1100
    await rig.clock.run_for(7199)
    with refused(holds.Held.ON_BREAK):
        await rig.bet(place=THERE)
    await rig.clock.run_for(1)
    await rig.bet(place=THERE)


async def test_a_season_with_no_table_ends_though_its_caller_is_cancelled(rig):
    await cancel_soon(ORDERS["season"](rig.casino))
    await rig.clock.settle()
    assert rig.announced() == [(GUILD, HERE.channel, 1)]


async def test_a_season_waits_for_its_last_round(rig):
    await rig.bet()
    await ORDERS["season"](rig.casino)
    await rig.clock.run_for(179)
    assert rig.announced() == []
    with refused(Closed.SEASON_ENDING):
        await rig.write(allowances.claim_daily, BOB)
    await rig.clock.run_for(1)
    assert rig.announced() == [(GUILD, HERE.channel, 1)]
    assert await rig.balance() == 1000
    final = await rig.casino.store.read(GUILD, boards.standing, Board(span=Span.SEASON, season=1), ANN.user)
    assert final.value == 110_000


async def test_a_season_ends_in_steps_across_a_restart(rig):
    count = 2 * seasons.STEP + 10
    await asyncio.gather(
        *(rig.write(moderation.grant, ORDER, Member(n, "x"), chips(n)) for n in range(1, count + 1))
    )
    await rig.write(seasons.begin_ending, ORDER, 1, HERE.channel)
    assert (await rig.write(seasons.carry_on_ending)).more
    with refused(Closed.SEASON_ENDING):
        await rig.write(configuring.set_value, ORDER, "starting_chips", 500)
    await rig.write(players.missed, [count])
    await rig.restart()
    await rig.clock.settle()

    assert rig.announced() == [(GUILD, HERE.channel, 1)]
    assert rig.sql("SELECT worth, count(*) FROM players GROUP BY worth") == [(100_000, count)]
    kept = rig.sql("SELECT worth FROM standings ORDER BY account")
    assert kept == [(100_000 + 100 * n,) for n in range(count - 99, count + 1)], "the richest hundred"
    with refused(seasons.NoSeasonEnd.SEASON_ALREADY_ENDED):
        await ORDERS["season"](rig.casino)
