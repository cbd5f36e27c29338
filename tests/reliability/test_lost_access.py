"""Tokens, messages, channels and permissions that are gone for good."""

import asyncio

from tests.support.loopback.limits import Limit
from tests.support.process.room import BOT_EDIT, BOT_POST, told
from tests.support.process.sight import tables_in


async def test_an_expired_token_gives_way_to_the_bots_own(room):
    table = await room.deal()
    room.discord.expire_tokens()
    await room.time_out()
    assert await room.caught_up() is table
    assert await room.refusals_after_a_while() == room.traffic.count(code=50027) == 1


async def test_a_token_known_to_be_too_old_is_not_tried(room):
    table = await room.deal()
    room.discord.expire_tokens()
    await room.skip(15 * 60)
    await room.until(lambda: "Lost 50" in table.text)
    assert await room.refusals_after_a_while() == 0


async def test_a_click_on_a_table_over_an_hour_old_brings_a_new_one(room):
    with room.discord.backdated():
        old = await room.deal()
    await room.press("hit", old)
    await room.until(lambda: old.deleted)
    assert await room.caught_up() is not old
    assert (room.cards(), old.edits) == (3, 0)


async def test_a_timeout_on_a_table_over_an_hour_old_brings_a_new_one(room):
    room.discord.limits.old_edit_status = 400
    room.discord.limits.old_edits = Limit(0, 30)
    with room.discord.backdated():
        old = await room.deal()
    await room.time_out()
    await room.until(lambda: old.deleted)
    assert "Lost 50" in (await room.caught_up()).text
    assert await room.refusals_after_a_while() == 0


async def test_many_clicks_on_a_table_over_an_hour_old_bring_one_new_one(room):
    with room.discord.backdated():
        old = await room.deal()
    room.faults.delay("*/callback", 0.1)
    friends = [room.discord.create_member(room.guild, f"P{number}") for number in range(6)]
    await asyncio.gather(*[room.discord.click(friend, old, "bet") for friend in friends])
    await room.until(lambda: len(room.state().sitters) == 7)
    await room.caught_up()
    await room.until(lambda: old.deleted)
    assert len(room.channel.messages()) == 1


async def test_a_deleted_message_comes_back_with_the_result(room):
    room.discord.delete_message(await room.deal())
    await room.time_out()
    assert "Lost 50" in (await room.caught_up()).text
    assert await room.refusals_after_a_while() == 1


async def test_a_message_deleted_under_seven_clicks_comes_back_once(room):
    table, players = await room.seat(7)
    clicks = [room.press("hit", table, player) for player in players]
    room.discord.delete_message(table)
    await asyncio.gather(*clicks)
    await room.until(lambda: len(room.state().deal.round.steps) == 7)
    await room.caught_up()
    await room.terminate()
    assert len(room.channel.messages()) == 1


async def test_a_message_deleted_while_the_bot_is_down_comes_back(room):
    table = await room.deal()
    await room.bot.kill()
    room.discord.delete_message(table)
    await room.bot.start()
    await room.press("stand", await room.caught_up())
    await room.caught_up()
    assert room.chips() == 950


async def test_a_round_in_a_deleted_channel_settles(room):
    other = room.discord.create_channel(room.guild)
    await room.deal()
    room.discord.delete_channel(room.channel)
    await room.time_out()
    await room.logged("Unknown Channel")
    room.discord.deny(other)
    assert await room.refusals_after_a_while() == 1
    assert room.read(lambda truth: truth.one("SELECT count(*) FROM rounds")) == 1


async def test_a_round_in_an_archived_thread_settles_and_is_shown_when_it_reopens(room):
    thread = room.discord.create_thread(room.channel)
    table = await room.deal(thread)
    room.discord.archive(thread)
    await room.time_out(thread)
    await room.logged("Thread is archived")
    room.discord.deny(room.channel)
    await room.pause()
    assert thread.archived
    room.discord.archive(thread, False)
    assert await room.caught_up(thread) is table
    assert await room.refusals_after_a_while() == 1


async def test_a_hand_is_played_out_after_the_permissions_go_but_no_new_bet_is_taken(room):
    table = await room.deal()
    room.discord.deny(room.channel, "view_channel")
    await room.press("stand", table)
    await room.caught_up()
    await room.pause()
    assert "nothing was bet" in await told(room.discord.click(room.ana, table, "bet"))
    assert (room.chips(), await room.refusals_after_a_while()) == (950, 0)


async def test_a_forbidden_edit_is_not_repeated_until_the_permission_is_back(room):
    other = room.discord.create_channel(room.guild)
    table = await room.deal()
    room.discord.expire_tokens()
    room.discord.deny(room.channel, "embed_links")
    await room.time_out()
    await room.logged("Missing Permissions")
    for _ in range(3):
        room.discord.deny(other)
        assert "over" in await told(room.press("hit", table))
        await room.pause()
    room.discord.deny(room.channel)
    assert await room.caught_up() is table
    assert (room.traffic.count(BOT_EDIT, status=403), room.chips()) == (1, 950)


async def test_a_deleted_message_waits_for_the_permission_to_post(room):
    room.discord.delete_message(await room.deal())
    room.discord.deny(room.channel, "send_messages")
    await room.time_out()
    await room.logged("Missing Permissions")
    await room.skip(60)
    await room.pause()
    assert tables_in(room.channel) == []
    room.discord.deny(room.channel)
    await room.caught_up()
    assert room.traffic.count(BOT_POST, status=403) == 1
