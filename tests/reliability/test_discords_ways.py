"""What Discord does that its tidier stand-ins do not: its own order, slow calls, and kinds of thread."""

import asyncio

import pytest

from tests.reliability.entrants import sign_up_in
from tests.support.process.room import told
from tests.support.process.sight import table_in

SYNC = "PUT /applications/*/commands"


@pytest.fixture
def admin(closed_room):
    return closed_room.discord.create_member(closed_room.guild, "Admin", admin=True)


async def test_commands_that_come_back_in_another_order_are_not_sent_again(room):
    await room.terminate()
    for command in room.discord.commands.lists[None]:
        if all(option["type"] in (1, 2) for option in command.get("options", ())):
            command.get("options", []).reverse()
    await room.bot.start()
    assert room.traffic.count(SYNC) == 1


@pytest.mark.parametrize("hook", ["impatient"])
async def test_the_bot_plays_while_a_slow_sync_goes_on_and_tries_a_failed_one_again(room):
    await room.terminate()
    room.discord.commands.lists[None].pop()
    held, _ = room.faults.hold(SYNC, count=1), room.faults.fail(SYNC, 503, count=1)
    await room.bot.start()
    await room.deal()
    await asyncio.sleep(1)  # longer than any other call may take
    assert "Could not send the commands" not in room.bot.log
    held.release()
    await room.logged("Could not send the commands")
    await room.skip_until(lambda: room.bot.log.count("Synced") == 2, 10)


@pytest.mark.parametrize("command", ["privacy export", "strategy", "casino export"])
async def test_a_file_arrives_on_a_slow_uplink(room, admin, command):
    await room.discord.slash(admin, room.channel, command).reply(20)  # so that the next is ready at once
    room.discord.limits.acknowledge_seconds, room.discord.limits.upload_seconds = 2, 2
    reply = await room.discord.slash(admin, room.channel, command).reply(20)
    assert reply.files


async def test_a_tournaments_threads_open_in_an_announcement_channel_and_its_message_moves_below_them(
    room, admin
):
    discord = room.discord
    news = discord.create_channel(room.guild, news=True)
    await discord.slash(admin, news, "tournament start")
    message, join = sign_up_in(news)
    for number in range(8):
        await discord.click(discord.create_member(room.guild, f"P{number}"), message, join)
    await discord.click(admin, message, join.replace("join", "start-now"))
    await room.until(lambda: len(news.notices) == 2)
    await room.skip_until(lambda: [each.id > news.notices[-1] for each in news.messages()] == [True], 2)
    assert "Stage 1" in news.messages()[0].text


async def test_a_full_table_opens_a_thread_in_an_announcement_channel(room):
    news = room.discord.create_channel(room.guild, news=True)
    for number in range(8):
        await room.discord.slash(room.discord.create_member(room.guild, f"P{number}"), news, "blackjack")
    await room.until(lambda: news.notices and table_in(room.guild.channels[news.notices[0]]))


async def test_a_private_thread_needs_the_bot_in_it_before_a_tournament_or_a_seasons_end(room, admin):
    thread = room.discord.create_thread(room.channel, private=True)
    for command in ("tournament start", "casino end-season", "casino check"):
        assert "Mention the bot" in await told(room.discord.slash(admin, thread, command))
    await room.deal(thread)  # an ordinary table needs only the tokens of its clicks
    room.discord.add_bot_to(thread)
    await room.discord.slash(admin, thread, "tournament start")
    assert sign_up_in(thread)[1]


async def test_an_archived_private_thread_that_the_bot_is_in_takes_entries(room, admin):
    room.discord.add_bot_to(thread := room.discord.create_thread(room.channel, private=True))
    message = await room.discord.slash(admin, thread, "tournament start", **{"starts-in": "2d"}).reply()
    room.discord.archive(thread)
    answer = await told(room.discord.click(room.ana, message, message.custom_id("Join"), force=True))
    assert "Mention the bot" not in answer
