from types import SimpleNamespace

import pytest

from bot.blackjack.presets import preset
from bot.blackjack.rule_file import parse_rules
from tests.support.simcord.club import rows


async def change(boss, name, key, value):
    return await boss.slash("casino rules change", name=name, key=key, value=value)


@pytest.mark.process
async def test_a_house_rule_set_is_offered_wherever_a_preset_is(club, ana, boss):
    assert "0.3475%" in await boss.slash("casino rules create", name="Friday: Night")
    assert await boss.suggestions("casino rules change", "key", "surr") == ["surrender"]
    assert await boss.suggestions("casino rules change", "value", "", key="split_by") == ["value", "rank"]
    assert "Late surrender" in await change(boss, "friday: night", "Surrender", "YES")
    assert await ana.suggestions("blackjack", "rules", "fri") == ["Friday: Night"]
    topic = await ana.choose((await ana.slash("rules", rules="Friday: Night")).message, "surrender")
    assert "Lost 50" in topic
    assert "Hand 2 of 10" in await ana.click(
        "Surrender", (await ana.slash("practice", rules="Friday: Night")).message
    )
    club.stack("Ts Th 6d 9c")
    table = await ana.slash("blackjack", bet="25", rules="Friday: Night")
    assert rows(table.message)[1] == ["Surrender"]
    assert "❌ Lost 12.5" in await ana.click("Surrender")


@pytest.mark.process
async def test_a_game_that_favours_the_players_is_warned_of(boss):
    assert "advantage" not in await boss.slash("casino rules create", name="kind")
    assert "The players have the advantage" in await change(boss, "kind", "decks", "1")


@pytest.mark.process
async def test_a_live_round_and_history_keep_the_rules_of_the_deal(club, ana, boss):
    await boss.slash("casino rules create", name="ours", base="greek")
    club.stack("As Ah Kd 9c")
    await ana.slash("blackjack", bet="100", rules="ours")
    await change(boss, "ours", "blackjack_pays", "6 to 5")
    assert "New rules from the next deal: ours" in club.shown
    await boss.slash("casino rules delete", name="ours")
    await ana.click("No insurance")
    assert await ana.chips() == (1150, 0)
    assert "Blackjack pays 3:2" in await ana.slash("history", round=1)
    assert "Las Vegas Strip" in await ana.press("bet")


@pytest.mark.process
async def test_a_file_from_windows_goes_up_and_comes_back(boss):
    written = b'\xef\xbb\xbf# ours\r\n  blackjack_pays = " 6/5 "\r\ninsurance = "FULL"  # generous\r\n'
    await boss.slash("casino rules upload", name="ours", file=("ours.toml", written))
    file = (await boss.slash("casino rules download", rules="ours")).message.attachments[0]
    expected = preset("strip").model_copy(update={"blackjack_pays": "6:5", "insurance": "full"})
    assert (file.filename, parse_rules(await file.read())) == ("ours.toml", expected)


@pytest.mark.process
async def test_a_bad_file_names_the_cause(club, boss):
    causes = {
        b"deks = 1": "“deks” is not a rule key. The keys are: decks",
        b"decks = 9": "decks cannot be “9”. It takes: 1–8",
        b"surrender = true\ndealer_peeks = false": "only where the dealer peeks",
        b"decks 1": "not valid TOML",
        b"\xff\xfe": "not UTF-8",
        b"#" * (16 * 1024 + 1): "at most 16 KiB",
    }
    for content, cause in causes.items():
        assert cause in await boss.slash("casino rules upload", name="ours", file=("a.toml", content))
    assert "0 of 20" in await boss.slash("casino rules list")


async def test_names_and_the_limit_of_twenty(boss):
    assert "is a preset" in await boss.slash("casino rules create", name="Las Vegas Strip")
    assert "is a preset" in await change(boss, "strip", "decks", "1")
    assert "1 to 32" in await boss.slash("casino rules create", name="x" * 33)
    for n in range(20):
        await boss.slash("casino rules create", name=f"{n:_>32}")
    assert "already exists" in await boss.slash("casino rules create", name=f"{0:_>32}")
    assert "can keep 20" in await boss.slash("casino rules create", name="one more")
    assert "Choose from" in await boss.slash("rules", rules="*" * 6000)


@pytest.mark.process
async def test_a_suggestion_is_taken_by_its_label_too(club, boss):
    await boss.slash("casino rules create", name="Friday")
    greek = club.member("eleni", admin=True, locale="el")
    for admin in (boss, greek):
        [key] = await admin.actor.autocomplete(club.channel, "casino rules change", "key", "max_hands")
        assert key["name"] != key["value"]
        assert await admin.suggestions("casino rules change", "value", "", key=key["name"]) == list("1234")
        await admin.slash("casino rules change", name="Friday", key=key["name"], value="3")
        for each in await admin.actor.autocomplete(club.channel, "rules", "rules", ""):
            assert (await admin.slash("rules", rules=each["name"])).message.embeds[0].title == each["name"]
    assert (await boss.slash("casino log")).text.count("Set max\\_hands to 3") == 2


@pytest.mark.process
async def test_a_member_has_one_heavy_job_at_a_time(club, ana, bo):
    visit = SimpleNamespace(member=SimpleNamespace(user=ana.id))
    with club.bot.get_cog("HouseRules").heavy.slot(visit):
        assert "still being prepared" in await ana.slash("privacy export")
        assert await bo.export()
    assert await ana.export()
