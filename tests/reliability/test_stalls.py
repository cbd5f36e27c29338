"""A call to Discord that hangs, and a helper process that does."""

import os
import re
import signal
from pathlib import Path

import pytest

from bot.tables.unshown import MAX_WAIT
from tests.support.process.room import BOT_EDIT, BOT_POST, CALLBACK, MOVE_SECONDS, TOKEN_EDIT, told
from tests.support.process.sight import cards_in, tables_in

NOT_SHOWN = "Could not show the table"
impatient = pytest.mark.parametrize("hook", ["impatient"])


async def test_an_edit_that_hangs_times_out_and_the_table_goes_on(room):
    """With the real timeout, which the other tests shorten."""
    await room.deal()
    room.faults.delay(TOKEN_EDIT, 600, count=1)
    await room.time_out()
    await room.logged("SocketTimeoutError")
    assert "Lost 50" in (await room.caught_up()).text


@impatient
async def test_a_stand_counts_while_the_answer_to_a_hit_hangs(room):
    table = await room.deal()
    fault = room.faults.delay(CALLBACK, 600, applied=True, count=1)
    await room.press("hit", table)
    await room.skip(1)
    await room.press("stand", table)
    await room.until(lambda: not room.state().live)
    await room.caught_up()
    assert (fault.hits, [step.move for step in room.state().deal.round.steps]) == (1, ["hit", "stand"])


@impatient
@pytest.mark.parametrize("face_down", [False, True])
async def test_a_late_edit_does_not_stay_on_top_of_a_newer_one(room, face_down):
    table = await room.deal(rules="pitch" if face_down else "strip")
    watched = (await room.until(lambda: room.channel.messages(room.ana)[1:]))[0] if face_down else table
    route = f"PATCH /webhooks/*/messages/{watched.id if face_down else '@original'}"
    fault = room.faults.hold(route, count=1)
    await room.time_out()
    await room.skip_until(lambda: "Lost 50" in watched.text, 1)
    await room.pause()
    await room.discord.click(room.ana, watched, "bet")
    await room.until(lambda: "Round 2" in watched.text)
    fault.release()

    def rounds():
        return "".join(re.search(r"Round (\d)", each.text)[1] for each in watched.history)

    await room.until(lambda: "21" in rounds())
    await room.skip_until(lambda: rounds().endswith("2"), 1)
    assert room.state().deal.number == 2


@impatient
async def test_an_answer_that_was_posted_but_timed_out_is_not_posted_again(room):
    room.faults.delay(CALLBACK, 600, applied=True, count=2)
    command = await room.discord.slash(room.ana, room.channel, "blackjack", bet="50")
    await room.logged(NOT_SHOWN)
    assert await room.caught_up() is command.message
    assert room.traffic.count(BOT_POST) == 0


@impatient
async def test_a_post_that_timed_out_is_not_made_twice(room):
    room.discord.delete_message(await room.deal())
    room.faults.delay(BOT_POST, 600, applied=True, count=1)
    await room.time_out()
    await room.logged("SocketTimeoutError")
    await room.caught_up()
    assert len(tables_in(room.channel)) == 1


async def stall_after_a_hit(room):
    table = await room.deal()
    room.unanswered = 1
    room.discord.limits.acknowledge_seconds = 0
    fault = room.faults.fail(BOT_EDIT, 503)
    room.discord.expire_tokens()
    await room.press("hit", table)
    await room.logged(NOT_SHOWN, 3)
    room.discord.limits.acknowledge_seconds = 20
    return table, fault


async def test_the_timer_waits_for_a_position_to_be_shown_and_then_starts_afresh(room):
    table, fault = await stall_after_a_hit(room)
    await room.skip(MOVE_SECONDS + 30)
    await room.pause()
    assert room.state().live
    before = room.state().timers.since
    fault.stop()
    await room.skip_until(lambda: room.state().timers.since > before + 60, 0.1)
    await room.caught_up()
    await room.skip(MOVE_SECONDS - 15)
    await room.press("stand", table)
    await room.until(lambda: not room.state().live)
    assert room.state().deal.decisions[-1].manner == "own"


async def test_the_timer_does_not_wait_for_ever(room):
    await stall_after_a_hit(room)
    await room.skip(MOVE_SECONDS + MAX_WAIT)
    await room.until(lambda: not room.state().live)


async def test_the_timer_waits_for_a_private_hand(room):
    await room.deal(rules="pitch")
    *_, hand = await room.until(lambda: room.channel.messages(room.ana)[1:])
    await room.pause()
    room.unanswered, room.discord.limits.acknowledge_seconds = 1, 0
    fault = room.faults.drop(f"PATCH /webhooks/*/messages/{hand.id}")
    await room.press("hit", hand)
    await room.logged("Could not update a private hand")
    room.discord.limits.acknowledge_seconds = 20
    await room.caught_up()
    await room.skip(MOVE_SECONDS + 1)
    await room.pause()
    assert room.state().live
    shown = len(cards_in(hand.text))
    fault.stop()
    await room.skip_until(lambda: len(cards_in(hand.text)) == shown + 1, 1)
    assert room.state().live


def helpers_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


async def test_a_stopped_helper_takes_no_place_from_the_tables_and_does_not_hold_up_a_stop(room):
    await room.discord.slash(room.ana, room.channel, "strategy").reply(20)
    [helper] = helpers_of(room.bot.pid)
    os.kill(helper, signal.SIGSTOP)
    room.discord.limits.acknowledge_seconds = 60
    for _ in range(14):
        guild = room.discord.create_guild()
        channel = room.discord.create_channel(guild)
        members = [room.discord.create_member(guild) for _ in range(30)]
        for asked in [room.discord.slash(member, channel, "privacy export") for member in members]:
            await room.skip_until(lambda asked=asked: asked.answered, 2)
    first, second = (room.discord.slash(room.ana, room.channel, "privacy export") for _ in range(2))
    assert "too busy" in await told(first) + await told(second)
    await room.press("stand", await room.deal())
    assert "Lost 50" in (await room.caught_up()).text
    await room.terminate()
    with pytest.raises(ProcessLookupError):
        os.kill(helper, 0)
