"""A tournament's prizes, points and badges go to those who played and stayed."""

import re

import pytest

from tests.support.simcord.club import DAY, words
from tests.support.simcord.tournament import Event

ALL_PUSH = "Ts " * 50
ALL_WIN = " ".join(["Ts"] * 5 + ["8c"] + ["Td"] * 5 + ["9d"])
"""One hand for five players."""


@pytest.fixture
async def five(club, event, ana, bo):
    players = [ana, bo, *(club.member(name) for name in ("cy", "di", "eve"))]
    await club.wait(14 * DAY)
    return players


async def badges(player):
    return (await player.export())["servers"][0]["badges"]


async def points(player):
    scores = (await player.export())["servers"][0]["points"]
    return max((each["points"] for each in scores), default=0)


@pytest.mark.process
async def test_leaving_does_not_beat_a_rival_whose_first_bet_is_on_its_way(club, event, ana, bo):
    await event.begin([ana, bo], "Ts Th Tc 9d 9c Td", buy_in="1000")
    await event.hand({bo: 500})
    assert "→ 975 · has not bet" in words(event.table())
    await event.bet(ana)
    await event.leave(bo)
    await event.play_out([ana])
    await event.pause()
    assert "🥇 ana · wins 2,000 chips\n`2` bo · left" in event.shown
    assert (await ana.chips(), await bo.chips()) == ((2000, 0), (0, 0))
    assert await badges(bo) == []


@pytest.mark.parametrize("how", ["leave", "ban", "ban in the pause"])
async def test_second_prize_passes_down_from_a_leaver(event, five, boss, how):
    ana, bo, cy, di, eve = five
    await event.begin(five, " ".join([ALL_WIN] * 3), buy_in="100")
    for _ in range(3):
        await event.hand({ana: 400, bo: 300, cy: 200, di: 100, eve: 25})
        if how != "ban in the pause" and event.state().heat.contest.played == 2:
            break
    if how == "leave":
        await event.leave(bo)
    else:
        assert "can win nothing" in await boss.slash("casino ban", member=bo, reason="cheating")
        await boss.slash("casino unban", member=bo)
    if event.state().running_heat:
        await event.hand(dict.fromkeys([ana, cy, di, eve], 25))
    await event.pause()
    assert [await each.chips() for each in (ana, bo, cy)] == [(1250, 0), (900, 0), (1050, 0)]
    assert "place 5 of 5" in await bo.press("my-place:1", event.message)


@pytest.mark.process
async def test_a_leaver_wins_if_nobody_else_played_but_gets_no_honour(club, event, ana, bo):
    await event.begin([ana, bo], ALL_PUSH, buy_in="100")
    await event.hand({ana: 25})
    await event.leave(ana)
    for _ in range(4):
        await event.pause()
    assert (await ana.chips(), await badges(ana), await points(ana)) == ((1100, 0), [], 0)


async def test_with_only_a_banned_player_to_win_it_is_cancelled(event, ana, bo, boss):
    await event.begin([ana, bo], ALL_PUSH, buy_in="100")
    await event.hand({ana: 25})
    await boss.slash("casino ban", member=ana, reason="cheating")
    for _ in range(4):
        await event.pause()
    assert "it has no winner" in event.shown
    assert await bo.chips() == (1000, 0)


async def test_a_banned_qualifiers_seat_passes_down_their_table(club, event, boss):
    players = [club.member(f"p{n}") for n in range(8)]
    await event.begin(players)
    first, second = club.channel.threads
    await event.play_out(players, first)
    best, *_, last = [each.account for each in event.state(first).heat.contest.ranking()]
    users = {each.account: each.user for each in event.state(first).heat.players}
    await boss.slash("casino ban", member=next(p for p in players if p.id == users[best]), reason="cheating")
    await event.play_out(players, second)
    await event.pause()
    finalists = {sitter.account for sitter in event.state().sitters}
    assert (len(finalists), best in finalists, last in finalists) == (6, False, True)


@pytest.mark.process
async def test_the_standings_say_why_a_smaller_stack_leads(club, event, five):
    ana, bo, cy = five[:3]
    win, loss = "Ts Th Tc 8c Td Tc Th 9d", "Ts Th Tc 9d 9c Td"
    await event.begin([ana, bo, cy], " ".join([win, win, win, loss]))
    for _ in range(3):
        await event.hand({ana: 50, bo: 50, cy: 25})
    await event.hand({ana: 400, bo: 500})
    lines = "`1` ana .* 750 · tied on 1,150\n`2` bo .* 650 · tied on 1,150\n`3` cy · 1,075 🔶\n"
    assert re.search(f"{lines}A play-off decides only the order of those who tied", words(event.table()))
    await event.pause()
    assert [await badges(each) for each in (bo, cy)] == [["tournament-podium"], []]


async def beat(event, players):
    """The first of them wins, since the others leave after a hand."""
    await event.begin(players, ALL_PUSH)
    await event.hand(dict.fromkeys(players, 25))
    for player in players[1:]:
        await event.leave(player)
    await event.pause()


@pytest.mark.process
async def test_a_moderators_tournament_gives_points_only_if_five_played(club, five, mod):
    event = Event(club, mod)
    await beat(event, five[:4])
    assert await points(five[0]) == 0
    await beat(event, five)
    assert [await points(each) for each in five] == [8, 0, 0, 0, 0]


@pytest.mark.process
async def test_a_rival_counts_once_a_day_and_only_with_an_old_account(club, event, ana, bo, boss):
    await boss.slash("casino set time-zone", zone="Pago Pago")
    await beat(event, [ana, bo, club.member("new")])
    await boss.slash("casino set time-zone", zone="Kiritimati")
    await beat(event, [ana, bo])
    await bo.press("erase:here", (await bo.slash("privacy delete")).message)
    await beat(event, [ana, bo])
    assert await points(ana) == 2
    await club.wait(2 * DAY)
    await beat(event, [ana, bo])
    assert await points(ana) == 4


@pytest.mark.process
async def test_the_report_names_who_collects_abandoned_buy_ins(club, event, five, boss):
    spares = five[1:]
    await event.begin(five, ALL_PUSH, buy_in="900")
    await event.hand(dict.fromkeys(five, 25))
    for spare in spares:
        await event.leave(spare)
    await event.pause()
    assert "ana got 3,600 chips from 4" in await boss.slash("casino economy")
