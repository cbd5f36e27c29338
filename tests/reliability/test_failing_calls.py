"""Calls that fail, or come late, for a while."""

import asyncio

import pytest

from tests.support.process.room import BOT_EDIT, BOT_POST, CALLBACK, TOKEN_EDIT, told
from tests.support.process.sight import cards_in, first_hand, tables_in

NOT_SHOWN = "Could not show the table"


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_click_whose_answer_fails_once_counts_once(room, status):
    table = await room.deal()
    fault = room.faults.fail(CALLBACK, status, count=1)
    assert (await room.press("hit", table)).answered
    await room.caught_up()
    assert (fault.hits, room.cards()) == (1, 3)


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_timeout_is_shown_although_its_edit_fails(room, status):
    table = await room.deal()
    room.discord.expire_tokens()
    fault = room.faults.fail(BOT_EDIT, status, count=1)
    await room.time_out()
    assert await room.caught_up() is table
    assert (fault.hits, room.chips()) == (1, 950)


async def test_a_failed_edit_is_retried_with_back_off(room):
    await room.deal()
    room.discord.expire_tokens()
    fault = room.faults.fail(BOT_EDIT, 503)
    await room.time_out()
    # The first warning is the expired token's.
    for failures, wait in enumerate((1, 2, 4, 8, 16), 1):
        await room.logged(NOT_SHOWN, 1 + failures)
        await room.skip(wait)
    await room.logged(NOT_SHOWN, 7)
    await room.skip(8)
    await room.pause()
    assert fault.hits == 6, "the seventh try is not due for 32 s"
    fault.stop()
    await room.skip(24)
    assert "Lost 50" in (await room.caught_up()).text


@pytest.mark.parametrize("applied", [False, True])
async def test_a_cut_connection_costs_no_answer_and_makes_no_second_table(room, applied):
    room.faults.drop(CALLBACK, applied=applied, count=1)
    table = await room.deal()
    room.faults.drop(CALLBACK, applied=applied, count=1)
    assert "You get" in await told(daily := room.discord.slash(room.ana, room.channel, "daily"))
    room.faults.drop(CALLBACK, applied=applied, count=1)
    await room.press("hit", table)
    assert await room.caught_up() is table
    await room.terminate()
    assert (room.cards(), room.chips(), daily.followups) == (3, 1150, [])


async def test_a_new_message_that_discord_took_despite_an_error_is_not_posted_twice(room):
    room.discord.delete_message(await room.deal())
    fault = room.faults.fail(BOT_POST, 503, applied=True, count=1)
    await room.time_out()
    table = await room.until(lambda: tables_in(room.channel))
    await room.skip(120)  # the seat is given up, so the picture that was posted is out of date
    await room.until(lambda: not room.state().sitters)
    assert [await room.caught_up()] == table
    assert fault.hits == 1


async def test_a_click_that_discord_gave_up_on_is_shown_and_not_answered_again(room):
    table = await room.deal()
    room.discord.limits.acknowledge_seconds = 0
    room.unanswered = 1
    await room.press("hit", table)
    await room.until(lambda: room.cards() == 3)
    await room.caught_up()
    await room.terminate()
    assert room.traffic.count(code=10062) == 1


async def test_slow_and_reordered_edits_never_put_an_older_picture_on_a_newer(room):
    table, players = await room.seat(7)
    for pattern in (CALLBACK, "PATCH *"):
        room.faults.delay(pattern, (0, 0.15))
        room.faults.delay(pattern, (0, 0.1), applied=True, chance=0.5)
        room.faults.reorder(pattern, within=0.2, chance=0.5)
    since, clicks = len(table.history), []
    for player in players:
        clicks.append(room.press("hit", table, player))
        await asyncio.sleep(0.05)
    await asyncio.gather(*clicks)
    await room.until(lambda: len(room.state().deal.round.steps) == 7)
    await room.terminate()
    shown = [len(cards_in(version.text)) for version in table.history[since:]]
    assert shown == sorted(shown)
    assert room.shows_truth()


async def test_a_click_that_overtakes_the_news_of_its_message_leaves_one_editor(room):
    room.faults.delay(CALLBACK, 0.3, applied=True, count=1)
    table = await room.discord.slash(room.ana, room.channel, "blackjack", bet="50").reply()
    late = room.faults.delay(CALLBACK, 0.8, count=1)
    hit = room.press("hit", table)
    await room.until(lambda: late.hits and room.state().posted.message and not room.state().posted.moving)
    await room.discord.slash(room.ana, room.channel, "blackjack")
    await hit
    assert await room.caught_up() is not table
    await room.terminate()
    assert table.deleted


@pytest.mark.parametrize("abrupt", [False, True])
async def test_events_replayed_after_a_reconnect_count_once(room, abrupt):
    table = await room.deal()
    await room.press("hit", table)
    await told(room.discord.slash(room.ana, room.channel, "daily"))
    await room.pause()
    room.discord.gateway.reconnect(repeat=10, abrupt=abrupt)
    assert (await room.press("stand", table)).answered
    await room.caught_up()
    assert (room.discord.gateway.resumes, room.cards(), room.chips()) == (1, 3, 1150)
    assert room.traffic.count(code=40060) == 0


async def test_a_hand_goes_on_in_a_new_session(room):
    table = await room.deal()
    room.discord.gateway.reconnect(resumable=False)
    await room.logged("Ready in", 2)
    await room.press("stand", table)
    assert await room.caught_up() is table
    assert room.chips() == 950


async def test_a_private_hand_catches_up_after_a_failed_edit(room):
    await room.deal(rules="pitch")
    *_, hand = await room.until(lambda: room.channel.messages(room.ana)[1:])
    fault = room.faults.drop(TOKEN_EDIT)
    await room.time_out()
    await room.logged("Could not update a private hand")
    fault.stop()
    await room.skip_until(lambda: "Lost 50" in hand.text, 1)
    await room.caught_up()


async def test_a_private_move_whose_answer_is_lost_is_still_shown(room):
    await room.deal(rules="pitch")
    *_, hand = await room.until(lambda: room.channel.messages(room.ana)[1:])
    await room.pause()
    room.discord.limits.acknowledge_seconds = 0
    room.unanswered = 1
    await room.press("hit", hand)
    await room.until(lambda: len(first_hand(hand.embeds[0])) == 3)
    await room.caught_up()
