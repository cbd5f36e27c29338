import discord
import pytest

from bot.store import posts
from tests.support.simcord import wire
from tests.support.simcord.club import DAY, LOSS, PUSH, WIN, rows, words


async def test_only_admins_may_use_casino_even_if_the_server_opens_it(club, ana, boss):
    assert not any(name.startswith("casino") for name in ana.actor.available_commands(club.channel))
    casino = discord.utils.get(await club.bot.tree.fetch_commands(), name="casino")
    club.guild.set_command_permissions(casino, {ana.actor: True})
    assert "Manage Server" in await ana.slash("casino grant", member=ana, chips="5", reason="test")
    assert "Manage Server" in await ana.press("end-season:1", (await ana.slash("help")).message)


async def test_settings_take_effect(club, ana, bo, boss):
    await boss.slash("casino set starting-chips", chips="2k")
    await boss.slash("casino set daily", chips="50")
    await boss.slash("casino set gifts", enabled=False)
    await boss.slash("casino set hints", enabled=False)
    await boss.slash("casino set move-timer", seconds=10)
    assert "Europe/Athens" in await boss.suggestions("casino set time-zone", "zone", "athe")
    assert "No time zone" in await boss.slash("casino set time-zone", zone="Atlantis")
    assert "Time zone: Europe/Athens" in await boss.slash("casino set time-zone", zone=" athens")
    assert "Starting chips: 2,000\nDaily chips: 50" in await boss.click(
        "More settings", (await boss.slash("casino settings")).message
    )
    assert "<t:1767304800:R>" in await ana.slash("daily")
    assert "gifts off" in await ana.slash("give", member=bo, amount="1")
    club.stack(WIN)
    assert "Hint" not in rows((await ana.slash("blackjack")).message)[1]
    assert "hints off" in await ana.press("hint")
    await club.wait(10)
    assert await ana.chips() == (2060, 0)


async def test_tables_keep_to_listed_channels_and_their_threads(club, ana, boss):
    await boss.slash("casino channels allow", channel=club.channel)
    other = club.guild.create_text_channel("other")
    assert f"Play in <#{club.channel.id}>" in await ana.slash("blackjack", at=other)
    assert "ana · bet" in await ana.slash("blackjack", at=wire.thread(club.env, club.channel, ana))
    assert "only channel" in await boss.slash("casino channels remove", channel=club.channel)
    await boss.slash("casino channels all")
    assert "ana · bet" in await ana.slash("blackjack", at=other)


async def test_a_high_stakes_room(club, ana, boss):
    room = club.guild.create_text_channel("high-stakes")
    assert "cannot be above" in await boss.slash("casino set limits", min="2k", max="1k")
    await boss.slash("casino set limits", min="500", max="50k", channel=room)
    await boss.slash("casino set rules", rules="greek", channel=room)
    club.stack(PUSH)
    table = await ana.slash("blackjack", at=room)
    assert "Greek" in table
    assert "bet 500" in table
    assert "Bets 10 to 10,000" in await ana.slash("blackjack", bet="10")
    assert "Returned" in await boss.slash("casino channels reset", channel=room)
    assert f"<#{room.id}>" not in await boss.press("settings:tables")


async def test_grants_and_takes_are_in_the_ledger_and_the_log(club, ana, boss):
    club.stack(LOSS)
    await ana.play(1)
    await boss.slash("casino grant", member=ana, chips="500", reason="won the *quiz*")
    assert "they have 1,400" in await boss.slash("casino take", member=ana, amount="2k", reason="oops")
    await boss.slash("casino take", member=ana, amount="half", reason="oops")
    ledger = await boss.slash("casino ledger", member=ana)
    for line in ("−700 · taken: oops", r"+500 · granted: won the \*quiz\*", "(100) · stake lost", "+1,000"):
        assert line in ledger
    log = await boss.slash("casino log")
    assert f"Took 700 chips from ana ({ana.id})\nReason: oops" in log
    assert log.text.count("boss") == 2


@pytest.mark.process
async def test_every_kind_of_action_can_be_listed(club, ana, boss):
    await ana.slash("blackjack")
    here = {"channel": club.channel}
    acts = [
        ("set language", {"language": "auto"}),
        ("set gifts", {"enabled": True}),
        ("set gift-cap", {"chips": "5"}),
        ("set bet-timer", {"seconds": 5}),
        ("set limits", {"min": "1", "max": "2"}),
        ("set rules", {"rules": "pitch", **here}),
        ("channels reset", here),
        ("channels allow", {"channel": club.guild.create_text_channel("other")}),
        ("channels allow", here),
        ("channels remove", here),
        ("channels all", {}),
        ("rules create", {"name": "x"}),
        ("rules change", {"name": "x", "key": "penetration", "value": "0"}),
        ("rules upload", {"name": "y", "file": ("y.toml", b"")}),
        ("rules delete", {"name": "x"}),
        ("ban", {"member": ana}),
        ("unban", {"member": ana}),
        ("close", {}),
    ]
    for command, options in acts:
        await boss.slash(f"casino {command}", reason="because", **options)
    pages = [await boss.slash("casino log")]
    for _ in range(2):
        pages.append(await boss.click("Next ›", pages[-1].message))
    assert [page.text.count("Reason: because") for page in pages] == [6, 6, 6]


async def test_a_ban_plays_out_a_live_hand_and_returns_an_undealt_bet(club, ana, bo, boss):
    club.stack(WIN, PUSH)
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    for player in (ana, bo):
        await boss.slash("casino ban", member=player, reason="test")
    await ana.click("Stand")
    assert [await ana.chips(), await bo.chips()] == [(1100, 0), (1000, 0)]
    assert "banned" in await ana.press("bet")
    assert "ana" not in await boss.slash("leaderboard", by="profit")
    await boss.slash("casino unban", member=ana)
    assert "🥇 ana" in await boss.slash("leaderboard", by="profit")


async def test_closing_a_table(club, ana, bo, boss):
    assert "no table" in await boss.slash("casino close")
    club.stack(WIN)
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    await boss.slash("casino close")
    assert "Won 100" in club.shown
    assert [await ana.chips(), await bo.chips()] == [(1100, 0), (1000, 0)]


@pytest.mark.process
async def test_a_season_ends_after_its_last_live_round(club, ana, bo, boss):
    club.stack(WIN)
    await ana.slash("blackjack", bet="100")
    await bo.slash("daily")
    preview = await boss.slash("casino end-season", reason="new year")
    assert "no champion" in preview
    await boss.click("End the season", preview.message)
    assert "season is ending" in await bo.press("bet")
    await ana.click("Stand")
    announced = words(club.channel.history()[-1])
    assert "Season 1 is over" in announced
    assert "🥇 bo · 1,200\n🥈 ana · 1,100" in await bo.choose(club.channel.history()[-1], "chips")
    assert "already ended" in await boss.press("end-season:1", preview.message)
    assert await ana.chips() == (1000, 0)
    await club.wait(DAY)
    assert "ana · +100" in await bo.slash("leaderboard", by="profit", season=1)
    assert "ana" not in await bo.slash("leaderboard", by="profit", period="season")
    assert "Profit +100" in await ana.slash("stats")
    assert "not happened yet" in await bo.slash("leaderboard", season=3)
    assert "Reason: new year" in await boss.slash("casino log")


async def test_the_check_names_each_missing_permission(club, boss):
    club.extras[boss.id]["app_permissions"] = "274877959168"
    assert "every permission" in await boss.slash("casino check")
    granted = discord.Permissions(view_channel=True, send_messages=True)
    club.extras[boss.id]["app_permissions"] = str(granted.value)
    assert "- Embed Links\n- Attach Files\n- Send Messages in Threads" in await boss.slash("casino check")


async def test_an_admin_can_undo_a_players_choice_of_rules(club, ana, boss):
    for command, options in (("set rules", {"rules": "strip"}), ("close", {})):
        club.stack(PUSH)
        await ana.slash("blackjack", rules="greek")
        await club.wait(DAY)
        await boss.slash(f"casino {command}", **options)
        assert "Las Vegas Strip" in await ana.slash("rules")


async def test_an_undealt_bet_goes_back_when_it_is_no_longer_allowed(club, ana, bo, boss):
    club.stack(PUSH)
    await ana.slash("blackjack")
    other = club.guild.create_text_channel("other")
    for command, options in (
        ("set limits", {"min": "10", "max": "50"}),
        ("channels allow", {"channel": other}),
    ):
        await bo.slash("blackjack", bet="max")
        assert (await bo.chips())[1]
        await boss.slash(f"casino {command}", **options)
        assert await bo.chips() == (1000, 0)


async def test_a_shorter_timer_starts_afresh(club, ana, boss):
    club.stack(WIN)
    await ana.slash("blackjack")
    await club.wait(12)
    await boss.slash("casino set move-timer", seconds=10)
    await club.wait(9)
    assert club.state.live
    await club.wait(1)
    assert not club.state.live


async def test_an_offset_is_not_taken_for_the_zone_of_the_opposite_sign(boss):
    for typed in ("Etc/GMT+2", "Etc/GMT-5"):
        assert "No time zone" in await boss.slash("casino set time-zone", zone=typed)


async def test_a_season_is_ended_only_where_it_can_be_announced_and_without_leavers(club, bo, boss):
    await bo.slash("daily")
    club.guild.remove_member(bo.actor)
    assert "🥇" not in await boss.slash("casino end-season")
    club.extras[boss.id]["app_permissions"] = "0"
    assert "season goes on" in await boss.slash("casino end-season")


async def test_a_post_that_cannot_be_drawn_holds_up_no_other_and_is_kept(club, boss, caplog):
    casino = club.bot.casino
    await casino.store.write(club.guild.id, None, posts.add, "unknown", 1, club.channel.id)
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    assert "Season 1 is over" in words(club.channel.history()[-1])
    await club.wait(2 * 3600 + 60)
    assert await casino.store.database.read(lambda db: posts.first_due(db, []))
    assert len([record for record in caplog.records if record.exc_info]) == 3
    caplog.clear()
