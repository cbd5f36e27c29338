"""A table says only what is true, and tells its players apart."""

import pytest

from bot.blackjack.presets import PRESETS
from tests.support.simcord.club import DAY, WIN, private, rows, without_cards, words
from tests.support.simcord.tournament import Event


async def test_everyone_sees_whether_their_secret_bet_is_in_and_its_note_goes_at_the_deal(club, boss):
    players = [club.member(f"p{number}") for number in range(6)]
    await (event := Event(club, boss)).begin(players)
    for player in players[:5]:
        await event.bet(player, 100)
    lines = words(event.table()).splitlines()
    marked = [any(f"p{n} " in line and line.endswith("☑️") for line in lines) for n in range(6)]
    assert marked == [True] * 5 + [False]
    assert any("secret bet for hand 1" in text for text in private(club, players[0]))
    await event.bet(players[5], 100)
    assert not any("secret bet" in text for player in players for text in private(club, player))


async def test_a_tournaments_first_hand_carries_nothing_from_ordinary_play(club, ana, bo, boss):
    club.stack(WIN)
    await ana.slash("blackjack")
    await club.wait(DAY)
    await (event := Event(club, boss)).begin([ana, bo])
    await event.bet(ana, 100)
    assert "ana" not in words(event.table()).partition("wins")[2]
    assert (event.state().notices, any("ran out" in text for text in private(club, ana))) == ((), False)


async def test_a_scheduled_final_stays_at_the_bottom_of_its_channel(club, ana, bo, boss):
    await (event := Event(club, boss)).open([ana, bo], starts_in="3h")
    await club.wait(3 * 3600)
    await event.hand({ana: 25, bo: 100})
    await club.wait(12)
    assert [each for each in club.channel.history() if not each.flags.ephemeral][-1].id == event.table().id
    assert "The final is under way" in event.shown


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Christopher A", "Christopher B"], ["Christop…A", "Christop…B"]),
        (["Alexander", "Alexandra"], ["Alexander", "Alexandra"]),
        (["ana", "ana\u200b"], ["ana", "ana 2"]),
        (["Sam", "Sam", "Sam 2"], ["Sam", "Sam 3", "Sam 2"]),
        (["Christopher Robin", "Christopher Robin"], ["Christoph…", "Christop 2"]),
    ],
)
async def test_names_at_one_table_differ(club, names, shown):
    await club.share([club.member(name) for name in names], "2s 2c 2d 9h 3d 3c 3h 8c")
    seats = [line for line in without_cards(club.shown).splitlines() if line.startswith("👉")]
    assert sorted(line[2:].rpartition(" · ")[0].rpartition(" ")[0].strip() for line in seats) == sorted(shown)


async def test_a_bust_seat_in_a_tournament_does_not_read_as_a_stake(club, ana, bo, boss):
    await (event := Event(club, boss)).begin([ana, bo], "Ts Tc 9h 4d 4c 8c Kh")
    for player in (ana, bo):
        await event.bet(player, 100)
    await club.wait(1)
    await ana.click("Hit", event.table())
    assert "24 · bust · 1,000" in words(event.table())
    assert "14 · 100 of 1,000" in words(event.table())


@pytest.mark.parametrize("rules", PRESETS)
async def test_no_preset_shows_more_than_eight_buttons(club, ana, rules):
    club.stack(WIN)
    reply = await ana.slash("blackjack", rules=rules)
    assert sum(map(len, rows(reply.message))) <= 8


async def test_each_bet_on_the_waiting_list_replaces_the_last_note(club):
    *seated, late = [club.member(f"p{number}") for number in range(8)]
    club.extras[late.id]["app_permissions"] = str(309237697536 & ~(1 << 35))  # no threads
    for player in seated:
        await player.slash("blackjack")
    for _ in range(3):
        await late.press("bet")
    assert len(private(club, late)) == 1
    await seated[1].press("leave")
    await club.wait(1)
    assert ["held for you" in text for text in private(club, late)] == [True]
    await late.press("bet")
    assert private(club, late) == []


async def test_a_newcomer_does_not_take_a_seated_players_name(club):
    older, newer = club.member("sam"), club.member("sam")
    await older.slash("daily")
    club.stack(WIN)
    await newer.slash("blackjack")
    await older.slash("blackjack", bet="50")
    assert ("👉 sam ·" in club.shown, "sam 2 bets 50" in club.shown) == (True, True)
