"""What an admin sees and sets of the economy."""

import pytest

from tests.support.simcord.club import DAY, LOSS, WIN, rows


@pytest.mark.process
async def test_the_report_shows_the_supply_and_points_out_spare_accounts(club, ana, boss):
    assert "0 chips" in await boss.slash("casino economy")
    spares = [club.member(f"spare{n}") for n in range(3)]
    await club.wait(14 * DAY)
    club.stack(LOSS)
    await ana.play(1)
    for spare in spares:
        await spare.slash("daily")
        await spare.slash("give", member=ana, amount="200")
    report = await boss.slash("casino economy")
    assert all(
        text in report
        for text in (
            "4,500 chips",
            "Daily chips · 600",
            "dealer · 100",
            "has 33%",
            "ana got 600 chips from 3",
            "min-rounds",
        )
    )
    assert report.message.attachments


@pytest.mark.process
async def test_a_long_ledger_gives_the_same_report_from_the_helper_or_says_that_it_is_busy(
    club, ana, boss, monkeypatch
):
    await ana.slash("daily")
    at_once = await boss.slash("casino economy")
    monkeypatch.setattr("bot.economy.store.report.SMALL_LEDGER", 0)
    assert (await boss.slash("casino economy")).text == at_once.text
    await club.bot.casino.worker.close()
    refused = await boss.slash("casino economy")
    assert ("busy" in refused, "Adding up" in refused) == (True, False)


@pytest.mark.process
async def test_a_few_rounds_hide_no_spare_account_and_a_small_gift_makes_none(club, ana, bo, boss):
    spares = [club.member(f"spare{n}") for n in range(3)]
    await club.wait(14 * DAY)
    await boss.slash("casino set gift-cap", chips="5000")
    club.stack(*[WIN, LOSS] * 3)
    for spare in spares:
        await spare.play(2, bet="500")
        await spare.leave()
        await spare.slash("daily")
        await spare.slash("give", member=ana, amount="200")
    assert "pass on most" not in await boss.slash("casino economy")
    for spare in spares:
        await spare.slash("give", member=ana, amount="800")
    assert "ana got 3,000 chips from 3" in await boss.slash("casino economy")


@pytest.mark.parametrize("few", [0, 2000])
async def test_min_rounds_holds_back_gifts_buy_ins_and_the_chips_board(club, ana, bo, boss, monkeypatch, few):
    monkeypatch.setattr("bot.records.store.careers._FEW", few)
    await club.wait(14 * DAY)
    await boss.slash("casino set min-rounds", rounds=2)
    await bo.slash("daily")
    opened = await boss.slash("tournament start", buy_in="10")
    club.stack(WIN, WIN)
    await ana.play(1)
    assert "Still to play: 1" in await ana.slash("give", member=bo, amount="5")
    assert "Still to play: 1" in await ana.click("Join", opened.message)
    await ana.play(1)
    assert "You are in" in await ana.click("Join", opened.message)
    board = await bo.slash("leaderboard")
    assert "🥇 ana · 1,200\nRounds that a member must play" in board
    asked = await boss.slash("casino end-season")
    assert "Players on the board: 1." in asked
    await boss.click("End the season", asked.message)
    assert "🥈" not in await bo.slash("leaderboard", season=1)


async def test_free_chips_can_all_be_turned_off(ana, boss):
    await boss.slash("casino set starting-chips", chips="0")
    await boss.slash("casino set daily", chips="0")
    await boss.slash("casino set top-up", enabled=False)
    daily, broke = await ana.slash("daily"), await ana.slash("blackjack")
    assert all(text in daily for text in ("no daily chips", "Today's goals"))
    assert "no top-ups" in broke
    assert rows(broke.message) == [["Take a day's break"]]
    assert "no top-ups" in await ana.press("top-up", broke.message)
    assert "/daily` gives" not in await ana.slash("help")
    assert await ana.chips() == (0, 0)
