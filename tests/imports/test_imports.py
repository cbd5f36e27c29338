"""Moving balances in and out."""

import csv

import discord
import pytest

from tests.support.simcord.club import DAY, WIN, rows
from tests.support.simcord.tournament import Event

pytestmark = pytest.mark.process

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


async def test_a_preview_that_has_gone_stale_asks_once_more(club, ana, boss):
    club.stack(WIN)
    await ana.slash("blackjack", bet="400")
    shown = await preview(boss, f"id,balance\n{ana.id},600")
    await ana.click("Stand")
    again = await boss.click("Import", shown.message)
    assert "Nothing is imported yet" in again
    assert "800" in again
    assert await ana.chips() == (1400, 0)
    await ana.slash("daily")
    assert "are imported" in await boss.click("Import", again.message)
    assert await ana.chips() == (600, 0)


async def test_the_admin_sees_each_columns_values_and_is_told_of_a_scale(ana, boss):
    shown = await preview(boss, f"id,Balance (k),Age\n{ana.id},12,31\n{STRANGER},40,19")
    assert all(text in shown for text in ("Age", "31", "19", "12", "40"))
    (menu,), (cancel,) = (row.children for row in shown.message.components)
    assert (cancel.label, any(option.default for option in menu.options)) == ("Cancel", False)
    assert "may mean thousands" in await boss.choose(shown.message, "1")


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
    (kept,) = club.path.parent.glob("*.upload-*")
    kept.with_name(f"{kept.name}1").write_text("as a kill would leave it")
    await club.restart()
    assert not list(club.path.parent.glob("*.upload-*"))
    assert "Send the file again" in await boss.click("Import", shown.message)


async def test_an_export_runs_no_formula_and_imports_to_the_same_balances(club, ana, boss):
    sly = club.member("=SUM(A1;B1)")
    club.stack("As 9h Kd 9c")
    await sly.slash("blackjack", bet="25")
    await ana.slash("daily")
    text = (await (await boss.slash("casino export")).message.attachments[0].read()).decode("utf-8-sig")
    assert [f"'{sly.id}", "'=SUM(A1;B1)", "1037.5", "0"] in csv.reader(text.splitlines())
    await boss.slash("casino take", member=sly, amount="all", reason="test")
    await boss.click("Import", (await preview(boss, text)).message)
    assert (await ana.chips(), await sly.chips()) == ((1200, 0), (1037.5, 0))


async def test_an_export_has_stakes_in_a_column_of_their_own(club, ana, bo, boss):
    await club.wait(14 * DAY)
    await Event(club, boss).begin([ana, bo], buy_in="100")
    club.stack(WIN)
    await ana.slash("blackjack", bet="50", at=club.guild.create_text_channel("other"))
    reply = await boss.slash("casino export")
    text = (await reply.message.attachments[0].read()).decode("utf-8-sig")
    assert [f"'{ana.id}", "ana", "850", "150"] in csv.reader(text.splitlines())
    assert "takes only `balance`" in reply


async def test_the_admin_picks_the_column_and_the_decimal_mark_with_no_second_upload(club, ana, boss):
    shown = await preview(boss, f"Our bank\nid;wins;gems\n{ana.id};7;2.500\nnobody;1;1", reason="moving")
    assert "More than one column" in shown
    shown = await boss.choose(shown.message, "2")
    assert all(
        text in shown
        for text in ("Balance: gems", "Lines: 4 (1 to import, 1 left out, 2 of headings", "read as 2500")
    )
    earlier = shown.message.components[-1].children[0].custom_id
    shown = await boss.click("Use a decimal point", shown.message)
    assert "replaced" in await boss.press(earlier, shown.message)
    await boss.click("Import", shown.message)
    assert await ana.chips() == (2.5, 0)
    assert "Reason: moving" in await boss.slash("casino log")


async def test_cancel_deletes_the_file_at_once(club, ana, boss):
    shown = await preview(boss, f"{ana.id},40")
    kept = [len(list(club.path.parent.glob("*.upload-*")))]
    await boss.click("Cancel", shown.message)
    assert [*kept, len(list(club.path.parent.glob("*.upload-*")))] == [1, 0]


async def test_a_file_with_both_decimal_marks_says_which_rows_are_left_out(ana, bo, boss):
    assert "Those like “1,5” are left out" in await preview(boss, f"{ana.id};1,5\n{bo.id};40.00")


async def test_only_members_are_listed_and_the_report_agrees_with_the_preview(club, ana, bo, boss):
    await bo.slash("daily")
    await club.wait(16 * DAY)
    shown = await preview(boss, f"{STRANGER},9000\n{ana.id},40\n{bo.id},200\n{club.bot.user.id},5")
    assert all(text in shown for text in ("chips by +8,040", "the bot itself"))
    await boss.click("Import", shown.message)
    assert "Imports · 8,040\nStarting chips · 1,000" in await boss.slash("casino economy")
    (server,) = (await ana.export())["servers"]
    assert [entry["at"][:10] for entry in server["ledger"]] == ["2026-01-17"]
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    assert "🥇 bo · 200\n🥈 ana · 40\nboss" in await boss.slash("leaderboard", season=1)


async def test_members_are_checked_richest_first_within_the_gateways_budget(club, ana, bo, boss, monkeypatch):
    asked, query = [], discord.Guild.query_members

    async def counting(guild, *, user_ids, **options):
        asked.append(user_ids)
        return await query(guild, user_ids=user_ids, **options)

    monkeypatch.setattr(discord.Guild, "query_members", counting)
    strangers = "".join(f"{STRANGER + nth},50\n" for nth in range(3100))
    await boss.click("Import", (await preview(boss, f"{bo.id},1\n{strangers}{ana.id},99")).message)
    await club.wait(30)
    assert (len(asked), asked[0][0]) == (30, ana.id)
    assert "they are in this server: 102." in await boss.slash("casino end-season")
    del asked[30:]  # that preview checks its own page
    await club.restart()
    await club.wait(1)
    assert (len(asked), asked[-1][-1]) == (32, bo.id)
    assert "🥇 ana · 99\n🥈 bo · 1\n" in await boss.slash("leaderboard")


async def test_a_preview_warns_of_large_balances_and_refuses_past_the_limit(ana, boss):
    assert "divide-by:100" in await preview(boss, f"{ana.id},240000")
    assert "⚠️" not in await preview(boss, f"{ana.id},240000", divide_by=100)
    richest = [f"{STRANGER + nth},{10**12}" for nth in range(1001)]
    refused = await preview(boss, "\n".join(richest))
    assert ("the limit is 1,000,000,000,000,000" in refused, rows(refused.message)) == (True, [["Cancel"]])
    await boss.click("Import", (await preview(boss, "\n".join(richest[1:]))).message)
    assert "the limit is" in await boss.slash("casino grant", member=ana, chips="1", reason="test")
    assert "the limit is" in await boss.slash("tournament start", prize="1")
    assert "1,000,000,000,000,000" in await boss.slash("casino economy")
