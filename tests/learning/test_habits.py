"""The coach agrees with itself: its page, its chart, its drill and its reasons."""

from itertools import permutations

import pytest

from bot.blackjack.cards import parse_cards
from bot.blackjack.presets import preset
from bot.blackjack.round import Move
from bot.learning.screens.coach import why_words
from bot.strategy.coach import options
from bot.strategy.drill import drill_spot
from bot.text.language import language
from tests.support.simcord.club import PUSH
from tests.support.solved import solved

pytestmark = pytest.mark.process
STRIP = preset("strip")


async def test_a_habit_keeps_its_rule_set_and_is_drilled_under_it(club, ana, boss):
    await boss.slash("casino rules upload", name="mean", file=("mean.toml", b"dealer_peeks = false"))
    club.stack("8s Ah 8d 9c 2s 3s")
    await ana.slash("blackjack", rules="mean")
    for label in ("No insurance", "Split", "Stand", "Stand"):
        await ana.click(label)
    await ana.leave()
    club.stack(PUSH)
    await ana.slash("blackjack", rules="strip")
    await ana.click("Stand")
    page = await ana.stats("coach")
    assert all(text in page for text in ("habit, under mean", "The strategy chart · mean"))
    assert "Practice · mean" in await ana.click("Practise my misses", page.message)
    drill = await ana.slash("practice", rules="strip")
    assert "Practice · mean" in await ana.choose(drill.message, "mistakes")


async def test_a_hand_that_could_not_double_does_not_put_a_missed_double_right(club, ana):
    club.stack("6s 6h 5d Tc Ks 5c", *["2s 6h 3d Tc 6c Ks 5c"] * 3)
    await ana.slash("blackjack")
    await ana.click("Hit")
    for _ in range(3):
        await ana.press("bet")
        for _ in range(2):
            await ana.click("Hit")
    page = await ana.stats("coach")
    assert "Hit on hard 11 against 6, where Double is best" in page
    assert "1 of its 280 situations is mastered" in page, "hard 5 against 6, and not hard 11"


async def test_an_insurance_habit_is_drilled_with_a_reason_until_it_is_put_right(club, ana):
    club.stack("Ts Ah Td 9c")
    await ana.slash("blackjack")
    for label in ("Insure", "Stand"):
        await ana.click(label)
    drill, asked = await ana.click("Practise my misses", (await ana.stats("coach")).message), 0
    while asked < 2:
        is_insurance = "insurance is on offer" in drill
        drill = await ana.click("No insurance" if is_insurance else "Stand", drill.message)
        assert not is_insurance or "Turn insurance down" in drill
        asked += is_insurance
    assert "Insure against an ace" not in await ana.stats("coach")


MENTIONS = {
    Move.HIT: "card",
    Move.STAND: "",
    Move.DOUBLE: "ouble",
    Move.SPLIT: "pair",
    Move.SURRENDER: "half",
}
HANDS = ["6h Ts Td", "Th 8s 8d", "6h 5s 5d", "Th Ts 6d", "6h As Ad", "9h 4s 4d", "6h 9s 9d", "6h Ts 3d"]


def test_the_reason_fits_every_pair_of_a_move_made_and_a_best_move():
    rules, seen = STRIP.model_copy(update={"surrender": True, "dealer_peeks": True}), set()
    spots = [drill_spot(rules, parse_cards(cards)) for cards in HANDS]
    for spot in spots:
        best, *others = options(rules, solved(rules), spot)
        for made in others:
            reason = why_words(language(), rules, solved(rules), spot, made)
            seen.add((made, best))
            # The chance of busting settles only a choice between Hit and Stand.
            special = [move for move in (made, best) if move not in (Move.HIT, Move.STAND)]
            assert not special or any(MENTIONS[move] in reason for move in special), (made, best, reason)
            assert not (special and "bust" in reason), (made, best, reason)
    assert set(permutations(MENTIONS, 2)) - seen == {(Move.SPLIT, Move.SURRENDER)}


def test_the_chance_for_insurance_is_not_rounded_up_to_one_in_three():
    rules = preset("single-deck")
    spot = drill_spot(rules, parse_cards("Ah 5s 4d"), is_insurance=True)
    assert "32.7%" in why_words(language(), rules, solved(rules), spot)
