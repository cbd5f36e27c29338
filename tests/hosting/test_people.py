"""`upcard privacy`, `upcard servers`, and the code of an unexpected error."""

import asyncio
import json
import re

import pytest

from bot.store import players
from tests.support.process.room import told


@pytest.fixture
def command(upcard, room, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", str(room.bot.database))
    return lambda *words: asyncio.to_thread(upcard, *map(str, words))


async def test_the_export_is_the_one_that_the_member_gets(room, command):
    await room.press("stand", await room.deal())
    await room.caught_up()
    sent = await room.discord.slash(room.ana, room.channel, "privacy export").reply(20)
    await room.until(lambda: sent.files)
    printed = await command("privacy", "export", f" <@{room.ana.id}> ")
    assert json.loads(printed.stdout) == json.loads(sent.files["upcard.json"])


@pytest.mark.parametrize("verb", ["export", "delete"])
async def test_a_wrong_id_gets_a_message(room, command, verb):
    for typed, words in (
        ("ana", "not a Discord user's id"),
        ("9" * 19, "not a Discord"),
        ("5", "Nothing is"),
    ):
        result = await command("privacy", verb, typed)
        assert (result.exit_code, words in result.stderr, result.stdout) == (1, True, "")


@pytest.mark.parametrize("in_a_hand", [False, True])
async def test_a_deletion_needs_the_bot_stopped_and_waits_for_a_hand(room, command, in_a_hand):
    table = await room.deal()
    if not in_a_hand:
        await room.press("stand", table)
        await room.caught_up()
    assert "The bot is running" in (await command("privacy", "delete", room.ana.id)).stderr
    await room.terminate()
    result = await command("privacy", "delete", room.ana.id)
    assert ("Start the bot" if in_a_hand else "Deleted the data") in result.stdout
    await room.bot.start()
    if in_a_hand:
        await room.skip_until(lambda: "Finished deleting" in room.bot.log, 60)
    await room.until(lambda: "Ana" not in room.channel.messages()[-1].text)
    assert "Ana" not in (await command("privacy", "export", room.ana.id)).stdout
    assert "0 in hand" in (await told(room.discord.slash(room.ana, room.channel, "balance"))).replace("*", "")


async def test_servers_are_listed_with_their_players_and_recent_rounds(room, command):
    await room.press("stand", await room.deal())
    await room.caught_up()
    quiet = room.discord.create_guild()
    await told(
        room.discord.slash(room.discord.create_member(quiet), room.discord.create_channel(quiet), "daily")
    )
    lines = (await command("servers")).stdout.splitlines()[1:]
    assert [line.split() for line in lines] == [[str(room.guild.id), "1", "1"], [str(quiet.id), "1", "0"]]


async def test_an_unexpected_error_shows_a_code_that_is_in_the_log(club, ana, monkeypatch, caplog):
    monkeypatch.setattr(players, "look_up", None)
    (code,) = re.findall(r"code `(\w{6})`", (await ana.slash("balance")).text)
    assert [record.levelname for record in caplog.records if code in record.message] == ["ERROR"]
    caplog.clear()
