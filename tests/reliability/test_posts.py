"""Posts that must arrive, whatever fails in between, and only once if the bot can tell."""

import sqlite3
from contextlib import closing

import pytest
from discord import Permissions

from bot.ui.post_sender import NONCE_SECONDS, STUCK_WAIT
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


@pytest.mark.parametrize(
    ("seconds", "reads_history", "copies"),
    [(1, False, 1), (NONCE_SECONDS, True, 1), (NONCE_SECONDS, False, 2)],
)
async def test_a_post_that_arrived_just_before_a_kill_is_repeated_only_if_the_bot_cannot_tell(
    room, admin, seconds, reads_history, copies
):
    room.faults.delay(BOT_POST, 600, applied=True, count=1)
    await end_season(room, admin)
    await room.until(lambda: posted(room))
    await room.bot.kill()
    reading = Permissions(read_message_history=reads_history).value
    room.discord.create_role(room.guild, permissions=reading, held_by_bot=True)
    if seconds == NONCE_SECONDS:
        room.discord.world.nonce_seconds = 0
        with closing(sqlite3.connect(room.bot.database)) as db, db:
            db.execute("UPDATE posts SET doubt_since = doubt_since - ?", (seconds,))
    await room.bot.start()
    await room.until(lambda: not stored(room))
    assert posted(room) == copies


async def test_a_post_that_arrived_and_was_deleted_is_not_sent_again(room, admin):
    room.faults.delay(BOT_POST, 600, applied=True, count=1)
    await end_season(room, admin)
    await room.until(lambda: posted(room))
    await room.bot.kill()
    room.discord.delete_message(room.channel.messages()[-1])
    await room.bot.start()
    await room.until(lambda: not stored(room))
    assert posted(room) == 0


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
    fault = room.faults.fail(BOT_POST, 501)  # which, like a 502, leaves it unknown whether the post arrived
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


async def test_a_post_outlasts_many_minutes_of_failures_that_leave_it_in_doubt(room, admin):
    fault = room.faults.fail(BOT_POST, 501)
    await end_season(room, admin)
    await room.skip_until(lambda: room.bot.log.count(FAILED) > 12, 60)
    fault.stop()
    await room.skip_until(lambda: not stored(room), 60)
    assert posted(room) == 1


async def test_member_look_ups_that_hang_in_one_server_delay_no_others_recap(room):
    discord, channels = room.discord, []
    for _ in range(2):
        channel = discord.create_channel(guild := discord.create_guild())
        admin = discord.create_member(guild, "Admin", admin=True)
        await discord.slash(admin, channel, "casino scoreboard", channel=channel).reply(20)
        await room.press("stand", await room.deal(channel, admin), admin)
        channels.append(channel)
    await room.terminate()
    with closing(sqlite3.connect(room.bot.database)) as db, db:
        db.execute("UPDATE scores SET profit = 100")  # so that each recap has someone to name
    hanging = room.faults.hold(f"GET /guilds/{channels[0].guild.id}/members/*")
    await room.bot.start()
    await room.skip(7 * 86400)
    await room.until(lambda: any("Weekly recap" in each.text for each in channels[1].messages()))
    assert hanging.hits
    assert not any("Weekly recap" in each.text for each in channels[0].messages())
    hanging.release()
