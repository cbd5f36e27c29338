"""Who is crowned, and when weeks and seasons end."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from bot.admin.store import configuring, moderation
from bot.blackjack.cards import parse_cards
from bot.blackjack.round import Hand, Move, Seat
from bot.blackjack.settlement import HandResult, Outcome, SeatResult
from bot.competition.store import setup, weeks, winners
from bot.competition.store.winners import Award
from bot.economy.store import allowances
from bot.records.store import badges, boards, goals, remarkable
from bot.records.store.boards import Board, By
from bot.records.store.periods import Span, season_period, this_week
from bot.records.store.points import of as points_of
from bot.store import moderator_bans, players
from bot.store.actions import Order
from bot.store.books import save_settings
from bot.store.players import Member
from bot.store.posts import PostKind
from bot.store.posts import add as add_post
from bot.tournaments.store import rows, sign_up
from tests.support.league import earn
from tests.support.rig import ANN, BOB, DAY, GUILD, HERE, ORDER, THERE, WIN, chips, refused

MEMBERS = [Member(number << 22, f"P{number}") for number in range(1, 9)]


def at(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


def crowned(books, period):
    return [(each.name, each.place) for each in winners.leading(books, period) if each.award is Award.POINTS]


@pytest.fixture
async def league(rig):
    """It is Friday 15 January 2027."""
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, None, None)
    rig.casino.calendar.advance(GUILD)
    return rig


async def run_until(rig, text, zone="UTC"):
    await rig.clock.run_for(at(text, zone) - rig.clock.time)


async def set_seasons(rig, length, *, resets):
    planned = await rig.casino.store.read(GUILD, setup.planned_season, length, resets)
    await rig.write(setup.set_season, ORDER, length, resets, planned.chips_reset_at)
    rig.casino.calendar.advance(GUILD)


def posts(rig, kind):
    return rig.sql("SELECT count(*) FROM posts WHERE kind = ?", kind)[0][0]


def test_the_champion_has_most_points_of_those_with_twenty_rounds_and_then_the_better_skill(books):
    records = [(30, 19, 0), (20, 20, None), (20, 20, -300), (20, 25, -100), (10, 90, 0), (0, 90, 0)]
    for member, (points, rounds, skill) in zip(MEMBERS, records, strict=False):
        earn(books, member, points=points, rounds=rounds, skill=skill)
    assert crowned(books, this_week(books)) == [("P4", 1), ("P3", 2), ("P2", 3)]


def test_twenty_decisions_are_enough_for_skill_to_break_a_tie(books):
    earn(books, MEMBERS[0], points=10, rounds=120, skill=-765)
    earn(books, MEMBERS[1], points=10, rounds=35, skill=0, decisions=20)
    earn(books, MEMBERS[2], points=10, rounds=35, skill=0, decisions=19)
    assert crowned(books, this_week(books)) == [("P2", 1), ("P1", 2), ("P3", 3)]


def test_everyone_who_shares_a_place_gets_it(books):
    for points, member in zip((40, 30, 20, 20, 20, 20, 20, 10), MEMBERS, strict=True):
        earn(books, member, points=points, rounds=20)
    winners.settle(books, season_period(1))
    held = [badges.collection(books, players.find(books, each.user).account).earned for each in MEMBERS]
    assert ["season-podium" in each for each in held] == [True] * 7 + [False]


def test_only_an_admins_ban_takes_a_title_away(books):
    for points, member in zip((30, 20), MEMBERS, strict=False):
        earn(books, member, points=points, rounds=20)
    moderation.ban(books, Order(ANN), MEMBERS[0], admin=False)
    assert crowned(books, this_week(books)) == [("P1", 1), ("P2", 2)]
    moderation.ban(books, ORDER, MEMBERS[0], admin=True)
    assert crowned(books, this_week(books)) == [("P2", 1)]


@pytest.mark.parametrize("confirmed", [False, True])
def test_a_moderator_wins_no_week_or_season_in_which_their_ban_stood_unconfirmed(books, confirmed):
    def wins(period):
        for points, member in zip((30, 20, 10), MEMBERS, strict=False):
            earn(books, member, points=points, rounds=20, skill=0)
        return any(each.name == "P1" for each in winners.leading(books, period))

    moderation.ban(books, Order(MEMBERS[0]), BOB, admin=False)
    if confirmed:
        moderation.ban(books, ORDER, BOB, admin=True)
    moderation.unban(books, ORDER, BOB, admin=True)
    assert [wins(this_week(books)), wins(season_period(1))] == [confirmed] * 2
    books.now, books.season = books.now + 7 * DAY, 2
    assert [wins(this_week(books)), wins(season_period(2))] == [True, True]


@pytest.mark.parametrize("scoreboard", [True, False])
def test_a_lifted_ban_is_kept_for_as_long_as_its_week_is_to_be_settled(books, scoreboard):
    setup.set_scoreboard(books, ORDER, HERE.channel, None, None)
    save_settings(books, scoreboard=scoreboard)
    week = this_week(books)
    moderation.ban(books, Order(ANN), BOB, admin=False)
    moderation.unban(books, Order(ANN), BOB, admin=False)
    books.db.execute("UPDATE servers SET season = 2")
    books.now += 21 * DAY
    moderator_bans.expire(books.db, books.now)
    assert winners.may_win(books, ANN.user, week) != scoreboard
    weeks.end(books)
    moderator_bans.expire(books.db, books.now)
    assert not books.db.execute("SELECT 1 FROM moderator_bans").fetchone()


def test_a_ban_that_stands_while_a_season_waits_to_end_costs_its_moderator_the_next_too(books):
    setup.set_scoreboard(books, ORDER, HERE.channel, None, None)
    setup.set_season(books, ORDER, "monthly", resets=False)
    books.now = at("2027-02-01 00:01")
    moderation.ban(books, Order(ANN), BOB, admin=False)
    moderation.unban(books, Order(ANN), BOB, admin=False)
    assert [winners.may_win(books, ANN.user, season_period(n)) for n in (1, 2, 3)] == [False, False, True]


def test_a_second_change_of_zone_does_not_cut_the_day_short(books):
    configuring.set_value(books, ORDER, "time_zone", "Pacific/Pago_Pago")
    tomorrow = books.settings.board_day(books.now) + timedelta(1)
    ends = books.settings.board_day_begins(tomorrow)
    configuring.set_value(books, ORDER, "time_zone", "Pacific/Kiritimati")
    assert books.settings.board_day(ends - 1) < tomorrow <= books.settings.board_day(ends)


def test_a_role_that_a_buyer_still_has_for_a_time_is_no_prize(books):
    books.db.execute("INSERT INTO timed_roles (guild, user, role, until) VALUES (?, 5, 77, 0)", (GUILD,))
    with refused(setup.BadSetup.PRIZE_IS_FOR_SALE):
        setup.set_scoreboard(books, ORDER, HERE.channel, 77, None)


def test_a_goal_that_is_met_while_a_season_is_overdue_counts_in_the_next(books):
    setup.set_scoreboard(books, ORDER, HERE.channel, None, None)
    setup.set_season(books, ORDER, "monthly", resets=False)
    account, books.now = players.enrol(books, ANN).account, at("2027-02-01 00:01")
    goals.note_challenge(books, account)
    assert [points_of(replace(books, season=number), account, Span.SEASON) for number in (1, 2)] == [0, 10]


def test_a_result_that_could_not_be_posted_follows_the_scoreboard_to_its_new_channel(books):
    setup.set_scoreboard(books, ORDER, HERE.channel, None, None)
    add_post(books, PostKind.SEASON, 1, HERE.channel)
    setup.set_scoreboard(books, ORDER, THERE.channel, None, None)
    assert set(books.db.execute("SELECT channel FROM posts")) == {(THERE.channel,)}


def test_a_seasons_titles_need_three_members_with_twenty_rounds_and_no_chips(books):
    moderation.grant(books, ORDER, MEMBERS[5], chips(48_000_000))
    for points, member in zip((30, 20, 10), MEMBERS, strict=False):
        assert crowned(books, season_period(1)) == []
        earn(books, member, points=points, rounds=20)
    winners.settle(books, season_period(1))
    held = [badges.collection(books, players.find(books, MEMBERS[n].user).account).earned for n in (0, 2, 5)]
    assert held == [["season-podium", "season-win"], ["season-podium"], []]


def test_the_hand_of_the_week_is_the_rarer_one_whatever_its_stake():
    def rate(*hands, stake=100):
        seat = Seat(stake, (), tuple(Hand(parse_cards(cards), stake) for cards in hands), None)
        result = SeatResult(tuple(HandResult(Outcome.HIGHER, stake) for _ in hands), 0)
        return remarkable.rate(seat, result, parse_cards("Ts 7h"))

    wins = [rate("Ts Th", stake=10**6), rate("8s Th", "8d Tc"), rate("2s 3h 2d 4c 9s"), rate("7s 7h 7d")]
    assert [each.feat for each in sorted(wins)] == ["win", "split", "cards", "777"]


async def test_a_round_played_before_a_week_is_settled_takes_nothing_from_it(rig):
    await rig.write(setup.set_scoreboard, ORDER, HERE.channel, None, None)
    await rig.bet()
    await rig.move()
    await rig.write(partial(earn, member=ANN, points=10, rounds=19))
    week = await rig.casino.store.read(GUILD, this_week)
    rig.clock.time += 21 * DAY
    rig.cards = WIN
    await rig.bet(ANN, 10, THERE)
    await rig.move(Move.STAND, ANN, THERE)
    await rig.write(partial(earn, member=ANN, points=2))
    for _ in range(2):
        await rig.write(weeks.end)
    result = await rig.casino.store.read(GUILD, winners.result, week)
    figures = {each.award: each.value for each in result.winners if each.award is not Award.HAND}
    assert (figures, result.rounds, posts(rig, "recap")) == ({"points": 10, "profit": 100_00}, 20, 1)


async def test_a_zone_that_moves_the_date_back_loses_nothing_and_repeats_nothing(league):
    await set_seasons(league, "monthly", resets=False)
    await run_until(league, "2027-01-31 12:00")
    await league.write(partial(earn, member=BOB, points=10, rounds=20))
    await run_until(league, "2027-02-01 02:00")  # a new day, week, month and season
    await league.bet()
    await league.move()
    await league.write(configuring.set_value, ORDER, "time_zone", "Pacific/Honolulu")
    await league.bet(ANN, 100, THERE)
    await league.move(Move.STAND, ANN, THERE)
    await league.clock.run_for(12 * 3600)
    for span in Span:
        assert (
            await league.casino.store.read(GUILD, boards.standing, Board(By.PROFIT, span), ANN.user)
        ).value == 200_00
    assert (league.sql("SELECT count(*) FROM results"), posts(league, "season")) == ([(2,)], 1)


async def test_a_zone_that_moves_the_date_on_does_not_cut_the_week_short(league):
    await league.write(partial(earn, member=BOB, points=10, rounds=20))
    await run_until(league, "2027-01-17 12:00")
    await league.write(configuring.set_value, ORDER, "time_zone", "Pacific/Kiritimati")
    await run_until(league, "2027-01-17 23:59")
    assert posts(league, "recap") == 0
    await league.clock.run_for(61)
    assert posts(league, "recap") == 1


async def test_a_change_of_zone_in_midweek_does_not_cut_the_week_or_the_season_short(league):
    west = "America/Los_Angeles"
    await league.write(configuring.set_value, ORDER, "time_zone", west)
    await set_seasons(league, "monthly", resets=False)
    await run_until(league, "2027-01-27 12:00")
    await league.write(partial(earn, member=BOB, points=10, rounds=20))
    await league.write(configuring.set_value, ORDER, "time_zone", "Asia/Tokyo")
    await run_until(league, "2027-01-31 23:59", west)
    assert (posts(league, "recap"), posts(league, "season")) == (0, 0)
    await league.clock.run_for(61)
    assert (posts(league, "recap"), posts(league, "season")) == (1, 1)


async def test_a_week_and_a_quarter_end_at_local_midnight_across_summer_time(league):
    await league.write(configuring.set_value, ORDER, "time_zone", "Europe/Athens")
    await set_seasons(league, "quarterly", resets=True)
    league.clock.time = at("2027-03-27 12:00")
    await league.restart()
    await league.write(partial(earn, member=BOB, points=10, rounds=20))
    for day, kind in (("2027-03-28", "recap"), ("2027-03-31", "season")):
        await run_until(league, f"{day} 23:59", "Europe/Athens")
        assert posts(league, kind) == 0
        await league.clock.run_for(61)
        assert posts(league, kind) == 1


async def test_after_months_of_outage_one_season_ends_and_one_week_is_recapped(league):
    await set_seasons(league, "monthly", resets=True)
    await league.bet()
    await league.move()
    league.clock.time = at("2027-04-10 12:00")
    await league.restart()
    await league.clock.run_for(DAY)
    settings, season = await league.casino.store.read(GUILD, lambda books: (books.settings, books.season))
    assert (season, str(settings.next_season), await league.balance()) == (2, "2027-05-01", 1000)
    assert (posts(league, "recap"), posts(league, "season")) == (1, 1)


@pytest.mark.parametrize("resets", [True, False])
async def test_a_season_waits_for_a_tournament_in_play_and_keeps_the_sign_ups_and_a_late_daily(
    league, resets
):
    def open_(books, place, plan):
        made = sign_up.create(books, ORDER, place, plan, admin=True)
        for member in (ANN, BOB):
            sign_up.join(books, made.id, member)

    await set_seasons(league, "monthly", resets=resets)
    await league.write(moderation.grant, ORDER, ANN, chips(500))
    await run_until(league, "2027-01-31 23:58")
    await league.write(open_, HERE, sign_up.Plan(hands=3, starts_in=90))
    await league.write(open_, THERE, sign_up.Plan(buy_in=100_00, starts_in=DAY, repeat="weekly"))
    await league.casino.tournaments.advance_all(GUILD)
    await run_until(league, "2027-02-01 00:00:20")
    assert (posts(league, "season"), league.sql("SELECT phase FROM tournaments")[0]) == (0, ("playing",))
    await league.write(allowances.claim_daily, ANN)
    await league.clock.run_for(900)
    waiting = await league.casino.store.read(GUILD, rows.latest_in, THERE.channel)
    assert (posts(league, "season"), waiting.id, waiting.phase) == (1, 2, "open")
    kept = 0 if resets else 500
    assert (waiting.entered, await league.balance(), await league.balance(BOB)) == (2, 1100 + kept, 900)


async def test_a_settled_week_outlasts_its_champions_deletion(league):
    for points, member in zip((30, 20), MEMBERS, strict=False):
        await league.write(partial(earn, member=member, points=points, rounds=20))
    week = await league.casino.store.read(GUILD, this_week)
    await league.clock.run_for(3 * DAY)
    await league.casino.deletions.erase([GUILD], MEMBERS[0].user)
    result = await league.casino.store.read(GUILD, winners.result, week)
    assert (result.champions, [(each.name, each.place) for each in result.winners]) == (1, [("P2", 2)])


@pytest.mark.parametrize("span", ["week", "season"])
def test_the_winners_are_the_same_whether_few_or_many_have_played_enough(books, monkeypatch, span):
    for nth, member in enumerate(MEMBERS):
        earn(books, member, points=50 - nth, rounds=20 if nth else 19, skill=-nth)
    period = this_week(books) if span == "week" else season_period(1)
    of_few = winners.leading(books, period)
    monkeypatch.setattr(winners, "_MANY_RIVALS", winners.SEASON_RIVALS)
    assert winners.leading(books, period) == of_few
    assert [each.name for each in of_few if each.award is winners.Award.POINTS] == ["P2", "P3", "P4"]
