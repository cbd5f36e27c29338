"""The eighth player: a seat in a thread, or a place on the waiting list."""

import re

import discord
import pytest

from tests.support.simcord.club import PUSH, words

NO_THREADS = discord.Permissions(274877959168)


@pytest.fixture
async def seven(club):
    players = [club.member(f"p{n}") for n in range(7)]
    await club.share(players, f"{'2s ' * 7} 9h {'3s ' * 7} Tc")
    return players


def linked(club, reply):
    return next(each for each in club.channel.threads if f"<#{each.id}>" in reply)


def without_threads(club, name):
    member = club.member(name)
    club.extras[member.id]["app_permissions"] = str(NO_THREADS.value)
    return member


async def test_a_seat_is_held_in_a_thread_under_the_channels_terms(club, boss, seven, ana, bo):
    await boss.slash("casino set limits", min="20", max="200", channel=club.channel)
    await boss.slash("casino set rules", rules="greek", channel=club.channel)
    assert "maximum bet of 200" in await ana.slash("blackjack", bet="300")
    thread = linked(club, await ana.slash("blackjack", bet="70"))
    assert linked(club, await bo.press("bet")).id == thread.id
    assert await ana.chips() == (1000, 0)
    assert "A seat is held for ana: Bet stakes 70." in words(club.table(thread))
    club.stack(PUSH)
    await ana.click("Bet", club.table(thread))
    assert re.search("Greek · Round.*ana · bet 70", words(club.table(thread)), re.DOTALL)
    assert "already have a seat" in await ana.press("bet")


@pytest.mark.parametrize("fate", ["archived", "deleted", "locked"])
async def test_an_old_thread_is_used_again_if_it_can_be(club, seven, ana, bo, fate):
    first = linked(club, await ana.slash("blackjack"))
    thread = club.bot.get_channel(first.id)
    await (thread.delete() if fate == "deleted" else thread.edit(archived=True, locked=fate == "locked"))
    await club.restart()
    second = linked(club, await bo.slash("blackjack"))
    assert (second.id == first.id) == (fate == "archived")
    assert "held for bo" in words(club.table(second))


async def test_without_threads_they_wait_their_turn_and_are_told(club, seven):
    ana, bo = without_threads(club, "ana"), without_threads(club, "bo")
    assert "number 1 " in await ana.slash("blackjack", bet="70")
    assert "number 2 " in await bo.press("bet")
    assert "Waiting list: ana, bo" in club.shown
    for player in seven[1:]:
        await player.click("Stand")
    await seven[0].click("Leave")
    assert "number 1 " in await bo.press("bet"), "the free seat is Ana's"
    told = club.channel.history(viewer=ana.actor)[-1]
    assert "A seat is now held for you" in told.content
    assert await ana.chips() == (1000, 0)
    await ana.click("Bet 70", told)
    assert await ana.chips() == (930, 70)
    await bo.click("Leave")
    assert not club.state.guests


async def test_a_held_seat_that_is_not_taken_goes_to_the_next(club, boss, seven):
    ana, bo = without_threads(club, "ana"), without_threads(club, "bo")
    for member in (ana, bo):
        await member.press("bet")
    for player in seven[1:]:
        await player.click("Stand")
    await seven[0].click("Leave")
    await club.wait(90)
    assert [(guest.name, guest.held) for guest in club.state.guests] == [("bo", True)]
    await bo.click("Delete in this server", (await bo.slash("privacy delete")).message)
    assert not club.state.guests


async def test_the_check_names_threads_as_optional(club, boss):
    assert "Optional" not in await boss.slash("casino check")
    club.extras[boss.id]["app_permissions"] = str(NO_THREADS.value)
    checked = await boss.slash("casino check")
    assert "every permission that play needs" in checked
    assert "Optional: with Create Public Threads" in checked
