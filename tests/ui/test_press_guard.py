"""No tap plays a move that was not meant."""

from functools import partial

import pytest

from bot.blackjack.round import Move
from bot.tables import playing
from tests.support.simcord import wire
from tests.support.simcord.club import DAY, PUSH, WIN, Reply, private
from tests.support.simcord.tournament import Event


async def tap(club, person, button, message=None):
    """With no pause after it."""
    result, event = person.event(button, message)
    await wire.deliver(club.env, event)
    return Reply(result)


def cards(club, person):
    deal = club.state.deal
    return len(deal.round.seats[deal.seat_of(person.id)].hands[0].cards)


BUTTONS = [
    "move:1:hit",
    "move:1:stand",
    "move:1:double",
    "move:2:stand",
    "bet",
    "twice-bet",
    "change-bet",
    "leave",
    "hint",
    "rules",
]


@pytest.mark.parametrize(
    ("cards", "presses"),
    [
        ("Ts Ah Td 7c 9s", ["move:1:decline"]),
        ("Ts Ah Td Kc", ["move:1:insure"]),
        ("8s 6h 8d Tc Kh Kc", ["move:1:split"]),
        ("8s 6h 8d Tc Kh Kc", ["move:1:split", "move:1:stand"]),
        ("2s 9h 3d Tc 2h", ["move:1:hit"]),
        (WIN, ["move:1:stand"]),
        (f"{WIN} {PUSH}", ["move:1:stand", "bet"]),
    ],
)
async def test_after_a_press_no_other_counts_for_half_a_second(club, ana, cards, presses):
    club.stack(cards)
    await ana.slash("blackjack")
    for button in presses[:-1]:
        await ana.press(button)
    await wire.deliver(club.env, ana.event(presses[-1])[1])
    before = club.state
    await club.wait(0.49)
    for button in BUTTONS:
        result, event = ana.event(button)
        await wire.deliver(club.env, event)
        assert (result.modal, club.state, len(club.channel.history(viewer=ana.actor))) == (None, before, 1)
    await club.wait(0.02)
    assert (await ana.press("rules")).private


async def test_one_members_press_holds_up_no_others(club, ana, bo):
    await club.share([ana, bo], "2s 2c 9h 3d 3c Tc 2h 2d")
    await club.wait(1)
    for player in (ana, bo, ana):
        await tap(club, player, "move:2:hit")
    assert (cards(club, ana), cards(club, bo)) == (3, 3)


async def test_a_double_tap_on_my_hand_plays_nothing_on_the_hand_that_appears(club, ana):
    club.stack("Ts 9h Td 8c 5s")
    await ana.slash("blackjack", rules="pitch")
    hand = (await tap(club, ana, "hand")).message
    await club.wait(0.3)
    await tap(club, ana, "move:1:hit", hand)
    assert cards(club, ana) == 2


async def test_a_double_tap_on_a_tournaments_leave_does_not_confirm_it(club, ana, bo, boss):
    await (event := Event(club, boss)).begin([ana, bo])
    asked = await tap(club, ana, "leave", event.table())
    await tap(club, ana, f"heat-leave:{event.state().heat.id}", asked.message)
    assert event.state().sitter(ana.id)


async def test_a_double_tap_on_play_does_not_leave_the_new_table(club, ana, boss):
    await boss.slash("casino scoreboard", channel=club.channel)
    club.stack(WIN)
    await tap(club, ana, "play", club.channel.history()[-1])
    await tap(club, ana, "leave")
    assert club.state.live


async def test_a_double_tap_on_a_bet_that_cannot_be_covered_stakes_nothing(club, ana):
    club.stack(PUSH)
    await ana.play(1, "600")
    refused = await tap(club, ana, "twice-bet")
    await tap(club, ana, refused.message.components[0].children[0].custom_id, refused.message)
    assert not club.state.live


async def test_a_button_that_a_timer_brings_counts_only_after_800_ms(club, ana, bo):
    await club.share([ana, bo], "Ts 9c 8h 9d 7c Tc 2s 2c 8h 3d 3c Tc 2h")
    await club.wait(1)
    for player in (ana, bo):
        await player.move("stand")
    await ana.press("bet")
    await club.wait(club.state.deal_at() - club.env.now().timestamp() + 0.79)
    await tap(club, ana, "move:3:hit")
    assert cards(club, ana) == 2
    await club.wait(0.02)
    await tap(club, ana, "move:3:hit")
    assert cards(club, ana) == 3, "the press that was ignored started no wait"


@pytest.mark.parametrize(("own", "lone", "first"), [("10", "900", "move:2:stand"), ("900", "10", "bet")])
async def test_a_bet_whose_amount_another_member_has_just_changed_stakes_nothing(
    club, ana, bo, own, lone, first
):
    club.stack(PUSH, PUSH, PUSH)
    await bo.play(1, own)
    await bo.leave()
    await (ana.play(1, lone) if first == "bet" else ana.slash("blackjack", bet=lone))
    await club.wait(5)
    for player, button in ((ana, first), (bo, "bet")):
        await tap(club, player, button)
    assert await bo.chips() == (1000, 0)


async def test_a_button_that_appears_on_the_scoreboard_waits_too(club, ana, boss):
    await club.wait(14 * DAY)
    await boss.slash("casino scoreboard", channel=(scores := club.guild.create_text_channel("scores")))
    await boss.slash("tournament start", buy_in="100", starts_in="1h")
    await club.wait(590)
    while len(scores.history()[-1].components) < 2:
        await club.wait(0.5)
    await tap(club, ana, "join:1", scores.history()[-1])
    await club.wait(0.8)
    assert "You paid 100" in await tap(club, ana, "join:1", scores.history()[-1])


@pytest.mark.parametrize("is_stale", [False, True])
async def test_after_a_restart_a_private_hand_plays_only_on_the_cards_that_it_shows(club, ana, is_stale):
    club.stack("2s 9h 3d 8c 2h 2d")
    await ana.slash("blackjack", rules="pitch")
    hand = (await ana.click("My hand")).message
    await club.restart()
    await club.wait(1)
    if is_stale:  # as when the bot is killed between a move and its edit
        await club.bot.casino.tables.change(
            club.state.place, partial(playing.move, user=ana.id, number=1, move=Move.HIT)
        )
    await ana.press("move:1:hit", hand)
    assert cards(club, ana) == 3
    assert ":two_of_hearts:" in private(club, ana)[-1]


async def test_a_member_who_keeps_changing_the_buttons_locks_nobody_out(club, ana, bo):
    club.stack(PUSH, PUSH)
    await ana.play(1)
    for button in ("bet", "leave", "bet"):
        await tap(club, bo, button)
        await club.wait(0.35)
        await tap(club, ana, "bet")
        await club.wait(0.4)
    assert club.state.sitter(ana.id).bet or club.state.playing(ana.id)


async def test_after_a_restart_a_private_bet_button_with_an_old_amount_stakes_nothing(club, ana, boss):
    club.stack(PUSH)
    await ana.slash("blackjack", bet="100", rules="pitch")
    hand = (await ana.click("Stand", (await ana.click("My hand")).message)).message
    await club.restart()
    await boss.slash("casino set limits", min="500", max="1000")
    await club.wait(1)
    await ana.press("bet", hand)
    assert await ana.chips() == (1000, 0)
