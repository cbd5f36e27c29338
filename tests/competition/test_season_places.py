"""A season's places are stored as it ends, and nothing changes them afterwards."""

import pytest

from bot.competition.store import seasons
from bot.records.store import boards
from bot.records.store.boards import Board, By
from bot.records.store.periods import Span
from bot.store.players import Member
from bot.tables.seating import leaving
from tests.support.rig import GUILD, HERE, ORDER, WIN

MEMBERS = [Member(number << 22, f"P{number}") for number in range(1, 8)]


async def win(rig, bets):
    rig.cards = " ".join([WIN] * len(bets))
    for member, bet in zip(MEMBERS, bets, strict=False):
        await rig.bet(member, bet)
        await rig.clock.run_for(5)
        await rig.move(member=member)
        await rig.tables.change(HERE, leaving.close)


async def end_season(rig):
    await rig.casino.seasons.end(HERE, None, ORDER, 1)
    await rig.clock.run_for(1)


async def board(rig, by):
    standings, _ = await rig.casino.store.read(GUILD, boards.page, Board(by, Span.SEASON, 1), 0)
    return standings


@pytest.mark.parametrize("step", [1, 2, 250])
async def test_every_board_stays_as_it_stood_and_a_deleted_player_leaves_a_gap(rig, monkeypatch, step):
    monkeypatch.setattr(seasons, "STEP", step)
    await win(rig, [500, 200, 200, 200, 100, 50, 50])
    before = {by: await board(rig, by) for by in By}
    assert [each.rank for each in before[By.CHIPS]] == [1, 2, 2, 2, 5, 6, 6]
    await end_season(rig)
    assert {by: await board(rig, by) for by in By} == before
    await rig.casino.deletions.erase([GUILD], MEMBERS[0].user)
    assert {by: await board(rig, by) for by in By} == {by: each[1:] for by, each in before.items()}
    own = await rig.casino.store.read(
        GUILD, boards.standing, Board(span=Span.SEASON, season=1), MEMBERS[4].user
    )
    assert own.rank == 5
