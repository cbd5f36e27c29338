"""The order in which queued clicks are answered, and which are shed."""

import asyncio
from contextlib import ExitStack
from itertools import pairwise
from statistics import mode

import pytest

from bot.tables import ids
from bot.tables.message.presses import PressesInPlay
from bot.tables.state import ALONE_SECONDS
from bot.tables.table import MAX_EXTENSIONS
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions import intake
from tests.support.rig import ANN, BOB, GUILD, HERE

BUSY, OTHER = 2, 3


class Gateway:
    def __init__(self, rig):
        self.rig, self.started, self.refused = rig, [], []
        self.queue = intake.IntakeQueue(
            rig.casino.store,
            self._parse,
            PressesInPlay(rig.tables, ids.OF_PLAY),
            RequestPacer(),
            lambda: None,
        )
        self.unanswered = None
        """If it is an ExitStack, each answer lasts until it is closed."""

    def _parse(self, event):
        with ExitStack() as brief:
            has_room = (self.unanswered or brief).enter_context(self.queue.answering(int(event["guild_id"])))
            (self.started if has_room else self.refused).append(event["id"])

    async def burst(self, *events):
        """Delivers them behind others, and returns the ids of those that were started, in order."""
        for event in flood(intake.AT_ONCE, OTHER):
            self.queue.receive(event)
        self.started.clear()
        for event in events:
            self.queue.receive(event)
        await self.rig.clock.settle()
        return self.started


def click(id, server, member=BOB, channel=99):
    user = {"id": str(member.user)}
    where = {"guild_id": str(server), "channel_id": str(channel)}
    return {"id": id, **where, "member": {"user": user}, "data": {"custom_id": "bet"}}


def flood(count, server=BUSY):
    return [click(nth, server) for nth in range(count)]


@pytest.fixture
def gateway(rig):
    return Gateway(rig)


async def test_a_click_starts_at_once_unless_there_is_a_backlog(gateway):
    for nth in range(100):
        gateway.queue.receive(click(nth, BUSY))
        assert gateway.started[-1] == nth
        await asyncio.sleep(0)


async def test_slow_answers_are_bounded_and_a_quiet_server_still_has_room(gateway, monkeypatch):
    monkeypatch.setattr(intake, "MAX_WAIT", 60)
    monkeypatch.setattr(intake, "OVERLOAD_WAIT", 60)
    with ExitStack() as gateway.unanswered:
        assert len(await gateway.burst(*flood(1000))) == intake.MAX_ANSWERING - intake.AT_ONCE
        assert len(gateway.refused) == intake.MAX_REFUSING
        gateway.queue.receive(click("quiet", GUILD))
        assert gateway.started[-1] == "quiet"
    gateway.unanswered = None
    await asyncio.sleep(0)
    assert await gateway.burst(*flood(50)) == list(range(50))


async def test_a_small_batch_keeps_its_order(gateway):
    assert await gateway.burst(*flood(intake.AT_ONCE)) == list(range(intake.AT_ONCE))


async def test_a_hand_in_play_goes_before_earlier_clicks_of_its_server(rig, gateway):
    await rig.bet()
    move, onlooker = click("move", GUILD, ANN, HERE.channel), click("bet", GUILD, BOB, HERE.channel)
    started = await gateway.burst(onlooker, *flood(5, GUILD), move, *flood(20))
    assert started[0] == "move"
    assert len(started) == 27


async def test_a_quiet_server_does_not_wait_for_a_flood(gateway):
    started = await gateway.burst(*flood(500), click("quiet", GUILD))
    assert started.index("quiet") == 1
    assert [each for each in started if each != "quiet"] == list(range(500))


async def test_a_full_queue_sheds_from_the_busiest_server(gateway, monkeypatch, caplog):
    monkeypatch.setattr(intake, "MAX_WAITING", 50)
    monkeypatch.setattr(intake, "OVERLOAD_WAIT", 60)
    started = await gateway.burst(click("early", GUILD), *flood(200), click("late", GUILD))
    assert len(started) == 50
    assert {"early", "late", 199} <= set(started)
    assert caplog.text.count("some go unanswered") == 1


async def test_a_player_whose_click_was_shed_gets_their_time_again(rig, gateway, monkeypatch):
    monkeypatch.setattr(intake, "MAX_WAIT", -1)
    await rig.bet()
    assert await gateway.burst(click("move", GUILD, ANN, HERE.channel), *flood(20)) == []
    await rig.clock.run_for(ALONE_SECONDS * 1.5)
    assert rig.state().live
    await rig.clock.run_for(ALONE_SECONDS)
    assert not rig.state().live


@pytest.mark.parametrize(
    ("data", "shed"),
    [({"name": "balance"}, True), ({"custom_id": "history:1"}, True), ({"custom_id": "bet"}, False)],
)
async def test_only_a_shed_press_of_the_tables_own_buttons_gets_more_time(
    rig, gateway, monkeypatch, data, shed
):
    monkeypatch.setattr(intake, "MAX_WAIT", -1 if shed else 60)
    await rig.bet()
    started = await gateway.burst(click("own", GUILD, ANN, HERE.channel) | {"data": data}, *flood(20))
    assert ("own" in started) != shed
    await rig.clock.run_for(ALONE_SECONDS)
    assert not rig.state().live


async def test_shed_clicks_do_not_hold_a_table_for_ever(rig):
    await rig.bet()
    table = rig.tables.in_memory(HERE.channel)
    for _ in range(MAX_EXTENSIONS + 1):
        assert table.note_unheard(ANN.user)
        await rig.clock.run_for(ALONE_SECONDS)
    assert not rig.state().live
    assert not rig.state().sitters[0].away


@pytest.mark.parametrize(("quiet_lasts", "step"), [(0, intake.AT_ONCE), (60, intake.BESIDE_QUIET)])
async def test_a_flood_starts_in_smaller_steps_beside_a_quiet_server(gateway, monkeypatch, quiet_lasts, step):
    monkeypatch.setattr(intake, "_QUIET_LASTS", quiet_lasts)
    bursting = asyncio.create_task(gateway.burst(*flood(200), click("quiet", GUILD)))
    counts = set()
    while not bursting.done():
        await asyncio.sleep(0)
        counts.add(len(gateway.started))
    assert mode(after - before for before, after in pairwise(sorted(counts))) == step
    assert len(await bursting) == 201


async def test_a_servers_newer_clicks_do_not_pass_its_older_ones_as_it_becomes_quiet(gateway):
    with ExitStack() as answers:
        for _ in range(intake.BUSY_SERVER):
            answers.enter_context(gateway.queue.answering(BUSY))
        gateway.queue.receive(click("older", BUSY))
    gateway.queue.receive(click("newer", BUSY))
    await gateway.rig.clock.settle()
    assert gateway.started == ["older", "newer"]
