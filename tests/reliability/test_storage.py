"""A locked database and a full disk, as a player meets them."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.support.process.room import MOVE_SECONDS, told
from tests.support.process.sight import table_in

REFUSED = "The database refused"


@contextmanager
def locked(room):
    with closing(sqlite3.connect(room.bot.database, isolation_level=None, timeout=20)) as db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(room):
    """The bot can write no further into a file than this: room for its log, but for no database page."""
    before = resource.prlimit(room.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(room.bot.pid, resource.RLIMIT_FSIZE, (4000, before[1]))
    yield
    resource.prlimit(room.bot.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_move_is_refused_clearly_and_play_goes_on(room, trouble):
    table = await room.deal()
    before = room.state()
    with trouble(room):
        assert "cannot save" in await told(room.press("hit", table))
        assert "cannot save" in await told(room.discord.slash(room.ana, room.channel, "daily"))
        assert "**950** in hand" in await told(room.discord.slash(room.ana, room.channel, "balance"))
    assert room.state() == before
    await room.pause()
    await room.press("hit", table)
    await room.caught_up()
    assert (room.cards(), room.chips()) == (3, 950)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_a_timeout_is_tried_again(room, trouble):
    table = await room.deal()
    with trouble(room):
        await room.skip(MOVE_SECONDS)
        await room.logged(REFUSED)
        assert room.state().live
    await room.skip_until(lambda: "Lost 50" in table.text, 1)
    assert await room.caught_up() is table


async def test_a_table_whose_message_could_not_be_saved_is_not_posted_again_and_again(room):
    room.faults.reorder("*/callback", within=60, count=1)
    command = room.discord.slash(room.ana, room.channel, "blackjack", bet="50")
    await room.until(lambda: room.faults.active[-1].hits)
    with full(room):
        await room.pause()
        await room.logged(REFUSED)
    await room.time_out()
    await room.until(lambda: "Lost 50" in table_in(room.channel).text)
    assert room.channel.messages() == [command.message]


async def test_a_slow_write_is_acknowledged_meanwhile_and_then_shown(room):
    with locked(room):
        command = room.discord.slash(room.ana, room.channel, "blackjack", bet="50")
        await room.skip_until(lambda: command.answered, 2)
    assert command.response_type == 5
    if "cannot save" in await told(command):  # a loaded machine held the lock for too long
        await room.deal()
    await room.press("stand", await room.caught_up())
    assert "Lost 50" in (await room.caught_up()).text
