"""Goals, points and badges."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.records.store import goals
from bot.records.store.goals import Goal
from tests.support.simcord.club import DAY, PUSH, WIN
from tests.support.simcord.tournament import Event

MISTAKE = "8s Th 8d 9c"


@pytest.fixture
def todays(monkeypatch):
    return lambda *drawn: monkeypatch.setattr(goals, "_drawn", lambda *_: drawn)


async def test_everyone_has_the_same_two_goals_unless_on_a_break(club, ana, bo, boss):
    seen = set()
    await boss.slash("casino set player-rules", enabled=False)
    for _ in range(8):
        lists = {(await each.slash("daily")).text.partition("Today's goals")[2] for each in (ana, bo, ana)}
        assert [each.count("⬜") for each in lists] == [2]
        seen |= lists
        await club.wait(DAY)
    assert len(seen) == 2
    await ana.click("Start my break", (await ana.slash("break", duration="1 day")).message)
    assert "goals" not in await ana.slash("daily")


async def test_a_run_is_broken_by_a_mistake_and_not_helped_by_a_hint(club, ana, todays):
    todays(Goal.RUN, Goal.OTHER_RULES)
    club.stack(PUSH, MISTAKE, *[PUSH] * 11)
    await ana.play(3)
    await ana.slash("blackjack")
    await ana.click("Hint")
    await ana.click("Stand")
    assert "1/8" in await ana.slash("daily")
    await ana.play(9)
    assert "✅ Make 8 best plays" in await ana.slash("daily")
    for period in ("today", "week", "month", "season", "all"):
        assert "🥇 ana · 10\n" in await ana.slash("leaderboard", by="points", period=period)
    await club.wait(DAY)
    assert "0/8" in await ana.slash("daily")
    assert "Nobody has points" in await ana.slash("leaderboard", by="points", period="today")


async def test_other_rules_give_points_and_no_chips_and_practice_gives_neither(club, ana, todays):
    todays(Goal.BEST_PLAYS, Goal.OTHER_RULES)
    await ana.slash("daily")
    drill = (await ana.slash("practice")).message
    for nth in range(11):
        await ana.press(f"drill:split:Th8s8d:0:{nth}:strip", drill)
    assert "/blackjack" in await ana.slash("leaderboard", by="profit")
    club.stack(*[PUSH] * 5)
    for _ in range(5):
        await ana.slash("blackjack", rules="greek")
        await ana.click("Stand")
    assert "ana · 10" in await ana.slash("leaderboard", by="points")
    assert await ana.chips() == (1200, 0)


async def test_a_round_with_a_friend_counts_for_both(club, ana, bo, todays):
    todays(Goal.RUN, Goal.COMPANY)
    await club.share([ana, bo], "Ts Th 8c Td Tc 9d")
    await ana.move("stand")
    await bo.move("stand")
    for player in (ana, bo):
        assert "1/5" in await player.slash("daily")


@pytest.mark.process
async def test_only_entrants_who_played_give_points_when_outlasted(club, ana, bo, boss):
    event, absent = Event(club, boss), club.member("absent")
    await club.wait(14 * DAY)
    await event.begin([ana, bo, absent], " ".join(["Ts Th Tc 8c Td Tc Th 9d"] * 3))
    for _ in range(3):
        await event.hand({ana: 100, bo: 25})
    await event.pause()
    board = await ana.slash("leaderboard", by="points")
    assert "🥇 ana · 2\n" in board
    assert "🥈" not in board
    assert (await ana.export())["servers"][0]["badges"] == ["tournament-podium", "tournament-win"]


@pytest.mark.process
async def test_a_new_badge_is_one_line_on_the_table_and_comes_once(club, ana):
    club.stack(WIN, WIN, "7s Th 7d 9c 7h")
    await ana.play(1)
    assert "New badge: 🌱 First Win" in club.shown
    await ana.play(1)
    assert "New badge" not in club.shown
    await ana.slash("blackjack")
    assert "Triple Seven" in await ana.click("Hit")
    assert len(club.channel.history()) == 1
    stats = await ana.stats("badges")
    assert "Badges: 2 of 26\n### Earned\n🌱 First Win: win a round\n🎰 Triple Seven" in stats
    assert re.search(r"Still to earn\n🔥 On a Roll: win 5 rounds in a row \(\d/5\)", stats.text)


@pytest.mark.process
async def test_a_record_from_before_badges_earns_what_it_proves(club, ana):
    club.stack("As 9h Ks 9c")
    await ana.slash("blackjack")
    with closing(sqlite3.connect(club.path, isolation_level=None)) as db:
        db.execute("UPDATE careers SET badges = '', unsearched = 1")
    earned = (await ana.stats("badges")).text.partition("Still to earn")[0]
    assert re.findall(r"\n\S+ (.*):", earned) == [
        "First Win",
        "Natural",
        "Well Suited",
    ]


@pytest.mark.parametrize(("cards", "counted"), [(MISTAKE, 1), (PUSH, 0)])
async def test_a_hinted_move_counts_for_skill_only_if_it_is_a_mistake(club, ana, cards, counted):
    club.stack(cards)
    await ana.slash("blackjack")
    await ana.click("Hint")
    await ana.click("Stand")
    await club.wait(5)
    sql = "SELECT max(decisions), max(given_up) > 0 FROM scores"
    assert await club.bot.casino.store.database.read(lambda db: db.execute(sql).fetchone()) == (
        counted,
        counted,
    )
