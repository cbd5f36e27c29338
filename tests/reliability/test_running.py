"""`upcard run`: starting, stopping, and the commands that work beside it."""

import asyncio
import shutil
import signal
import sys

import pytest

from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.process import BotProcess
from tests.support.process.room import CALLBACK, STEERED, told
from tests.support.process.truth import Truth

SYNC = "PUT */commands"


@pytest.mark.parametrize("shards", [2])
async def test_two_shards_each_play_a_table(room):
    guild = room.discord.create_guild(shard=1)
    channel, bo = room.discord.create_channel(guild), room.discord.create_member(guild, "Bo")
    here, there = await room.deal(), await room.deal(channel, bo)
    await asyncio.gather(room.press("stand", here), room.press("stand", there, bo))
    for each in (room.channel, channel):
        assert "Lost 50" in (await room.caught_up(each)).text
    assert [room.discord.gateway.shard_of(each) for each in (room.guild, guild)] == [0, 1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_it_cleanly_and_the_hand_survives(closed_room, number):
    room = closed_room
    forked, room.bot = room.bot, BotProcess(room.discord, room.bot.folder, prepare=STEERED)
    await room.bot.start()
    table = await room.deal()
    room.faults.delay(CALLBACK, 0.3, count=1)
    click = room.press("hit", table)
    await room.until(lambda: room.cards() == 3)
    assert await room.bot.terminate(by=number) == 0
    assert click.answered
    hand, room.bot = room.state().deal, forked
    await room.bot.start()
    assert await room.caught_up() is table
    assert room.state().deal == hand
    await room.press("stand", table)
    assert "Lost 50" in (await room.caught_up()).text


async def test_a_stop_waits_for_an_answer_under_way(room):
    fault = room.faults.fail(CALLBACK, 429, count=1, retry_after=0.5)
    daily = room.discord.slash(room.ana, room.channel, "daily")
    await room.until(lambda: fault.hits)
    await room.terminate()
    assert daily.answered


async def test_a_stop_during_the_start_is_clean(closed_room):
    fault = closed_room.faults.delay("GET /users/@me", 60)
    await closed_room.bot.start(wait=False)
    await closed_room.until(lambda: fault.hits)
    assert await closed_room.bot.terminate() == 0


async def last_words(bot):
    await bot.start(wait=False)
    assert await bot.wait() == 1
    assert "Traceback" not in bot.log
    return bot.log.splitlines()[-1]


@pytest.mark.parametrize(
    ("token", "words"),
    [("", "DISCORD_TOKEN is not set"), ("a.wrong.token", "rejected DISCORD_TOKEN"), ("Bot a.b", "a space")],
)
async def test_a_bad_token_is_a_short_message(closed_room, token, words):
    closed_room.bot.env["DISCORD_TOKEN"] = token
    message = await last_words(closed_room.bot)
    assert words in message
    assert "Reset Token" in message


async def test_a_token_that_is_reset_while_it_runs_is_a_short_message(room):
    await room.deal()
    room.discord.gateway.token = "a.new.token"
    room.discord.gateway.reconnect()
    assert await room.bot.wait() == 1
    assert "rejected DISCORD_TOKEN" in room.bot.log.splitlines()[-1]


@pytest.mark.parametrize(("status", "words"), [(503, "Cannot reach Discord"), (429, "refused to start")])
async def test_a_discord_that_is_down_is_a_short_message(closed_room, status, words):
    closed_room.faults.fail("GET /users/@me", status, retry_after=0.01)
    assert words in await last_words(closed_room.bot)


async def test_a_second_process_on_one_database_is_refused(room, tmp_path):
    table = await room.deal()
    second = ForkedBot(room.discord, tmp_path / "second", env={"DATABASE_PATH": str(room.bot.database)})
    assert "Another Upcard process" in await last_words(second)
    await room.press("stand", table)
    assert "Lost 50" in (await room.caught_up()).text
    assert room.discord.gateway.identifies == 1


@pytest.mark.parametrize("level", ["INFO", "DEBUG"])
async def test_the_log_has_the_invite_link_and_no_token(closed_room, level):
    room = closed_room
    room.bot.env["LOG_LEVEL"] = level
    await room.bot.start()
    table = await room.deal()
    room.faults.fail(CALLBACK, 429, count=1)
    click = await room.press("hit", table)
    room.faults.drop("PATCH *", count=1)
    await room.time_out()
    await room.skip_until(room.shows_truth, 1)
    await room.terminate()
    assert f"authorize?client_id={room.discord.world.app_id}&" in room.bot.log
    assert "permissions=309237697536" in room.bot.log
    assert room.discord.token not in room.bot.log
    assert click.token[:20] not in room.bot.log


async def test_it_asks_for_no_privileged_intent(room):
    assert room.discord.gateway.intents == 1, "servers, and nothing else"


@pytest.mark.parametrize("in_one_server", [False, True])
async def test_commands_are_synced_once(closed_room, in_one_server):
    room = closed_room
    scope = room.guild.id if in_one_server else None
    room.bot.env["DEV_GUILD_ID"] = str(scope or "")
    for _ in range(2):
        await room.bot.start()
        await room.terminate()
    assert (room.traffic.count(SYNC), list(room.discord.commands.lists)) == (1, [scope])
    room.discord.commands.lists[scope][0]["description"] = "An older release's"
    await room.bot.start()
    assert room.traffic.count(SYNC) == 2
    assert "in hand" in await told(room.discord.slash(room.ana, room.channel, "balance"))


async def test_a_dev_server_without_the_bot_is_a_short_message(closed_room):
    closed_room.bot.env["DEV_GUILD_ID"] = "1234567890123456789"
    assert "Invite the bot" in await last_words(closed_room.bot)


async def upcard(room, *arguments):
    command = (sys.executable, "-c", "from bot.cli.main import app; app()", *arguments)
    process = await asyncio.create_subprocess_exec(
        *command, env=room.bot.env, cwd=room.bot.folder, stdout=asyncio.subprocess.PIPE
    )
    output, _ = await process.communicate()
    assert process.returncode == 0
    return output.decode()


async def test_audit_and_backup_work_while_it_plays_and_the_copy_restores(room):
    table = await room.deal()
    tools = asyncio.gather(upcard(room, "audit"), upcard(room, "backup", "copy.db"))
    while not tools.done():
        member = room.discord.create_member(room.guild)
        assert "You get" in await told(room.discord.slash(member, room.channel, "daily"))
        await asyncio.sleep(0.02)
    assert "The books balance" in (await tools)[0]
    with Truth(room.bot.folder / "copy.db") as copy:
        assert copy.mismatches() == []
        assert copy.table(room.channel).deal.number == 1
    await room.terminate()
    for leftover in room.bot.folder.glob("upcard.db-*"):
        leftover.unlink()
    shutil.copy(room.bot.folder / "copy.db", room.bot.database)
    await room.bot.start()
    await room.press("stand", table)
    assert await room.caught_up() is table
    assert "Lost 50" in table.text
