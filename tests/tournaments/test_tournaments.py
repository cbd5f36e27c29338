"""A tournament, from its command to its podium."""

import json
import re
from random import Random

import pytest

from bot.cli.demo.entrants import Entrants
from tests.support.simcord.club import WIN, rows, words

BOTH_WIN = "Ts Th 8c Td Tc 9d"


async def test_one_command_opens_it_and_one_tap_joins(club, event, ana, bo, boss):
    opened = await boss.slash("tournament start")
    assert not opened.private
    assert rows(opened.message) == [["Join", "Withdraw", "Start now"]]
    assert all(text in opened for text in ("10 hands", "Free to join", "2 to 200"))
    assert "at least 2" in await boss.click("Start now", event.message)
    assert "You are in" in await ana.click("Join", event.message)
    assert "already joined" in await ana.click("Join", event.message)
    assert "Manage Server" in await ana.click("Start now", event.message)
    assert "not joined" in await bo.click("Withdraw", event.message)
    await bo.click("Join", event.message)
    await club.wait(3)
    assert "Entrants: 2\nbo, ana" in event.shown
    await club.wait(300)
    call = next(m for m in club.channel.history() if "final table" in m.content)
    assert {user.id for user in call.mentions} == {ana.id, bo.id}
    assert "Final · Hand 1 of 10" in words(club.channel.history()[-1])


@pytest.mark.process
async def test_the_biggest_stack_wins_the_pool_and_no_tournament_chip_is_kept(club, event, ana, bo):
    await event.open([ana, bo], buy_in="100", prize="25")
    assert await ana.chips() == (900, 100)
    assert "ana · 1,000" in await ana.slash("leaderboard")
    club.stack(*[BOTH_WIN] * 3)
    await event.boss.click("Start now", event.message)
    assert await ana.chips() == (900, 0)
    await event.hand({ana: 25, bo: 250})
    assert re.search(
        r"`1` bo .* \+250 → 1,250\n`2` ana .* \+25 → 1,025\n2 hands to come", words(event.table())
    )
    assert "place 2 there, with 1,025" in await ana.press("my-place:1", event.message)
    await event.hand({ana: "max", bo: "again"})
    assert re.search("`1` ana .* → 1,525\n", words(event.table()))
    await event.hand({ana: 100, bo: 100})
    await event.pause()
    assert "🥇 ana · wins 225 chips" in words(club.channel.history()[-1])
    assert (await ana.chips(), await bo.chips()) == ((1125, 0), (900, 0))
    assert "Tournaments won: 1" in await ana.slash("stats")
    assert "🔶 #3" in await ana.slash("history")
    past = await ana.slash("history", round=1)
    assert "A tournament hand" in past
    assert "Best play" not in past
    assert "/blackjack" in await ana.slash("leaderboard", by="profit")
    assert "tournament prize" in await event.boss.slash("casino ledger", member=ana)
    (server,) = (await ana.export())["servers"]
    assert sum(entry["change"] for entry in server["ledger"]) == server["balance"]
    assert (server["tournaments"][0]["place"], len(server["tournament_rounds"])) == (1, 3)
    assert "Round 4" in await ana.slash("blackjack")


@pytest.mark.process
async def test_a_secret_bet_shows_nowhere_until_the_deal_and_survives_a_restart(club, event, ana, bo):
    await event.begin([ana, bo], BOTH_WIN)
    await ana.submit(await ana.click("Change bet", event.table()), "337")
    await club.restart()
    seen = [words(m) + repr(m.components) for m in club.channel.history()]
    seen += [json.dumps(await bo.export()), (await bo.slash("history", round=1)).text]
    seen += [(await bo.press("my-place:1", event.message)).text, (await bo.slash("blackjack")).text]
    assert not [text for text in seen if re.search(r"\b337(00)?\b", text)]
    assert "ana · 1,000 🔶 ☑️" in words(event.table())
    await event.bet(bo)
    assert "337 of 1,000" in words(event.table())


async def test_a_bet_or_a_move_beyond_the_stack_is_refused(event, ana, bo, boss):
    await event.begin([ana, bo], "Ts Th Tc 9d 9c Td 5s 5h 6c 6d 6h Td")
    assert "from 25 to 500" in await event.bet(ana, 501)
    assert "not at this table" in await event.bet(boss)
    await event.hand({ana: 500, bo: 400})
    await event.bet(ana)
    await event.bet(bo)
    await event.club.wait(4)
    assert "you have only 0 to spare" in await ana.click("Double", event.table())
    assert "no hints" in await ana.press("hint", event.table())
    assert "tournament has this table" in await boss.press("bet", event.table())
    assert "/tournament cancel" in await boss.slash("casino close")


async def test_someone_absent_is_waited_for_once_and_wins_nothing(club, event, ana, bo):
    await event.begin([ana, bo], buy_in="100", hands=10)
    await event.bet(ana)
    await club.wait(55)
    assert event.state().deal is None
    await club.wait(5)
    assert "the table staked 25 for bo" in words(event.table())
    await club.wait(31)
    await event.play_out([ana])
    assert "out: missed 3 hands" in words(event.table())
    await event.pause()
    assert (await ana.chips(), await bo.chips()) == ((1100, 0), (900, 0))


async def test_any_press_ends_an_absence(club, event, ana, bo):
    await event.begin([ana, bo], BOTH_WIN)
    await event.hand({ana: 25})
    await bo.click("Why?", event.table())
    await event.bet(ana)
    await club.wait(6)
    assert not event.state().live


async def test_a_tie_for_first_is_played_off_and_then_shared(event, ana, bo):
    await event.begin([ana, bo], " ".join([BOTH_WIN] * 6), buy_in="100")
    for _ in range(4):
        await event.hand({ana: 25, bo: 25})
    assert "Play-off, hand 1" in words(event.table())
    for _ in range(2):
        await event.hand({ana: 25, bo: 25})
    await event.pause()
    assert event.shown.count("🥇") == 2
    assert await ana.chips() == await bo.chips() == (1000, 0)


async def test_heats_play_in_threads_and_the_final_waits_for_the_channels_round(club, event, boss):
    players = [club.member(f"p{n}") for n in range(9)]
    await event.begin(players, prize="1000")
    threads = club.channel.threads
    assert sorted(len(event.state(thread).sitters) for thread in threads) == [4, 5]
    assert "top 3 at each table" in event.shown
    for thread in threads:
        await event.bet(event.seated(players, thread)[0], 25, thread)
    for player in players:
        assert "Your table is in" in await player.press("my-place:1", event.message)
    await event.play_out(players, threads[0])
    await event.play_out(players, threads[1])
    club.stack(WIN)
    await boss.slash("blackjack", bet="100")
    await club.wait(10)
    assert "Won 100" in await boss.click("Stand")
    await club.wait(4)
    assert event.state().heat.contest.final
    await event.play_out(players)
    await event.pause()
    assert all(text in event.shown for text in ("wins 700", "wins 300", "9 entrants"))
    assert await boss.chips() == (1100, 0)


async def test_a_face_down_heat_is_played_in_private(event, ana, bo):
    await event.begin([ana, bo], BOTH_WIN, rules="pitch")
    assert "Your bet: 100 🔶" in words((await event.bet(ana, 100)).result.followups[-1].message)
    await event.bet(bo)
    await event.club.wait(1)
    await ana.click("Stand", (await ana.click("My hand", event.table())).message)
    assert "Waiting for bo" in words(event.table())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"buy_in": "lots"}, "not an amount"),
        ({"prize": "half"}, "number"),
        ({"starts_in": "8 days"}, "from a minute to 7 days"),
        ({"starts_in": "soon"}, "from a minute to 7 days"),
        ({"rules": "spanish"}, "No rule set"),
    ],
)
async def test_a_bad_option_names_its_cause(boss, options, cause):
    assert cause in await boss.slash("tournament start", **options)
    assert "no tournament" in await boss.slash("tournament show")


async def test_who_cannot_join(club, event, ana, bo, boss):
    await event.open([], buy_in="2000", starts_in=" 90 M ")
    assert "that starts sooner" in await boss.slash("tournament start", starts_in="2h")
    assert "you have 1,000" in await ana.click("Join", event.message)
    assert "14 days old" in await club.member("new").click("Join", event.message)
    await boss.slash("casino ban", member=bo, reason="test")
    assert "banned" in await bo.click("Join", event.message)


async def test_without_threads_it_takes_seven_and_says_so(club, event, boss):
    club.extras[boss.id]["app_permissions"] = str(1024 | 2048 | 16384)
    await event.open([club.member(f"p{n}") for n in range(7)])
    assert "2 to 7 players, since the bot cannot open threads" in event.shown
    assert "full" in await boss.click("Join", event.message)


async def test_show_brings_the_one_message_down(club, event, ana):
    await event.open([ana])
    await ana.slash("tournament show")
    assert [m.id for m in club.channel.history() if not m.flags.ephemeral] == [event.message.id]


async def test_it_is_all_in_greek(club, event, ana, bo, boss):
    await boss.slash("casino set language", language="el")
    await boss.slash("tournament start", hands=3, buy_in="10")
    for player in (ana, bo):
        await player.click("Μπαίνω", event.message)
    await boss.click("Έναρξη", event.message)
    assert "Τελικός · Χέρι 1 από 3" in words(event.table())
    await event.play_out([ana, bo])
    await event.pause()
    assert "Το τουρνουά τελείωσε" in event.shown


@pytest.mark.parametrize("rules", ["strip", "pitch"])
async def test_the_demos_regulars_play_one_to_its_end(club, event, ana, bo, rules):
    regulars = Entrants(club.bot.casino, club.channel, [ana.actor, bo.actor], Random(1))
    await event.open([], starts_in="1 min", rules=rules)
    while "is over" not in event.shown:
        await club.wait(1 if await regulars.act() else 5)
        assert not [
            m for m in club.channel.history() if "staked 25 for" in words(m) or "Cancelled" in words(m)
        ]
    assert "🥇" in event.shown
