"""Settings and rules are taken as admins write them, and a change that changes nothing says so."""

import pytest

from tests.support.simcord.club import WIN


async def test_a_channel_with_nothing_to_reset_is_not_logged(club, ana, boss):
    club.stack(WIN)
    await ana.play(1)
    reply = await boss.slash("casino channels reset", channel=club.channel)
    assert "nothing to reset" in reply
    assert "Saved" not in reply
    assert "No admin has changed anything" in await boss.slash("casino log")


async def test_a_reset_of_limits_or_of_a_players_rules_is_logged_once(club, ana, boss):
    club.stack(WIN)
    await ana.play(1)
    await ana.slash("blackjack", rules="single-deck")
    await ana.leave()
    assert "Saved" in await boss.slash("casino channels reset", channel=club.channel)
    await boss.slash("casino set limits", min="5", max="50", channel=club.channel)
    assert "Saved" in await boss.slash("casino channels reset", channel=club.channel)
    assert "nothing to reset" in await boss.slash("casino channels reset", channel=club.channel)
    assert (await boss.slash("casino log")).text.count("Returned") == 2


async def test_allowing_what_is_already_allowed_is_not_logged(club, boss):
    assert "nothing changed" in await boss.slash("casino channels all")
    assert "Saved" in await boss.slash("casino channels allow", channel=club.channel)
    assert "nothing changed" in await boss.slash("casino channels allow", channel=club.channel)
    assert "Saved" in await boss.slash("casino channels all")
    assert (await boss.slash("casino log")).text.count("Allowed tables") == 2


@pytest.mark.parametrize(
    ("typed", "shown", "hours"), [("UTC+2", "UTC+2", 2), ("gmt − 05:00", "UTC-5", -5), ("+14", "UTC+14", 14)]
)
async def test_an_offset_keeps_its_sign(ana, boss, typed, shown, hours):
    assert (await boss.suggestions("casino set time-zone", "zone", typed))[0] == shown
    saved = await boss.slash("casino set time-zone", zone=typed)
    assert f"Time zone: {shown} · " in saved
    assert "no summer time" in saved
    assert f"Time zone: {shown}" in await boss.slash("casino log")
    midnight = int((await ana.slash("daily")).text.partition("<t:")[2].partition(":")[0])
    assert (midnight + hours * 3600) % 86400 == 0


async def test_an_offset_that_no_zone_can_keep_is_refused(boss):
    for typed in ("UTC+15", "UTC-13", "UTC+5:10", "UTC 2"):
        assert "an offset such as" in await boss.slash("casino set time-zone", zone=typed)


async def test_a_city_is_taken_in_greek(boss):
    assert "Europe/Athens" in await boss.suggestions("casino set time-zone", "zone", "Αθή")
    for typed, zone in (("Αθήνα", "Europe/Athens"), ("ΝΕΑ ΥΟΡΚΗ", "America/New"), ("λευκωσια", "Asia/Nic")):
        assert f"Time zone: {zone}" in await boss.slash("casino set time-zone", zone=typed)


@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("CST", {"America/Chicago", "Asia/Shanghai"}),
        ("bst", {"Europe/London", "Asia/Dhaka"}),
        ("IST", {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"}),
    ],
)
async def test_a_shared_abbreviation_is_refused_with_its_zones(boss, typed, zones):
    refusal = await boss.slash("casino set time-zone", zone=typed)
    assert "more than one time zone" in refusal
    assert zones <= {each.value for each in refusal.message.components[0].children[0].options}
    assert zones <= set((await boss.suggestions("casino set time-zone", "zone", typed))[:4])
    assert "Time zone: UTC" in await boss.slash("casino settings")


async def test_greek_has_one_word_for_the_top_up(club):
    eleni = club.member("eleni", admin=True, locale="el")
    assert "Ενίσχυση: όχι" in await eleni.slash("casino set top-up", enabled=False)


@pytest.mark.process
async def test_a_rule_takes_yes_and_no_in_greek(boss):
    def change(key, value):
        return boss.slash("casino rules change", name="Ours", key=key, value=value)

    await boss.slash("casino rules create", name="Ours")
    assert "false → true" in await change("surrender", "ΝΑΙ")
    assert "true → false" in await change("surrender", "όχι")
    assert "cannot be “ναι”" in await change("decks", "ναι")
    assert await boss.suggestions("casino rules change", "value", "οχι", key="surrender") == ["false"]


@pytest.mark.parametrize(
    ("locale", "counted", "forbidden"),
    [("en-US", "ace counts as 1", "neither is an ace"), ("el", "Άσος μετρά 1", "να μην είναι Άσος")],
)
@pytest.mark.process
async def test_the_double_page_counts_an_ace_only_where_one_may_double(
    club, boss, locale, counted, forbidden
):
    reader = club.member("reader", locale=locale)
    await boss.slash("casino rules upload", name="Ours", file=("a.toml", b'double_on = "9-11"'))
    pages = [
        await reader.slash("rules", topic="double", rules=name) for name in ("single-deck", "Ours", "strip")
    ]
    assert [counted in page for page in pages] == [False, True, False]
    assert [forbidden in page for page in pages] == [True, False, False]
