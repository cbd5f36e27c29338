"""The week's points, and the titles that they win."""

from bot.competition.screens.scoreboard import own_ranks_screen
from bot.competition.store import scoreboard
from bot.records.store import points
from bot.records.store.periods import Span
from bot.store import players
from bot.store.players import Member
from bot.text.language import language
from tests.support.league import earn
from tests.support.rig import ANN, DAY

TO_SUNDAY = 2 * DAY  # the rig begins on a Friday


def add(books, gained):
    account = players.enrol(books, ANN).account
    points.add(books, account, gained, books.season)
    return [points.of(books, account, span) for span in (Span.WEEK, Span.ALL)]


async def days(rig, *gains):
    for gained in gains:
        rig.clock.time += DAY
        so_far = await rig.write(add, gained)
    return so_far


async def test_a_week_counts_its_best_five_days_and_other_periods_count_all(rig):
    rig.clock.time += TO_SUNDAY
    assert await days(rig, 25, 10, 30, 20, 28, 5) == [113, 118]
    said = own_ranks_screen(language(), await rig.write(scoreboard.own_ranks, ANN.user)).embed.description
    assert ("add up to **25**" in said, "must first pass 10" in said) == (True, True)
    assert await rig.write(add, 7) == [115, 125]
    assert await days(rig, 30) == [133, 155]
    assert await days(rig, 3) == [3, 158]


async def test_the_week_of_an_upgrade_still_counts_every_day(rig):
    rig.clock.time += TO_SUNDAY
    await days(rig, 10)
    rig.sql("UPDATE servers SET all_days_at = ?", int(rig.clock.time))
    assert await days(rig, *[10] * 6) == [70, 70]
    assert await days(rig, *[10] * 7) == [50, 140]


async def test_titles_are_counted_in_stats_and_listed(club, ana, boss, scores, days_pass):
    def win_the_week(books):
        books.now = club.env.now().timestamp()
        earn(books, Member(ana.id, "ana"), points=10, rounds=20)

    assert "Nobody has won" in await ana.slash("leaderboard", by="champions")
    for _ in range(2):
        await club.bot.store.write(club.guild.id, None, win_the_week)
        await days_pass(7)
    assert "Weeks won: 2 · Seasons: 0" in await ana.slash("stats")
    board = await boss.slash("leaderboard")
    assert (await boss.choose_in(board.message, "board-menu", "champions")).text.count("ana") == 2
