"""Dailies, top-ups, gifts and the limit on a balance, with the calendar that they follow."""

from datetime import datetime

import pytest

from bot.admin.store import moderation
from bot.economy.store import allowances, gifts
from bot.economy.store.allowances import NoAllowance, claim_daily, claim_top_up
from bot.economy.store.gifts import NoGift
from bot.records.store.periods import Span, periods
from bot.store import ledger, players
from bot.store.books import save_settings
from bot.store.players import Member
from tests.support.rig import ANN, BOB, DAY, HERE, NOW, ORDER, chips, refused


def at(text):
    return datetime.fromisoformat(text).timestamp()


def test_a_streak_adds_25_a_day_up_to_400_and_a_missed_day_ends_it(books):
    paid = []
    for day in (*range(11), 12, 13):
        books.now = NOW + day * DAY
        paid.append(claim_daily(books, ANN).amount // 100)
    assert paid == [200, 225, 250, 275, 300, 325, 350, 375, 400, 400, 400, 200, 225]


def test_the_daily_goes_by_the_calendar(books):
    books.now = at("2027-01-05T21:00Z")
    claim_daily(books, ANN)
    books.now = at("2027-01-06T08:00Z")
    assert claim_daily(books, ANN).streak == 2
    with refused(NoAllowance.DAILY_CLAIMED) as caught:
        claim_daily(books, ANN)
    assert caught.value.facts == {"when": at("2027-01-07T00:00Z")}


@pytest.mark.parametrize(
    ("zone", "begins", "ends"),
    [
        ("Europe/Athens", "2027-03-28T00:00+02:00", "2027-03-29T00:00+03:00"),
        ("Europe/Athens", "2027-10-31T00:00+03:00", "2027-11-01T00:00+02:00"),
        ("America/Santiago", "2024-09-08T01:00-03:00", "2024-09-09T00:00-03:00"),
        ("America/Havana", "2024-11-03T00:00-04:00", "2024-11-04T00:00-05:00"),
    ],
    ids=["23 hours", "25 hours", "no midnight", "two midnights"],
)
def test_days_and_weeks_follow_the_time_zone_on_a_sunday_when_clocks_change(books, zone, begins, ends):
    save_settings(books, time_zone=zone)
    begins, ends = at(begins), at(ends)
    books.now = begins - 1
    assert claim_daily(books, ANN).next_at == begins
    books.now = begins
    assert claim_daily(books, ANN).next_at == ends
    books.now = ends - 1
    with refused(NoAllowance.DAILY_CLAIMED):
        claim_daily(books, ANN)
    books.now = ends
    assert claim_daily(books, ANN).streak == 3

    saturday, first, last, monday = (periods(books, t, 1) for t in (begins - 1, begins, ends - 1, ends))
    assert saturday[Span.DAY] != first[Span.DAY] == last[Span.DAY] != monday[Span.DAY]
    assert saturday[Span.WEEK] == last[Span.WEEK] != monday[Span.WEEK]


def test_a_top_up_brings_the_broke_to_100_once_an_hour(books):
    with refused(NoAllowance.TOP_UP_NOT_NEEDED):
        claim_top_up(books, ANN, HERE)
    moderation.take(books, ORDER, ANN, chips(996))
    assert claim_top_up(books, ANN, HERE)[:2] == (9600, 10_000)
    moderation.take(books, ORDER, ANN, chips(100))
    books.now += 3599
    with refused(NoAllowance.TOP_UP_TOO_SOON):
        claim_top_up(books, ANN, HERE)
    books.now += 1
    assert claim_top_up(books, ANN, HERE).balance == 10_000


async def test_staked_chips_can_be_neither_given_nor_topped_up(rig):
    await rig.bet(count=1000)
    with refused(NoAllowance.TOP_UP_STAKED):
        await rig.write(claim_top_up, ANN, HERE)
    with refused(NoGift.GIFT_UNAFFORDABLE):
        await rig.write(gifts.give, ANN, BOB, chips(1))


def test_gifts_are_capped_each_day_both_sent_and_received(books):
    cat = Member(3, "Cat")
    moderation.grant(books, ORDER, ANN, chips(5000))
    gifts.give(books, ANN, BOB, chips(1000))
    books.now = books.settings.midnight(NOW, days_on=1) - 1
    with refused(NoGift.GIFT_SENT_CAP):
        gifts.give(books, ANN, cat, chips(1))
    with refused(NoGift.GIFT_RECEIVED_CAP):
        gifts.give(books, cat, BOB, chips(1))
    books.now += 1
    assert gifts.give(books, ANN, BOB, chips(1000)) == 100_000


def test_a_gift_needs_two_people_whose_accounts_are_14_days_old(books):
    young = Member(int((NOW - 14 * DAY + 1 - 1_420_070_400) * 1000) << 22, "Young")
    for sender, receiver, reason in (
        (ANN, ANN, NoGift.GIFT_TO_SELF),
        (young, ANN, NoGift.GIVER_TOO_NEW),
        (ANN, young, NoGift.RECEIVER_TOO_NEW),
    ):
        with refused(reason):
            gifts.give(books, sender, receiver, chips(1))
    books.now += 1
    assert gifts.give(books, young, ANN, chips(1)) == 100


async def test_the_limit_refuses_gifts_and_grants_whole_but_never_cuts_winnings(rig):
    await rig.write(moderation.grant, ORDER, ANN, chips(10**12 - 1001))
    await rig.bet()
    with refused(NoAllowance.BALANCE_LIMIT):
        await rig.write(gifts.give, BOB, ANN, chips(2))
    with refused(NoAllowance.BALANCE_LIMIT):
        await rig.write(moderation.grant, ORDER, ANN, chips(2))
    assert await rig.balance(BOB) == 1000
    await rig.write(gifts.give, BOB, ANN, chips(1))
    await rig.move()
    assert await rig.balance() == 10**12 + 100


def test_a_ledger_page_holds_both_sides_of_gifts_newest_first(books):
    gifts.give(books, ANN, BOB, chips(5))
    gifts.give(books, BOB, ANN, chips(7))
    allowances.claim_daily(books, ANN)
    entries = ledger.entries(books, players.find(books, ANN.user).account, skip=1, count=2)
    assert [(entry.change, entry.other) for entry in entries] == [(700, BOB.name), (-500, BOB.name)]


@pytest.mark.parametrize(
    ("hours_down", "streak"), [([11.9], 1), ([12], 2), ([7, 5], 2), ([24 + 12], 2), ([24 + 11], 1)]
)
async def test_a_day_on_which_the_bot_was_down_for_twelve_hours_breaks_no_streak(rig, hours_down, streak):
    await rig.write(allowances.claim_daily, ANN)
    await rig.clock.run_for(DAY - rig.clock.time % DAY)
    for hours in hours_down:
        await rig.casino.close()
        rig.clock.time += hours * 3600
        await rig.start()
        await rig.clock.run_for(3600)
    await rig.clock.run_for(DAY - rig.clock.time % DAY)
    assert (await rig.write(allowances.claim_daily, ANN)).streak == streak
