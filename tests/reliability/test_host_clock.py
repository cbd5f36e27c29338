"""The host's clock is stepped, and nothing follows it."""

import re
import time

import pytest

from bot.runtime.limits import FLOOD_COUNT, FLOOD_SECONDS
from tests.support.process.hooks import HOST_CLOCK_FILE
from tests.support.process.room import told

DAY = 86400
WARNING = "This host's clock is"


@pytest.fixture
def hook(folder):
    (folder / HOST_CLOCK_FILE).write_text("0")
    return "with_host_clock"


def set_host_clock(room, seconds):
    (room.bot.folder / HOST_CLOCK_FILE).write_text(str(seconds))


async def test_moves_and_ordinary_use_go_on_after_a_step_back(room):
    table = await room.deal()
    for step in (5, 10, 15):
        await room.press("hit", table)
        await room.caught_up()
        set_host_clock(room, -step)
        await room.pause()
    assert room.cards() == 5
    for step in (120, 240):
        await room.skip(FLOOD_SECONDS)
        set_host_clock(room, -step)
        for _ in range(FLOOD_COUNT - 1):
            assert "in hand" in await told(room.discord.slash(room.ana, room.channel, "balance"))
    assert room.bot.log.count(WARNING) == 1


async def test_a_start_a_year_ahead_deletes_nothing_and_locks_no_daily(room):
    bo = room.discord.create_member(room.guild, "Bo")
    asked = await room.discord.slash(bo, room.channel, "break", duration="30 days").reply()
    await room.discord.click(bo, asked, asked.custom_id("Start my break"))
    other = room.discord.create_guild()
    await told(
        room.discord.slash(room.discord.create_member(other), room.discord.create_channel(other), "daily")
    )
    room.discord.remove_guild(other)
    await room.logged("Removed from server")
    await room.terminate()

    set_host_clock(room, 365 * DAY)
    await room.bot.start()
    paid = await told(room.discord.slash(room.ana, room.channel, "daily"))
    countdown = re.search(r"<t:(\d+):R>", (await room.deal()).text)
    assert "on a break" in await told(room.discord.slash(bo, room.channel, "blackjack"))
    await room.terminate()
    assert int(re.search(r"<t:(\d+)", paid)[1]) < time.time() + DAY + 1
    assert int(countdown[1]) < time.time() + 300
    assert room.read(lambda truth: truth.one("SELECT count(*) FROM players WHERE guild = ?", other.id)) == 1
    assert room.bot.log.count(WARNING) == 1
