"""The coach, the skill board, `/history` and `/stats` tell one story."""

import pytest

from tests.support.simcord.club import LOSS

TEN_TWO_AGAINST_FOUR = "Ts 4h 2d Tc 9s"
EIGHTS_AGAINST_TEN = "8s Th 8d 9c"


@pytest.mark.process
async def test_following_the_chart_on_an_exception_gets_a_tip_and_no_mark(club, ana):
    club.stack(TEN_TWO_AGAINST_FOUR)
    await ana.play(1)
    history, stats = await ana.slash("history", round=1), await ana.stats("coach")
    assert "As the chart says. Tip: these exact cards do better with Hit" in history
    assert "Mistake" not in history
    assert "100.0%" in stats
    assert "where Hit is best" not in stats
    drill = await ana.press("drill:stand:4hTs2d:0:0:strip", (await ana.slash("practice")).message)
    assert "Stand was right, as the chart says" in drill
    assert "✅⬜" in drill
    assert "10+2 against 4: Hit" in await ana.slash("strategy")


@pytest.mark.process
async def test_leave_and_a_timeout_count_for_skill_but_are_no_mistakes(club, ana):
    club.stack(EIGHTS_AGAINST_TEN, EIGHTS_AGAINST_TEN)
    await ana.slash("blackjack")
    await ana.leave()
    await ana.slash("blackjack")
    await club.wait(181)
    stats = await ana.stats("coach")
    assert "2 of the 100 decisions needed" in stats
    assert "Skill: 0.00%" not in stats
    assert "Lower is better" in stats
    assert "Timed out" in await ana.slash("history", round=2)
    assert "Mistake" not in await ana.slash("history", round=2)


@pytest.mark.process
async def test_a_stand_that_an_admin_caused_is_left_out(club, ana, boss):
    club.stack(EIGHTS_AGAINST_TEN)
    await ana.slash("blackjack")
    await boss.slash("casino close")
    assert "Skill" not in await ana.stats("coach")


@pytest.mark.process
async def test_a_mistake_fades_as_it_is_put_right(club, ana):
    club.stack(EIGHTS_AGAINST_TEN)
    await ana.play(1)
    drill = (await ana.slash("practice")).message
    for nth, left in enumerate((1, 0, 0)):
        await ana.press(f"drill:split:Th8s8d:0:{nth}:strip", drill)
        assert (await ana.export())["servers"][0]["habits"][0]["drills"] == left


async def test_history_tells_a_stake_from_a_bet(club, ana):
    club.stack("Ts Ah 9d Kc", LOSS)
    await ana.slash("blackjack", bet="100")
    await ana.click("Insure")
    assert "staked 150" in await ana.slash("history")


async def test_the_first_rules_screen_is_enough_to_play_from(ana):
    basics = (await ana.slash("rules")).message.embeds[0].description
    assert all(words in basics for words in ("21", "ace counts 11", "Hit", "Stand", "A win"))
    assert not any(jargon in basics for jargon in ("soft", "peek", "resplit"))
