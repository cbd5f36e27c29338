"""An admin is told what happened, and nothing that did not."""

import pytest

from tests.support.simcord.club import DAY, WIN


async def test_an_empty_table_has_nothing_to_close(club, ana, boss):
    club.stack(WIN)
    await ana.play(1)
    await ana.leave()
    assert "Nothing to close" in await boss.slash("casino close")
    assert "closed" not in await boss.slash("casino log")


async def test_a_reset_channel_deals_the_rules_that_it_names(club, ana, boss):
    club.stack(WIN)
    await ana.play(1)
    await ana.slash("blackjack", rules="single-deck")
    await ana.leave()
    await boss.slash("casino channels reset", channel=club.channel)
    assert "Strip" in (await ana.slash("blackjack")).message.embeds[0].title


@pytest.mark.process
async def test_a_saved_rule_set_says_what_changed_and_whether_it_is_played(boss):
    async def upload(content):
        return await boss.slash("casino rules upload", name="Ours", file=("a.toml", content))

    assert "puts it to use" in await upload(b"decks = 2")
    assert "left as it was" in await upload(b"# nothing yet\n")
    await boss.slash("casino set rules", rules="Ours")
    saved = await upload(b"decks = 4")
    assert "`decks`: 2 → 4" in saved
    assert "next deal" in saved
    assert "which is now Las Vegas Strip" in await boss.slash("casino rules delete", name="Ours")
    assert "Strip" in (await boss.slash("casino log")).text.partition("Ours")[0]


async def test_past_standings_stay_as_announced(club, ana, bo, boss):
    await bo.slash("daily")
    await boss.slash("casino grant", member=ana, chips="5k", reason="test")
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    await boss.slash("casino ban", member=ana, reason="test")
    club.guild.remove_member(ana.actor)
    assert "🥇 ana · 6,000\n🥈 bo" in await bo.slash("leaderboard", season=1)


@pytest.mark.parametrize("button", ["end-season:1", "end-season-at:1:100000"])
async def test_a_stale_preview_is_shown_again(ana, boss, button):
    await ana.slash("daily")
    preview = await boss.slash("casino end-season")
    await boss.slash("casino set starting-chips", chips="5")
    again = await boss.press(button, preview.message)
    assert "has not ended" in again
    assert await ana.chips() == (1200, 0)
    await boss.click("End the season", again.message)
    assert await ana.chips() == (5, 0)


async def test_bans_are_listed_even_with_no_name_and_the_log_is_whole(ana, boss):
    assert "Nobody is banned" in await boss.slash("casino bans")
    await boss.slash("casino ban", member=ana, reason="x" * 200)
    log = await boss.slash("casino log")
    assert f"ana ({ana.id})" in log
    assert "x" * 200 in log
    await ana.press("erase:here", (await ana.slash("privacy delete")).message)
    bans = await boss.slash("casino bans")
    assert f"<@{ana.id}>" in bans
    assert "· ana" not in bans


@pytest.mark.parametrize(
    ("typed", "zone"),
    [("Istanbul", "Europe/Istanbul"), ("Buenos Aires", "Argentina/Buenos"), ("EST", "America/New")],
)
async def test_a_zone_is_taken_as_people_name_it(boss, typed, zone):
    assert zone in await boss.slash("casino set time-zone", zone=typed)


@pytest.mark.parametrize("zone", ["Los Angeles", "Tokyo"])
async def test_a_change_of_zone_brings_no_daily_on(club, ana, boss, zone):
    await ana.slash("daily")
    await boss.slash("casino set time-zone", zone=zone)
    for _ in range(3):
        await club.wait(DAY / 4)
        await ana.slash("daily")
    assert await ana.chips() == (1200, 0)
    await club.wait(DAY)
    await ana.slash("daily")
    assert await ana.chips() == (1425, 0)
