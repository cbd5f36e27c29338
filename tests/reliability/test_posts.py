"""Posts that must arrive, and must not arrive twice, whatever fails in between."""

import sqlite3
from contextlib import closing

import pytest

from bot.ui.post_sender import DOUBT_SECONDS, STUCK_WAIT
from tests.reliability.entrants import sign_up_in
from tests.support.process.room import BOT_POST

FAILED = "Could not post in channel"


@pytest.fixture
def admin(room):
    return room.discord.create_member(room.guild, "Admin", admin=True)


async def end_season(room, admin):
    preview = await room.discord.slash(admin, room.channel, "casino end-season").reply(20)
    await room.discord.click(
        admin, preview, next(id for id in preview.controls if id.startswith("season-end"))
    )


def posted(room, words="Season 1 is over"):
    return sum(words in each.text for each in room.channel.messages())


def stored(room):
    return room.read(lambda truth: truth.db.execute("SELECT count(*) FROM posts").fetchone()[0])


@pytest.mark.parametrize("status", [500, 503])
async def test_a_seasons_post_outlives_a_failure_and_a_kill(room, admin, status):
    fault = room.faults.fail(BOT_POST, status)
    await end_season(room, admin)
    await room.until(lambda: fault.hits)
    await room.bot.kill()
    fault.stop()
    await room.bot.start()
    await room.skip_until(lambda: not stored(room), 1)
    assert posted(room) == 1


@pytest.mark.parametrize("status", [503, 50013])
async def test_a_post_that_was_turned_down_waits_for_longer_than_its_nonce_lasts(room, admin, status):
    fault = room.faults.fail(BOT_POST, status)
    await end_season(room, admin)
    await room.logged(FAILED)
    await room.skip_until(lambda: room.bot.log.count(FAILED) >= 3, STUCK_WAIT)
    fault.stop()
    await room.skip_until(lambda: not stored(room), STUCK_WAIT)
    assert posted(room) == 1


@pytest.mark.parametrize("seconds", [1, DOUBT_SECONDS])
async def test_a_post_that_arrived_just_before_a_kill_is_not_repeated(room, admin, seconds):
    room.faults.delay(BOT_POST, 600, applied=True, count=1)
    await end_season(room, admin)
    await room.until(lambda: posted(room))
    await room.bot.kill()
    if seconds == DOUBT_SECONDS:
        room.discord.world.nonce_seconds = 0
        with closing(sqlite3.connect(room.bot.database)) as db, db:
            db.execute("UPDATE posts SET doubt_since = doubt_since - ?", (seconds,))
    await room.bot.start()
    await room.until(lambda: not stored(room))
    assert (posted(room), "may not have arrived" in room.bot.log) == (1, seconds == DOUBT_SECONDS)


async def test_a_tournaments_mentions_and_result_outlast_an_outage(room, admin):
    discord = room.discord
    await discord.slash(admin, room.channel, "tournament start")
    message, join = sign_up_in(room.channel)
    for member in (room.ana, admin):
        await discord.click(member, message, join)
    room.faults.fail(BOT_POST, 503, count=1)
    await discord.click(admin, message, join.replace("join", "start-now"))
    await room.skip_until(lambda: posted(room, f"<@{room.ana.id}>"), 1)
    await room.caught_up()
    fault = room.faults.fail(BOT_POST, 503)
    await discord.slash(admin, room.channel, "tournament cancel")
    await room.skip_until(lambda: fault.hits > 10, 60)
    await room.terminate()
    fault.stop()
    await room.bot.start()
    await room.skip_until(lambda: not stored(room) and message.deleted, 60)
    assert [posted(room, words) for words in (f"<@{room.ana.id}>", "🏆 Tournament")] == [1, 1]


async def test_the_loopback_forgets_a_nonce(room):
    world, channel = room.discord.world, room.channel
    with room.discord.backdated(messages=world.nonce_seconds):
        old = world.post(channel, {"content": "hello"}, nonce="1")
    new = world.post(channel, {"content": "hello"}, nonce="1")
    assert old is not new is world.post(channel, {"content": "hello"}, nonce="1")


async def test_the_last_try_of_a_post_in_doubt_comes_just_inside_its_two_minutes(room, admin):
    room.faults.fail(BOT_POST, 501, count=1)
    await end_season(room, admin)
    await room.logged(FAILED)
    fault = room.faults.fail(BOT_POST, 503)
    await room.skip_until(lambda: room.bot.log.count(FAILED) == 7, 1)
    fault.stop()
    await room.skip_until(lambda: not stored(room), 1)
    assert posted(room) == 1
