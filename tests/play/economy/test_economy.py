"""What an admin sees and sets of the economy, and moving balances in and out."""

import csv

from tests.support.simcord.club import DAY, LOSS, WIN, rows

STRANGER = 412345678901234567


async def preview(boss, text, **options):
    return await boss.slash("casino import", file=("balances.csv", text.encode()), **options)


async def test_an_import_is_previewed_and_happens_once(club, ana, bo, boss):
    club.stack(WIN)
    await ana.slash("blackjack", bet="100")
    shown = await preview(boss, f"name,id,balance\n*x*,{STRANGER},2500.5\na,{ana.id},40\nb,{bo.id},-1")
    assert all(text in shown for text in ("import: 2", "2,540.5", "\\*x\\*", "Row 4", "a negative balance"))
    assert await ana.chips() == (900, 100)
    button = shown.message.components[0].children[0].custom_id
    assert "Manage Server" in await ana.press(button, shown.message)
    assert "are imported" in await boss.press(button, shown.message)
    assert await ana.chips() == (40, 100)
    await ana.click("Stand")
    assert "only once" in await boss.press(button, shown.message)
    assert await ana.chips() == (240, 0)
    assert "imported" in await boss.slash("casino ledger", member=ana)
    assert "Set balances from a file: 2" in await boss.slash("casino log")


async def test_adding_goes_on_top_of_starting_chips_and_skips_who_deleted_their_data(ana, bo, boss):
    await bo.slash("daily")
    await bo.press("erase:here", (await bo.slash("privacy delete")).message)
    shown = await preview(boss, f"{ana.id},100\n{bo.id},100", mode="add", divide_by=3)
    assert "deleted their data" in shown
    await boss.click("Import", shown.message)
    assert (await ana.chips(), await bo.chips()) == ((1033.33, 0), (0, 0))


async def test_a_preview_does_not_outlive_a_restart_and_lists_every_row_left_out(club, ana, boss):
    shown = await preview(boss, f"id,chips\n{ana.id},5\n" + "nobody,1\n" * 30)
    assert len((await shown.message.attachments[0].read()).splitlines()) == 30
    await club.restart()
    assert "Send the file again" in await boss.click("Import", shown.message)


async def test_an_export_runs_no_formula_and_imports_to_the_same_balances(club, ana, boss):
    sly = club.member("=SUM(A1;B1)")
    club.stack("As 9h Kd 9c")
    await sly.slash("blackjack", bet="25")
    await ana.slash("daily")
    text = (await (await boss.slash("casino export")).message.attachments[0].read()).decode("utf-8-sig")
    assert [f"'{sly.id}", "'=SUM(A1;B1)", "1037.5"] in csv.reader(text.splitlines())
    await boss.slash("casino take", member=sly, amount="all", reason="test")
    await boss.click("Import", (await preview(boss, text)).message)
    assert (await ana.chips(), await sly.chips()) == ((1200, 0), (1037.5, 0))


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
            "Dailies · 600",
            "house · 100",
            "has 33%",
            "ana had 600 chips from 3",
            "min-rounds",
        )
    )
    assert report.message.attachments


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
    assert "ana had 3,000 chips from 3" in await boss.slash("casino economy")


async def test_min_rounds_holds_back_gifts_buy_ins_and_the_chips_board(club, ana, bo, boss):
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
    assert "🥇 ana · 1,200\nRounds to play" in board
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
    assert rows(broke.message) == []
    assert "no top-ups" in await ana.press("top-up", broke.message)
    assert "/daily` gives" not in await ana.slash("help")
    assert await ana.chips() == (0, 0)
