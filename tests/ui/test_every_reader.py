"""Everything can be had without sight, without colour, and on a phone."""

import re

import pytest

from bot.blackjack.presets import PRESETS
from bot.text.language import CODES
from bot.ui.card_emojis import NAMES, image
from tests.support.simcord.club import WIN


def test_each_card_has_a_picture_and_a_name_in_words_that_discord_takes():
    assert (NAMES["Qs"], NAMES["Th"], len(set(NAMES.values()))) == ("queen_of_spades", "ten_of_hearts", 53)
    assert all(re.fullmatch(r"[a-z_]{2,32}", name) and image(name) for name in NAMES.values())


@pytest.mark.process
async def test_every_picture_has_alt_text(club, ana, boss):
    club.stack(WIN)
    await ana.play(1)
    replies = [await ana.slash("stats"), await ana.stats("coach"), await ana.slash("strategy")]
    texts = [
        each.message.attachments[0].description for each in (*replies, await boss.slash("casino economy"))
    ]
    assert "goes from 0 on Jan 1, 2026 to 100" in texts[0]
    assert "Right once (1)" in texts[1]
    assert all(40 < len(text) <= 1024 for text in texts)


@pytest.mark.process
@pytest.mark.parametrize("code", CODES)
async def test_the_chart_has_a_text_form(club, code):
    reader = club.member("reader", locale={"en": "en-US"}.get(code, code))
    for rules in PRESETS:
        chart = await reader.slash("strategy", rules=rules)
        text = (await reader.press(f"chart-text:{rules}", chart.message)).text
        assert text.count("###") == 3
        if (code, rules) == ("en", "strip"):
            assert "\n12: Hit against 2 to 3, 7 to ace. Stand against 4 to 6.\n" in text
            assert "\n8,8: Always split.\n" in text


@pytest.mark.parametrize("code", CODES)
async def test_help_is_a_messages_own_text_and_fits_with_every_link(club, code):
    admin = club.member("admin", admin=True, locale={"en": "en-US"}.get(code, code))
    message = (await admin.slash("help")).message
    assert (message.embeds, "</blackjack:" in message.content) == ([], True)
    assert len(message.content) < 1950
    assert bool(re.search(r"</daily:\d+> \(/\w+\)", message.content)) == (code != "en")
