"""The table's buttons: few, in steady places, and safe to tap twice."""

from itertools import pairwise
from random import Random

import pytest
from discord import ButtonStyle

from bot.blackjack import dealing
from bot.blackjack.legality import legal_moves
from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.round import Phase
from bot.blackjack.shoe import new_shoe, shuffler
from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings
from bot.tables.model import TableModel
from bot.tables.screens import ordinary
from bot.tables.screens.buttons import private_rows
from bot.tables.state import Deal, Dealt, Sitter
from bot.tables.view import table_view
from bot.text.language import CODES, language
from tests.support.rig import HERE
from tests.support.simcord import wire
from tests.support.simcord.club import LOSS, PUSH, private, rows

STAKING = {"bet", "half-bet", "twice-bet", "double", "split", "insure"}


def layouts(name, code, seed):
    """The buttons at each step of a random round of two seats, as their kinds by row and column."""
    rules, chance = preset(name), Random(seed)
    shuffle, sitters = shuffler(chance), tuple(Sitter(n, n, "x", 1000) for n in (1, 2))
    round = dealing.deal(rules, new_shoe(rules, shuffle), [1000, 1000], shuffle)
    while True:
        deal = Deal(1, name, tuple(Dealt(n, "x", n) for n in (1, 2)), round, shuffled=False)
        state = TableModel(
            HERE, 9, ServerSettings().terms(HERE), RuleSet(name, rules), sitters=sitters, deal=deal
        )
        moves = [(seat, move) for seat in (0, 1) for move in legal_moves(round, seat)]
        found = private_rows(language(code), ordinary, table_view(state), [move for _, move in moves])
        yield round.phase, {(y, x): button for y, row in enumerate(found) for x, button in enumerate(row)}
        if not moves:
            return
        round = dealing.play(round, *chance.choice(moves), shuffle)


def kind(button):
    return button.id.rpartition(":")[2]


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("name", PRESETS)
def test_through_every_change_of_layout_moves_stay_and_no_stake_takes_their_row(name, code):
    changes = set()
    for seed in range(300):
        steps = list(layouts(name, code, seed))
        for (was, before), (phase, after) in pairwise(steps):
            changes.add((was, phase))
            move_rows = {y for (y, _), button in before.items() if button.id.startswith("move:")}
            places = {button.id: place for place, button in before.items() if button.id.startswith("move:")}
            assert max(before)[0] == max(after)[0]
            for place, button in after.items():
                assert places.get(button.id, place) == place
                assert button.id in places or kind(button) not in STAKING or place[0] not in move_rows
        for phase, layout in steps:
            bright = {kind(button) for button in layout.values() if button.style is not ButtonStyle.secondary}
            assert bright == {Phase.PLAY: {"hit", "stand"}, Phase.OVER: {"bet"}}.get(
                phase, {"decline", "insure"}
            )
            assert phase is not Phase.OVER or all(button.enabled for button in layout.values())
            assert name != "strip" or len(layout) <= 8
    assert changes >= {(Phase.INSURANCE, Phase.PLAY), (Phase.PLAY, Phase.PLAY), (Phase.PLAY, Phase.OVER)}


async def test_the_amount_on_the_bet_button_is_what_it_stakes_for_anyone(club, ana, bo):
    club.stack(PUSH, PUSH)
    await bo.play(1, "900")
    await bo.leave()
    await ana.play(1, "40")
    await club.wait(1)
    await bo.click("Bet 40")
    assert await bo.chips() == (960, 40)
    assert rows(club.table())[-1][0] == "Bet"
    assert "of which 40 is your bet now" in repr((await bo.click("Change bet")).result.modal)


@pytest.mark.parametrize(
    ("first", "second"), [("daily", "offer:1000:"), ("break:86400:0", "break:86400:{now}")]
)
async def test_a_double_tap_on_a_private_message_presses_one_button(club, ana, first, second):
    club.stack(LOSS)
    await ana.play(1, "all")
    broke = (await ana.press("bet")).message
    for button in (first, second.format(now=int(club.env.now().timestamp()))):
        await wire.deliver(club.env, ana.event(button, broke)[1])
    await club.wait(1)
    assert not club.state.live
    assert "not an amount" in await ana.slash("blackjack", bet="x")
    assert len(private(club, ana)) == 2, "a refusal does not delete what has taken an earlier one's place"
    assert "on a break" not in await ana.slash("blackjack")


async def test_a_round_that_another_player_starts_or_ends_takes_no_late_stake(club, ana, bo):
    await club.share([ana, bo], "Ts 9c 8h 9d 7c Tc 5s 5c 8h 3d 3c Tc")
    await ana.click("Stand")
    await bo.click("Stand")
    await ana.press("twice-bet")
    assert not club.state.sitter(ana.id).bet
    await ana.press("bet")
    await club.wait(5)
    await bo.press("bet")
    for button in ("move:3:double", "leave"):
        await wire.deliver(club.env, ana.event(button)[1])
    assert club.state.live.round.steps == ()
