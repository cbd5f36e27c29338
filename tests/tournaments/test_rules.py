from datetime import date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.tournaments.rules import heat as rules
from bot.tournaments.rules.heat import MIN_BET, PLAY_OFF_HANDS, Out
from bot.tournaments.rules.prizes import prizes
from bot.tournaments.rules.stages import Finish, draw, places, prize_winners, seats_from_each
from bot.tournaments.store.repeats import next_start


def begin(count, hands=3, seats=1, *, final=True):
    return rules.begin(range(count), hands, seats, 0, final=final, qualified=False)


def hand(heat, *nets, absent=(), now=0):
    heat = rules.close_bets(heat, set(heat.next_up) - set(absent))
    return rules.settle(heat, {a: net * 100 for a, net in zip(heat.next_up, nets, strict=True)}, (), now)


def order(heat):
    return [each.account for each in heat.ranking()]


@given(st.integers(2, 200), st.integers(0, 99).map(Random))
def test_stages_seat_everyone_evenly_and_come_down_to_one_table(count, chance):
    for _ in range(3):
        tables = draw(range(count), chance)
        sizes = [len(table) for table in tables]
        assert sorted(account for table in tables for account in table) == list(range(count))
        assert max(sizes) <= min(7, min(sizes) + 1)
        assert (len(tables) - 1) * 7 < count
        count = len(tables) * seats_from_each(len(tables))
    assert len(tables) == 1


def test_twenty_entrants_make_a_final_of_six():
    assert [len(table) for table in draw(range(20), Random(1))] == [7, 7, 6]
    assert seats_from_each(3) == 2


@pytest.mark.parametrize(
    ("pool", "entrants", "standings", "won"),
    [
        (525, 5, [[0], [1], [2]], [368, 157, 0]),
        (100, 4, [[0], [1]], [100, 0]),
        (1000, 10, [[0], [1, 2, 3]], [502, 166, 166, 166]),
        (1000, 10, [[0, 1], [2]], [400, 400, 200]),
        (1000, 10, [[0], [1]], [700, 300]),
        (101, 2, [[0, 1]], [51, 50]),
    ],
)
def test_prizes(pool, entrants, standings, won):
    assert prizes(pool * 100, entrants, standings) == {
        account: 100 * each for account, each in enumerate(won)
    }


@given(st.integers(0, 10**12), st.lists(st.integers(1, 4), min_size=1, max_size=8), st.integers(0, 20))
def test_prizes_are_whole_add_up_and_never_reward_a_lower_place(pool, ties, absent):
    accounts = iter(range(100))
    standings = [[next(accounts) for _ in range(size)] for size in ties]
    won = prizes(pool * 100, sum(ties) + absent, standings)
    assert sum(won.values()) == pool * 100
    assert all(prize % 100 == 0 and prize >= 0 for prize in won.values())
    assert list(won.values()) == sorted(won.values(), reverse=True)


@given(st.integers(2, 7), st.integers(3, 12), st.integers(1, 3), st.integers(0, 10**6))
def test_any_heat_ends_and_sends_on_only_those_who_may_go(count, hands, seats, seed):
    chance, heat, now = Random(seed), begin(count, hands, seats, final=False), 0
    while heat.next_up:
        now += 40
        if chance.random() < 0.05:
            heat = rules.leave(heat, chance.choice(heat.next_up))
            continue
        nets = [
            max(chance.choice((-500, -25, 0, 0, 25)), -heat.contender(a).stack // 100) for a in heat.next_up
        ]
        heat = hand(heat, *nets, absent=[a for a in heat.next_up if chance.random() < 0.3], now=now)
        assert all(each.out or each.stack >= MIN_BET for each in heat.contenders)
        assert heat.played <= hands + PLAY_OFF_HANDS
    through = heat.going_through()
    eligible = [each for each in heat.contenders if each.played and each.out in (None, Out.BROKE)]
    assert len(through) == min(seats, len(eligible))
    assert all(a.score >= b.score for a in through for b in eligible if b not in through)


def any_heat(count, hands, seats, seed, *, qualified=False):
    """A heat at its end, after players have won, lost, missed bets, left and been banned at random."""
    chance, now = Random(seed), 0
    heat = rules.begin(range(count), hands, seats, 0, final=seats == 1, qualified=qualified)
    while heat.next_up:
        now, luck, account = now + 40, chance.random(), chance.choice(heat.next_up)
        if luck < 0.2:
            heat = rules.leave(rules.ban(heat, [account] if luck < 0.07 else []), account)
        else:
            nets = [
                max(chance.choice((-500, -25, 0, 25)), -heat.contender(a).stack // 100) for a in heat.next_up
            ]
            heat = hand(heat, *nets, absent=[a for a in heat.next_up if chance.random() < 0.4], now=now)
    return rules.ban(heat, [account for account in range(count) if chance.random() < 0.05])


heats = st.builds(
    any_heat,
    st.integers(2, 7),
    st.integers(3, 8),
    st.integers(1, 3),
    st.integers(0, 10**6),
    qualified=st.booleans(),
)
finishes = st.builds(
    Finish,
    account=st.just(0),
    stage=st.integers(1, 3),
    played=st.booleans(),
    through=st.booleans(),
    out_in=st.integers(0, 3),
    stack=st.sampled_from((500, 1000)),
    out=st.sampled_from((None, *Out)),
    banned=st.booleans(),
)


def is_gone(each):
    return each.banned or each.out in (Out.LEFT, Out.SILENT)


@given(heats)
def test_at_a_table_whoever_is_gone_ranks_below_all_who_played_and_stayed(heat):
    stayed = [each for each in heat.contenders if (each.played or each.qualified) and not is_gone(each)]
    others = [each for each in heat.contenders if each not in stayed]
    assert all(heat.rank(a.account) < heat.rank(b.account) for a in stayed for b in others)
    assert all(each.played and not is_gone(each) for each in heat.going_through())


@given(heats)
def test_a_table_ends_early_only_once_every_seated_player_has_bet(heat):
    assert heat.played >= heat.hands or all(each.played for each in heat.contenders if not each.out)


@given(st.lists(finishes, min_size=2, max_size=12))
def test_a_prize_goes_to_a_leaver_only_if_nobody_stayed_and_never_to_the_banned(entrants):
    entrants = [each._replace(account=account) for account, each in enumerate(entrants)]
    stayed = {each.account for each in entrants if each.played and not is_gone(each)}
    played = {each.account for each in entrants if each.played and not each.banned}
    ordered = places(entrants)
    winners = [account for tied in prize_winners(ordered) for account in tied]
    assert set(winners) == (stayed or played)
    assert [each.account for tied in ordered for each in tied][: len(winners)] == winners


def test_a_finalist_who_never_bets_in_the_final_ranks_below_those_who_do():
    heat = rules.begin(range(2), 3, 1, 0, final=True, qualified=True)
    for _ in range(3):
        heat = hand(heat, 25, -200, absent=[0])
    assert (order(heat), heat.next_up) == ([1, 0], ())


@pytest.mark.parametrize("loss", [-50, -250])
def test_a_player_who_bets_once_and_walks_away_is_out_however_quick_the_table(loss):
    heat = hand(begin(2, hands=10), 0, loss)
    while heat.next_up:
        heat = hand(heat, *(0, loss)[: len(heat.next_up)], absent=[0])
    assert (order(heat), heat.contender(0).out) == ([1, 0], Out.SILENT)


def test_losing_a_play_off_for_a_seat_costs_no_place_in_the_tournament():
    loser, third = Finish(0, 1, True, stack=500, tied_stack=1100), Finish(1, 1, True, stack=1000)
    assert places([third, loser]) == [[loser], [third]]


def test_those_who_are_out_rank_later_above_earlier_then_by_their_stack_before():
    heat = hand(begin(5, hands=10), -1000, 100, 0, -900, -950)
    heat = hand(heat, -1100, -1000, 0, 0)
    assert order(heat) == [3, 4, 1, 2, 0]


def test_silence_takes_three_missed_hands_and_ninety_seconds():
    heat = begin(3, hands=10)
    for now, out in ((10, None), (20, None), (89, None), (90, Out.SILENT)):
        heat = hand(heat, 0, 0, 0, absent=[2], now=now)
        assert heat.contender(2).out is out


def test_a_play_off_moves_nobody_past_those_who_were_not_tied():
    heat = hand(begin(4, hands=1, seats=2, final=False), 100, 50, 50, 25)
    assert heat.next_up == (1, 2)
    heat = hand(heat, -500, 500)
    assert (order(heat), heat.next_up) == ([0, 2, 1, 3], ())


def test_a_tie_that_lasts_three_more_hands_is_shared():
    heat = begin(2, hands=1)
    for _ in range(4):
        heat = hand(heat, 0, 0)
    assert (heat.next_up, heat.rank(0), heat.rank(1)) == ((), 1, 1)


def test_places_go_by_stage_then_stack_with_those_who_never_played_last():
    finishes = [
        Finish(0, 1, played=False, stack=5000),
        Finish(1, 1, played=True, stack=900),
        Finish(2, 1, played=True, stack=1200),
        Finish(3, 2, played=True, rank=2),
        Finish(4, 2, played=True, rank=1),
    ]
    assert [tied[0].account for tied in places(finishes)] == [4, 3, 2, 1, 0]


def test_a_repeat_keeps_its_local_time_over_summer_time_and_skips_what_has_passed():
    zone = ZoneInfo("Europe/Athens")
    now = datetime(2027, 3, 27, 22, tzinfo=zone).timestamp()
    _, moment = next_start(date(2027, 3, 20), time(21), "daily", zone, now)
    assert moment - now == 22 * 3600
    assert next_start(date(2027, 3, 20), time(21), "weekly", zone, now)[0] == date(2027, 4, 3)
