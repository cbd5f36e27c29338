import gc
import json
from pathlib import Path

import discord
import pytest

from bot.blackjack.script import parse_moves
from tests.support.simcord import wire
from tests.support.simcord.club import PUSH, WIN, rows, without_cards

ROUNDS = map(json.loads, (Path(__file__).parents[2] / "reference/rounds.jsonl").read_text().splitlines())
SOLO = [r for r in ROUNDS if len(r["bets"]) == 1 and "net" in r["expect"]]


@pytest.mark.parametrize("round", SOLO, ids=lambda round: round["about"])
async def test_a_reference_round_pays_the_same_at_the_table(club, ana, round):
    club.stack(round["cards"])
    await ana.slash("blackjack", bet=str(round["bets"][0]), rules=round["rules"])
    for _, move, for_less in parse_moves(round["moves"]):
        if for_less:
            await ana.submit(await ana.press("less:1"), str(for_less // 100))
        else:
            await ana.move(move)
    assert await ana.chips() == (1000 + round["expect"]["net"][0], 0)


async def test_insurance_takes_the_place_of_the_moves(club, ana):
    club.stack("Ts Ah 9d Kc")
    table = await ana.slash("blackjack", bet="25")
    assert "Insure for 12.5?" in table
    assert rows(table.message)[0] == ["No insurance", "Insure"]
    await ana.click("Insure")
    assert "Broke even" in club.shown
    assert "insurance pays +25\nBalance 1,000" in club.shown
    assert len(rows(club.table())) == len(rows(table.message)) == 3


async def test_the_split_hand_in_play_is_marked(club, ana):
    club.stack("8s 6h 8d Tc Kh 9c")
    await ana.slash("blackjack")
    await ana.click("Split")
    assert "# 👉  18\n# ⏳  8\n" in without_cards(club.shown)
    await ana.click("Stand")
    assert "# ✋  18\n# 👉  17\n" in without_cards(club.shown)


async def test_a_refused_click_gets_a_private_reason_and_changes_nothing(club, ana, bo):
    club.stack(PUSH, "5s 6h 6d Tc")
    await ana.play(1)
    await ana.slash("blackjack", bet="600")
    before = club.state
    for reply, reason in [
        (await ana.move("split"), "equal value"),
        (await ana.move("double"), "another 600 chips, and you have 400"),
        (await ana.move("insure"), "not on offer"),
        (await ana.press("move:1:hit"), "earlier round"),
        (await ana.press("bet"), "You are in this round"),
        (await bo.click("Hit"), "not in this round"),
        (await bo.click("Leave"), "not seated"),
        (await ana.press("move:2:dance"), "no longer works"),
    ]:
        assert reply.private
        assert reason in reply
    assert club.state == before


async def test_double_for_less_is_offered_to_one_who_cannot_cover_it_all(club, ana):
    club.stack("5s 6h 6d Tc 9s 2d")
    await ana.slash("blackjack", bet="700", rules="greek")
    assert "Try Double for less" in await ana.click("Double")
    assert "from 1 to 700" in await ana.submit(await ana.click("Double for less"), "701")
    await ana.submit(await ana.click("Double for less"), "all")
    assert await ana.chips() == (2000, 0)


async def test_a_double_tap_draws_one_card(club, ana):
    club.stack("2s 9h 3d Tc 2h 2d")
    await ana.slash("blackjack")
    await wire.deliver(club.env, ana.event("move:1:hit")[1], ana.event("move:1:hit")[1])
    assert len(club.state.deal.round.steps) == 1
    await club.wait(0.5)
    await ana.click("Hit")
    assert len(club.state.deal.round.steps) == 2


async def test_an_event_delivered_twice_counts_once(club, ana):
    club.stack("2s 9h 3d Tc 2h 2d")
    await ana.slash("blackjack")
    _, event = ana.event("move:1:hit")
    await wire.deliver(club.env, event)
    await club.wait(1)
    await wire.deliver(club.env, event)
    assert len(club.state.deal.round.steps) == 1


async def test_a_restart_at_every_point_of_a_round(club, ana):
    club.stack("8s Ah 8d 6c 3h Kd 9c")
    await ana.slash("blackjack", bet="100")
    for label in ("Insure", "Split", "Double", "Stand"):
        cards = club.state.deal.round
        await club.wait(20)
        await club.restart()
        await club.wait(20)  # past the old deadline, but the clock has started afresh
        assert club.state.deal.round == cards
        await ana.click(label)
    await club.restart()
    await club.wait(60)
    assert await ana.chips() == (1150, 0)


async def test_an_idle_table_leaves_memory_and_still_answers(club, ana):
    club.stack(WIN, PUSH)
    await ana.play(1, "40")
    await club.wait(200)
    assert len(club.bot.casino.tables) == 0
    assert "Won 40" in club.shown
    await ana.press("bet")
    assert "ana · bet 40\n" in club.shown
    assert "Round 2" in club.shown


async def test_an_unexpected_error_is_answered_and_logged(club, ana, caplog):
    await ana.slash("daily")
    await club.bot.casino.store.database.write(
        lambda db: db.execute("ALTER TABLE careers RENAME TO mislaid").close()
    )
    assert "Something went wrong" in await ana.slash("stats")
    assert [record.levelname for record in caplog.records if record.exc_info] == ["ERROR"]
    caplog.clear()


async def test_a_click_at_a_table_leaves_no_interaction_for_the_garbage_collector(club, ana):
    club.stack(WIN)
    await ana.slash("blackjack")
    seen = []

    async def note(interaction):
        seen.append(interaction)

    club.bot.add_listener(note, "on_interaction")
    await ana.click("Stand")
    assert not [each for each in gc.get_referrers(*seen) if isinstance(each, discord.InteractionResponse)]
    assert len(seen) == 1
