"""A tournament below Discord: downtime, removal and the audit."""

import pytest

from bot.tournaments.store import rows, sign_up
from bot.tournaments.store.sign_up import Plan
from tests.support.rig import ANN, BOB, GUILD, HERE, ORDER


@pytest.fixture
async def tournament(rig):
    made = await rig.write(
        lambda books: sign_up.create(books, ORDER, HERE, Plan(buy_in=10_000, prize=500), admin=True)
    )
    for member in (ANN, BOB):
        await rig.write(sign_up.join, made.id, member)
    rig.casino.tournaments.advance(GUILD, made.id)
    await rig.clock.run_for(1)
    return made


@pytest.mark.parametrize(("late", "phase", "balance"), [(890, "playing", 900), (910, "cancelled", 1000)])
async def test_a_start_that_was_missed_by_over_fifteen_minutes_is_cancelled(
    rig, tournament, late, phase, balance
):
    await rig.casino.close()
    rig.clock.time = tournament.starts_at + late
    await rig.start()
    await rig.clock.run_for(1)
    assert (await rig.casino.store.read(GUILD, rows.find, tournament.id)).phase == phase
    assert await rig.balance() == balance


async def test_no_number_of_shed_clicks_gets_a_player_a_refund(rig, tournament):
    await rig.clock.run_for(310)
    table = rig.tables.in_memory(HERE.channel)
    while not table.state.deal:
        assert table.note_unheard(ANN.user)
        await rig.clock.run_for(1.5)
    assert [seat.bet for seat in table.state.deal.round.seats] == [2500, 2500]


@pytest.mark.parametrize("seconds", [0, 310])
async def test_removing_the_bot_gives_the_buy_ins_back(rig, tournament, seconds):
    await rig.clock.run_for(seconds)
    await rig.casino.retention.removed(GUILD)
    await rig.clock.run_for(1)
    assert await rig.balance() == await rig.balance(BOB) == 1000


@pytest.mark.parametrize(
    ("change", "found"),
    [("buy_in = buy_in + 1", "the pool of tournament 1"), ("phase = 'over'", "paid 0 in prizes")],
)
async def test_the_audit_covers_the_pool(rig, tournament, change, found):
    await rig.clock.run_for(310)
    rig.sql(f"UPDATE tournaments SET {change}")
    assert any(found in mismatch for mismatch in rig.mismatches())
    rig.sql("UPDATE tournaments SET buy_in = 10000, phase = 'playing'")
