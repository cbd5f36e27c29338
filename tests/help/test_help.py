import io
import re

import pytest
from PIL import Image

from bot.blackjack.presets import PRESETS
from bot.help.screens.rules_help import TOPICS
from tests.support.simcord.club import PUSH, rows


async def test_help_lists_only_what_the_member_may_use(ana, boss):
    mine = await ana.slash("help")
    assert mine.private
    assert "/practice" in mine
    assert "/casino" not in mine
    assert "For admins" in await boss.slash("help")


async def test_the_overview_gives_the_house_edge(club, ana):
    for name, edge in zip(PRESETS, ("0.35%", "0.09%", "0.29%", "0.40%"), strict=True):
        assert edge in await ana.slash("rules", rules=name)
    await ana.slash("blackjack", rules="greek")
    here = await ana.press("rules")
    assert here.private
    assert "0.40%" in here


async def test_every_topic_is_on_the_menu_with_an_example(ana):
    reply = await ana.slash("rules")
    for topic in TOPICS:
        reply = await ana.choose(reply.message, topic)
        assert "example" in reply.text.lower()


async def test_insurance_reads_differently_under_each_rule_set(ana):
    strip, single, pitch = [await ana.slash("rules", topic="insurance", rules=name) for name in PRESETS[:3]]
    assert "not offered when you hold a blackjack" in strip
    assert "Broke even" in strip
    assert "does not peek" in single
    assert "as much as your bet" in pitch
    assert "Won 100" in pitch


async def test_a_hint_gives_each_option_in_chips(club, ana):
    club.stack("8s Th 8d 9c")
    await ana.slash("blackjack", bet="200")
    hint = await ana.click("Hint")
    assert hint.private
    assert "Best move: Split" in hint
    assert "Split the pair: these cards lose less as two hands" in hint
    assert "Split loses 94.4\n- Hit loses 106.62\n- Stand loses 107.01\n- Double loses 213.24" in hint


async def test_a_hint_names_only_what_the_player_can_afford(club, ana):
    club.stack("8s Th 8d 9c")
    await ana.slash("blackjack", bet="600")
    hint = await ana.click("Hint")
    assert "Best move: Hit" in hint
    assert "Split: not enough chips" in hint
    assert f"It busts you {125 / 205:.0%} of the time" in hint


async def test_hints_cover_insurance_and_split_hands(club, ana):
    club.stack("8s Ah 8d 6c Kh")
    await ana.slash("blackjack", bet="100")
    assert "Best move: No insurance" in await ana.click("Hint")
    await ana.click("No insurance")
    await ana.click("Split")
    assert "Best move: Stand" in await ana.click("Hint")


async def test_a_hint_does_not_depend_on_the_shoe(club, ana):
    hints = set()
    for cards in ("Ts Th 6d 2c 5s", "Ts Th 6d Kc Ks"):
        club.stack(cards)
        channel = club.guild.create_text_channel("another")
        await ana.slash("blackjack", at=channel)
        hints.add((await ana.click("Hint", club.table(channel))).text)
    assert len(hints) == 1


@pytest.mark.process
async def test_history_and_stats_mark_a_mistake_with_its_cost(club, ana):
    club.stack("8s Th 8d 9c", PUSH)
    await ana.play(2, "200")
    cost = round(200 * (0.535048041586 - 0.472011650939), 2)
    assert f"Split was better by {cost} chips" in await ana.slash("history", round=1)
    assert "Best play" in await ana.slash("history", round=2)
    stats = await ana.stats("coach")
    expected = -cost - 400 * 0.003474888217
    assert "Accuracy 50.0% over 2 decisions" in stats
    assert "Stand on a pair of 8s against 10, where Split is best" in stats
    assert f"Luck −{round(200 + expected, 2):g}:" in stats


async def test_skill_needs_a_hundred_unhinted_decisions(club, ana):
    for _ in range(3):
        club.stack(*[PUSH] * 39)
    await ana.slash("blackjack")
    await ana.click("Hint")
    await ana.click("Stand")
    await ana.press("bet")
    await club.wait(181)
    for _ in range(98):
        await ana.press("bet")
        await ana.click("Stand")
    assert "Make 100 decisions" in await ana.slash("leaderboard", by="skill")
    await ana.play(1)
    assert "🥇 ana · 0.00%" in await ana.slash("leaderboard", by="skill")


@pytest.mark.process
async def test_the_chart_is_a_picture(ana):
    chart = await ana.slash("strategy", rules="single deck")
    assert "Single Deck" in chart
    assert Image.open(io.BytesIO(await chart.message.attachments[0].read())).format == "PNG"


@pytest.mark.parametrize(("move", "verdict"), [("split", "Split was right"), ("stand", "gives up 6.3 chips")])
async def test_practice_gives_a_verdict_and_the_next_hand(club, ana, move, verdict):
    drill = await ana.slash("practice")
    assert drill.private
    answered = await ana.press(f"drill:{move}:Th8s8d:0:0:strip", drill.message)
    assert verdict in answered
    assert ("✅⬜" if move == "split" else "❌⬜") in answered
    assert rows(answered.message)[0][:2] == ["Hit", "Stand"]
    assert await ana.chips() == (1000, 0)


async def test_practice_brings_back_a_mistake_from_the_table(club, ana):
    club.stack("8s Th 8d 9c")
    await ana.play(1)
    # One hand in three is a past mistake, so 60 without it would be a one in 10**10 chance.
    for _ in range(60):
        if re.search(":[TJQK].8.8.:", repr((await ana.slash("practice")).message.components)):
            return
    pytest.fail("the mistake never came up")


@pytest.mark.process
async def test_a_double_for_less_is_corrected_to_a_full_one(club, ana):
    club.stack("5s 6h 6d Tc 9s 2d")
    await ana.slash("blackjack", bet="100", rules="greek")
    await ana.submit(await ana.click("Double for less"), "50")
    assert "Double in full was better" in await ana.slash("history", round=1)
    assert "Double for less on hard 11 against 6, where Double in full is best" in await ana.stats("coach")
