"""The daily challenge: one try at the same ten hands, whatever a member does in between."""

import re
from functools import cache

import pytest

from bot.learning.store import challenges
from bot.strategy.challenge import pool_for
from bot.strategy.coach import options
from bot.strategy.drill import drill_spot
from tests.support.simcord import wire
from tests.support.simcord.club import DAY, rows, words
from tests.support.solved import solved


@cache
def result_of(job, *arguments):
    return job(*arguments)


@pytest.fixture(autouse=True)
def without_the_helper(club, request):
    """Its jobs are done here, once for all these tests, except in the test that is about the helper."""

    async def run(job, *arguments):
        return result_of(job, *arguments)

    if not request.node.get_closest_marker("process"):
        club.bot.casino.worker.run = run


async def today(club, guild=None):
    return await club.bot.casino.store.read((guild or club.guild).id, challenges.current)


async def play(club, player, marks, first=0):
    """Answers from the hand `first` on, rightly for each 1."""
    reply, challenge = await player.slash("challenge"), await today(club)
    for index, mark in enumerate(marks, first):
        spot = drill_spot(challenge.rules, challenge.questions[index].cards)
        move = list(options(challenge.rules, solved(challenge.rules), spot))[0 if mark == "1" else 1]
        reply = await player.press(
            f"challenge-answer:{challenge.day.toordinal()}:{index}:{move}", reply.message
        )
    return reply


async def test_it_ends_with_a_score_a_place_the_tallies_and_a_row_to_share_once(club, ana, bo):
    cy = club.member("cy")
    first = await ana.click("Today's challenge", (await ana.slash("daily")).message)
    assert (first.private, "Today, unlike Las Vegas Strip:" in first, "Hand 1 of 10" in first) == (
        True,
        True,
        True,
    )
    await play(club, bo, "1111111110")
    await play(club, cy, "0111111111")
    end = await play(club, ana, "0011111111")
    for shown in (
        "8 out of 10\n### ❌❌✅",
        "place 3 of 3",
        "#1: 1 · #2: 2 · #3: 3",
        "+10 points",
        "`1` cy · 9/10",
    ):
        assert shown in end
    shared = await ana.click("Share", end.message)
    assert not shared.private
    assert re.fullmatch(r"🧩 ana got 8/10 in the daily challenge of Jan \d+.\n❌❌✅{8}", shared.text)
    assert "already shared" in await ana.click("Share", end.message)
    assert rows((await ana.slash("challenge")).message) == []
    assert "19 this week" in await bo.slash("stats")
    assert "(1/7)" in await bo.stats("badges")


async def test_an_attempt_survives_a_restart_and_no_answer_can_be_changed(club, ana):
    wrong = await play(club, ana, "110")
    assert "was best" in wrong
    await club.restart()
    assert "Hand 4 of 10" in await ana.slash("challenge")
    assert "your first answer stands" in await play(club, ana, "1", first=2)
    assert "9 out of 10" in await play(club, ana, "1" * 7, first=3)


async def test_a_double_tap_answers_one_hand_and_shares_nothing(club, ana):
    message = (await play(club, ana, "1" * 8)).message
    day = (await today(club)).day.toordinal()
    for first, second in (("8:stand", "challenge-answer:{}:9:stand"), ("9:stand", "challenge-share:{}")):
        for button in (f"challenge-answer:{day}:{first}", second.format(day)):
            await wire.deliver(club.env, ana.event(button, message)[1])
        await club.wait(1)
        assert ("Hand 10 of 10" in await ana.slash("challenge")) == (first == "8:stand")
    assert all(message.flags.ephemeral for message in club.channel.history(viewer=ana.actor))


@pytest.mark.process
async def test_each_day_and_each_server_has_its_own_hands_from_one_search(club, ana, monkeypatch):
    jobs, run = [], club.bot.casino.worker.run
    monkeypatch.setattr(club.bot.casino.worker, "run", lambda job, *rest: jobs.append(job) or run(job, *rest))
    other = club.env.create_guild()
    await club.member("cy", guild=other).slash("challenge", at=other.create_text_channel("casino"))
    stale = await play(club, ana, "1")
    ours, theirs = await today(club), await today(club, other)
    assert (ours.rules, jobs.count(pool_for)) == (theirs.rules, 1)
    assert ours.questions != theirs.questions
    await club.wait(DAY)
    assert "has closed" in await ana.click("Stand", stale.message)
    assert "Hand 1 of 10" in await ana.slash("challenge")
    assert (await today(club)).rules != ours.rules


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_neither_a_deletion_nor_a_new_time_zone_gives_a_second_try(club, ana, bo, boss, zone):
    await club.wait(DAY + 10.5 * 3600)
    await play(club, ana, "1" * 10)
    await play(club, bo, "0" * 10)
    await ana.press("erase:here", (await ana.slash("privacy delete")).message)
    await boss.slash("casino set time-zone", zone=zone)
    for _ in range(2):
        assert "You had your try" in await ana.slash("challenge")
        end = await bo.slash("challenge")
        assert ("place 2 of 2" in end, "ana" in end) == (True, False)
        await club.wait(13 * 3600 / 2)
    await club.wait(DAY)
    assert "Hand 1 of 10" in await ana.slash("challenge")


async def test_a_zone_that_brings_a_day_back_does_not_reopen_its_challenge(club, ana, boss):
    await play(club, ana, "1" * 10)
    first = await today(club)
    await club.wait(DAY + 1800)
    await ana.press("erase:here", (await ana.slash("privacy delete")).message)
    await boss.slash("casino set time-zone", zone="America/New_York")
    assert "Hand 1 of 10" in await ana.slash("challenge")
    assert ((await today(club)).day - first.day).days == 1


async def test_a_member_who_is_banned_after_finishing_pushes_nobody_down(club, ana, bo, boss):
    await play(club, ana, "1" * 10)
    await play(club, bo, "0" * 10)
    await boss.slash("casino ban", member=ana, reason="test")
    assert "first here to finish" in await bo.slash("challenge")
    assert "first here" not in await ana.slash("challenge")


async def test_a_break_hides_only_the_goal_and_a_banned_member_takes_no_place(club, ana, bo, boss):
    await ana.click("Start my break", (await ana.slash("break", duration="1 day")).message)
    await boss.slash("casino ban", member=bo, reason="test")
    assert "place" not in await play(club, bo, "1" * 10)
    end = await play(club, ana, "0" * 10)
    assert ("the first here to finish" in end, "goal" in end) == (True, False)


async def test_it_is_in_greek_and_says_how_it_differs_from_the_servers_own_game(club, boss):
    await boss.slash("casino set rules", rules="single-deck")
    first = await club.member("eleni", locale="el").slash("challenge")
    assert "σε αντίθεση με τους κανόνες Μία τράπουλα" in first
    assert "οποιαδήποτε δύο φύλλα" in words(first.message)
