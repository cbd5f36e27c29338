"""Practice in sets, and the record that shows a player improving."""

import re

import pytest

from bot.blackjack.cards import parse_cards
from bot.records.rounds import grade_backlog
from bot.records.store import progress
from bot.store import players
from bot.strategy.challenge import STRIP
from bot.strategy.coach import options, situation
from bot.strategy.drill import drill_spot
from bot.strategy.mastery import CELLS
from tests.support.simcord.club import WIN, rows, words
from tests.support.simcord.tournament import Event
from tests.support.solved import solved

EIGHTS_AGAINST_TEN = "8s Th 8d 9c"


def asked(reply):
    """The situation of the hand that is being asked about."""
    return situation(drill_spot(STRIP, parse_cards(re.sub("..", r"\g<0> ", button(reply).split(":")[2]))))


def button(reply, place=0):
    """The id of the best move's button or, with `place`, of a worse one's."""
    ids = {
        b.custom_id.split(":")[1]: b.custom_id for row in reply.message.components[:2] for b in row.children
    }
    spot = drill_spot(STRIP, parse_cards(re.sub("..", r"\g<0> ", ids["hit"].split(":")[2])))
    return ids[list(options(STRIP, solved(STRIP), spot))[place]]


async def learning(club, player):
    return await club.bot.casino.store.read(
        club.guild.id, lambda b: progress.of(b, players.find(b, player.id).account)
    )


async def test_a_newcomers_set_of_ten_counts_and_ends_with_a_summary(club, ana):
    reply = await ana.slash("practice")
    for number in range(1, 11):
        assert (f"Hand {number} of 10" in reply, "goal" in reply) == (True, False)
        reply = await ana.press(button(reply), reply.message)
    assert "10 right out of 10\n✅✅" in reply
    assert "Hand 1 of 10" in await ana.click("Another ten", reply.message)
    assert "0 this week" in await ana.slash("stats")


@pytest.mark.parametrize("old", [False, True])
async def test_a_question_counts_once_however_often_it_is_pressed(club, ana, old):
    reply = await ana.slash("practice")
    stale = "drill:split:Th8s8d:0:0:strip" if old else button(reply)
    await ana.press(stale, reply.message)
    await club.restart()
    await club.wait(3600)
    for _ in range(3):
        assert "already been answered" in await ana.press(stale, reply.message)
    assert len((await ana.export())["servers"][0]["learning"]["answered"].split()) == 1


async def test_the_menu_narrows_a_set_and_a_newcomers_mistake_comes_back(club, ana):
    reply = await ana.choose((await ana.slash("practice")).message, "mistakes")
    assert "no mistakes left" in reply
    reply = await ana.choose(reply.message, "soft")
    assert "You have soft" in reply
    missed = asked(reply)
    await ana.press(button(reply, -1), reply.message)
    assert asked(await ana.choose((await ana.slash("practice")).message, "mistakes")) == missed


@pytest.mark.process
async def test_the_coach_compares_hundreds_and_drops_a_habit_that_is_put_right(club, ana):
    club.stack(EIGHTS_AGAINST_TEN, *["8s Th 8d 9c Ts Td"] * 2)
    await ana.play(1)
    coach = await ana.click("Coach", (await ana.slash("stats")).message)
    assert ("Most costly habit, under Las Vegas Strip: Stand" in coach, len(coach.message.attachments)) == (
        True,
        1,
    )
    assert asked(await ana.click("Practise my misses", coach.message)) == ("pair", 8, 10)
    for _ in range(2):
        await ana.press("bet")
        for move in ("split", "stand", "stand"):
            await ana.move(move)
    coach = await ana.stats("coach")
    assert "Last 7 decisions: 86% right" in coach
    assert "2 of its 280 situations" in coach
    assert ("habit" in coach, rows(coach.message)[-1]) == (False, ["History"])

    def play_on(books):
        answers = [(CELLS[0], nth >= 150 or nth % 2) for nth in range(250)]
        marks = "".join(str(int(is_right)) for _, is_right in answers)
        progress.note_answers(books, players.find(books, ana.id).account, answers, marks)

    await club.bot.casino.store.write(club.guild.id, None, play_on)
    assert "Last 100 decisions: 100% right\nIn the 100 before that: 50%" in await ana.stats("coach")


async def test_a_badge_for_the_chart_is_kept_after_a_later_mistake(club, ana):
    await ana.slash("daily")

    def answer(books, answers):
        progress.note_answers(books, players.find(books, ana.id).account, answers, "")

    for answers in ([(cell, True) for cell in CELLS * 2], [(CELLS[0], False)]):
        await club.bot.casino.store.write(club.guild.id, None, answer, answers)
    earned, _, ahead = (await ana.stats("badges")).text.partition("Still to earn")
    assert "Chart Master: master the whole strategy chart" in earned
    assert len(ahead.strip().splitlines()) == 24


async def test_a_member_who_has_played_only_tournaments_has_a_record_to_share(club, ana, bo, boss):
    event = Event(club, boss)
    await event.begin([ana, bo])
    await event.hand({ana: 25, bo: 25})
    await event.leave(bo)
    await event.pause()
    stats = await ana.slash("stats")
    assert ("Tournaments won: 1" in stats, "not finished a round" in stats) == (True, False)
    shared = await ana.click("Share", stats.message)
    assert (shared.private, "ana's record" in shared) == (False, True)
    assert "less than ten minutes ago" in await ana.click("Share", stats.message)
    assert "Champion" in (await ana.click("Badges", stats.message)).text.partition("Still to earn")[0]
    assert rows((await bo.slash("stats", member=ana)).message) == [["Coach", "Badges"]]


async def test_the_round_that_finishes_a_goal_says_so_and_daily_leads_to_the_points(club, ana):
    club.stack(*[WIN] * 21)
    said = []
    for _ in range(21):
        await ana.play(1)
        said.append("Daily goal done: +10 points" in club.shown)
    daily = await ana.slash("daily")
    target = int(re.search(r"✅ Make (\d+)", daily.text)[1])
    assert [nth for nth, was_said in enumerate(said, 1) if was_said] == [target]
    assert "tournaments and duels do not count" in daily
    assert "Most points · this week" in words((await ana.click("Points board", daily.message)).message)


@pytest.mark.process
async def test_a_round_that_is_graded_late_counts_towards_the_goal(club, ana, monkeypatch):
    odds = club.bot.casino.odds
    with monkeypatch.context() as patch:
        patch.setattr(odds, "prepare", lambda _: None)
        club.stack(WIN)
        await ana.play(1)
    assert (await learning(club, ana)).recent == ""
    await grade_backlog(club.bot.store.database, odds)
    assert re.search(r"best plays.* · 1/", (await ana.slash("daily")).text)
    assert (await learning(club, ana)).recent == "1"
