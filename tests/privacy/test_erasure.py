import asyncio
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest

from bot.admin.store import moderation
from bot.economy.store import allowances, gifts
from bot.privacy.store import erasure, server_erasure
from bot.records.store import boards, history
from bot.store import holds, personal, players
from bot.store.actions import Order
from bot.store.db import files
from bot.store.players import Member
from bot.store.settings import Place
from tests.support.rig import ANN, BOB, DAY, GUILD, HERE, ORDER, THERE, chips, refused

ELSEWHERE = Place(2, 20)


def on_disk(rig):
    return b"".join(path.read_bytes() for path in rig.path.parent.iterdir())


def traces(rig, member):
    held = on_disk(rig)
    forms = {"name": member.name.encode(), "digits": b"%d" % member.user, "id": member.user.to_bytes(8)}
    return {form for form, written in forms.items() if written in held}


async def live_a_little(rig):
    await rig.bet(place=THERE)
    await rig.clock.run_for(600)
    await rig.write(gifts.give, ANN, BOB, chips(5))
    await rig.write(allowances.claim_daily, ANN)
    await rig.write(moderation.grant, Order(BOB, f"for {ANN.name}"), ANN, chips(5))
    await rig.write(moderation.grant, Order(ANN), BOB, chips(5))
    await rig.bet()
    await rig.move()


async def test_after_a_deletion_only_an_expiring_hold_knows_the_player(rig):
    await live_a_little(rig)
    assert traces(rig, ANN) == {"name", "digits", "id"}
    await rig.casino.deletions.erase([GUILD], ANN.user)
    assert traces(rig, ANN) == {"id"}
    assert rig.sql("SELECT count(*) FROM rounds") == [(2,)]
    assert await rig.balance(BOB) == 1010
    rig.casino.retention.start(lambda: [GUILD])
    await rig.clock.settle()
    await rig.clock.run_for(30 * DAY)
    assert traces(rig, ANN) == set()


async def test_no_copy_of_a_name_stays_in_pages_that_were_rearranged(rig):
    random = Random(1)
    crowd = [Member(random.getrandbits(58) | 1 << 58, f"<member {n}>") for n in range(600)]
    for round_ in range(3):
        grants = (rig.write(moderation.grant, ORDER, member, chips(90_000**round_)) for member in crowd)
        await asyncio.gather(*grants)
    gone = crowd[::2]
    await asyncio.gather(*(rig.write(erasure.erase_player, member.user) for member in gone[1:]))
    await rig.casino.deletions.erase([GUILD], gone[0].user)
    held = on_disk(rig)
    assert [member.name for member in gone if member.name.encode() in held] == []
    assert rig.sql("SELECT count(*) FROM players") == [(300,)]


async def test_the_log_is_emptied_later_if_a_long_read_is_in_the_way(rig):
    await live_a_little(rig)
    with closing(files.connect_read_only(rig.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        await rig.casino.deletions.erase([GUILD], ANN.user)
    await rig.clock.run_for(60)
    assert traces(rig, ANN) == {"id"}


async def test_a_table_forgets_a_player_whose_deletion_a_crash_cut_short(rig):
    await live_a_little(rig)
    await rig.write(erasure.erase_player, ANN.user)
    await rig.restart()
    assert rig.saved().sitters == ()
    assert rig.saved().deal.players[0][:2] == (None, None)


async def test_deletion_waits_for_stakes(rig):
    await rig.bet()
    with refused(personal.NoErasure.STAKE_ON_TABLE):
        await rig.casino.deletions.erase([GUILD], ANN.user)
    assert rig.state().playing(ANN.user)


async def test_deletion_is_no_way_round_a_break_a_wait_or_the_starting_chips(rig):
    await live_a_little(rig)
    await rig.casino.orders.take_break(GUILD, None, ANN.user, DAY)
    await rig.casino.deletions.erase([GUILD], ANN.user)
    with refused(holds.Held.ON_BREAK):
        await rig.bet()
    with refused(allowances.NoAllowance.DAILY_CLAIMED):
        await rig.write(allowances.claim_daily, ANN)
    await rig.clock.run_for(30 * DAY - 1)
    assert await rig.balance() == 0
    await rig.clock.run_for(1)
    assert await rig.balance() == 1000


def tables_with_rows(rig):
    names = [name for (name,) in rig.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")]
    return {name for name in names if rig.sql(f"SELECT 1 FROM {name} LIMIT 1")}


async def test_a_removed_server_settles_and_goes_after_30_days(rig):
    await live_a_little(rig)
    await rig.casino.orders.ban(GUILD, None, ORDER, BOB, admin=True)
    await rig.bet(place=THERE)
    await rig.casino.retention.removed(GUILD)
    assert rig.sql("SELECT * FROM stakes") == []
    await rig.restart()
    rig.casino.retention.start(list)
    await rig.clock.settle()
    await rig.clock.run_for(30 * DAY - 1)
    assert await rig.casino.store.read(GUILD, players.find, ANN.user)
    await rig.clock.run_for(1)
    assert tables_with_rows(rig) == {"rule_books", "odds", "last_working"}
    assert traces(rig, ANN) == traces(rig, BOB) == set()


async def test_a_server_that_is_back_or_in_an_outage_keeps_its_data(rig):
    await rig.bet()
    await rig.bet(place=ELSEWHERE)
    here = [ELSEWHERE.guild]
    rig.casino.retention.start(lambda: here)
    await rig.clock.settle()
    await rig.clock.run_for(29 * DAY)
    here.append(GUILD)
    await rig.clock.run_for(60 * DAY)
    assert (await rig.balance(), await rig.balance(guild=ELSEWHERE.guild)) == (1100, 1100)


async def test_a_second_removal_counts_afresh_though_the_return_was_missed(rig):
    await rig.bet()
    await rig.casino.retention.removed(GUILD)
    await rig.clock.run_for(20 * DAY)
    await rig.casino.retention.removed(GUILD)
    rig.casino.retention.start(list)
    await rig.clock.settle()
    await rig.clock.run_for(29 * DAY)
    assert await rig.balance() == 1100


async def test_a_table_does_not_outlive_its_deleted_server_in_memory(rig):
    await rig.bet()
    await rig.casino.retention.removed(GUILD)
    rig.audience.behind.add(HERE.channel)
    rig.clock.time += 30 * DAY
    rig.casino.retention.start(list)
    await rig.clock.settle()
    await rig.bet(BOB, place=ELSEWHERE)
    await rig.bet()
    assert rig.state() == rig.saved()
    assert rig.state().account != rig.state(ELSEWHERE).account


async def begin_deleting(rig, monkeypatch):
    monkeypatch.setattr(server_erasure, "STEP", 2)
    await live_a_little(rig)
    await rig.casino.orders.ban(GUILD, None, ORDER, BOB, admin=True)
    await rig.bet(place=ELSEWHERE)
    await rig.casino.retention.removed(GUILD)
    await rig.clock.run_for(30 * DAY)
    assert await rig.database.write(lambda db: server_erasure.begin(db, GUILD, rig.clock.time))
    rig.tables.evict(GUILD)


def row_count(rig):
    return sum(rig.sql(f"SELECT count(*) FROM {name}")[0][0] for name in tables_with_rows(rig))


async def test_a_server_goes_in_small_steps_and_the_audit_passes_between_them(rig, monkeypatch):
    await begin_deleting(rig, monkeypatch)
    counts = [row_count(rig)]
    while await rig.database.write(lambda db: server_erasure.carry_on(db, GUILD)):
        assert rig.mismatches() == []
        counts.append(row_count(rig))
    assert max(before - after for before, after in pairwise(counts)) == 2
    assert rig.sql("SELECT DISTINCT guild FROM accounts") == [(ELSEWHERE.guild,)]
    assert await rig.balance(guild=ELSEWHERE.guild) == 1100


@pytest.mark.parametrize("steps", [0, 9, 20])
async def test_a_server_that_is_back_during_its_deletion_starts_empty_and_keeps_that(rig, monkeypatch, steps):
    await begin_deleting(rig, monkeypatch)
    for _ in range(steps):
        assert await rig.database.write(lambda db: server_erasure.carry_on(db, GUILD))
    await rig.casino.retention.returned(GUILD)
    assert await rig.casino.store.read(GUILD, history.find, 1) is None
    assert await rig.casino.store.read(GUILD, boards.page, boards.Board(), 0) == ([], False)
    await rig.bet(BOB)
    await rig.move(member=BOB)
    await rig.bet(ANN, 50, THERE)
    await rig.restart()
    rig.casino.retention.start(lambda: [GUILD, ELSEWHERE.guild])
    await rig.clock.settle()
    await rig.move(place=THERE)

    assert rig.sql("SELECT guild, erased_through FROM servers") == [(GUILD, None), (ELSEWHERE.guild, None)]
    standings, _ = await rig.casino.store.read(GUILD, boards.page, boards.Board(boards.By.PROFIT), 0)
    assert [(each.name, each.value) for each in standings] == [(BOB.name, 100_00), (ANN.name, 50_00)]
    assert rig.sql("SELECT number FROM rounds WHERE guild = ?", GUILD) == [(1,), (2,)]


async def test_deleting_a_player_wakes_only_their_own_tables(rig):
    await live_a_little(rig)
    await rig.bet(BOB, place=Place(GUILD, 12))
    await rig.clock.run_for(3600)
    await rig.casino.deletions.erase([GUILD], ANN.user)
    assert rig.sql("SELECT channel FROM tables WHERE awake") == [(HERE.channel,), (THERE.channel,)]
    assert len(rig.tables) == 2


async def test_a_long_history_is_deleted_in_steps(rig, monkeypatch):
    monkeypatch.setattr("bot.records.store.personal._PLAYS_AT_ONCE", 1)
    await live_a_little(rig)
    assert [await rig.write(erasure.shorten_history, ANN.user) for _ in range(2)] == [True, False]
    assert rig.sql("SELECT nth FROM plays") == [(2,)]


@pytest.mark.parametrize("step", ["server_erasure.expire", "erasure.rewrite_personal"])
async def test_the_sweep_comes_round_again_after_any_error(rig, monkeypatch, caplog, step):
    await live_a_little(rig)
    await rig.casino.retention.removed(GUILD)
    with monkeypatch.context() as patch:
        patch.setattr(f"bot.privacy.store.{step}", lambda *_: 1 / 0)
        rig.casino.retention.start(list)
        await rig.clock.settle()
    assert [record.exc_info[0] for record in caplog.records if record.exc_info] == [ZeroDivisionError]
    caplog.clear()
    await rig.clock.run_for(31 * DAY)
    assert traces(rig, ANN) == set()
