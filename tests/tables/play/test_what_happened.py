"""What the table tells a player who was away, was surprised, or was turned away."""

import pytest

from bot.store.players import Member
from bot.tables.seating import betting
from tests.support.simcord.club import LOSS, PUSH, WIN, private, without_cards, words
from tests.support.simcord.tournament import Event

TWO = "Ts 9c 8h 9d 7c Tc"


async def test_a_new_refusal_or_hint_deletes_only_that_players_last_one(club, ana, bo):
    club.stack(WIN)
    await ana.slash("blackjack")
    await ana.slash("balance")
    for player, button in ((bo, "move:1:hit"), (ana, "bet"), (ana, "hint"), (ana, "move:1:split")):
        await player.press(button)
    assert [len(private(club, each)) for each in (ana, bo)] == [2, 1]
    assert "equal value" in private(club, ana)[-1]
    await club.wait(15 * 60)
    await bo.press("leave")
    assert len(private(club, bo)) == 2


async def test_a_timeout_shows_for_as_long_as_its_result_and_is_told_once_in_private(club, ana, bo):
    club.stack(LOSS, PUSH, PUSH)
    await ana.slash("blackjack", bet="50")
    await club.wait(600)
    assert "Time ran out, so the table stood for ana" in club.shown
    await bo.play(1)
    await club.restart()
    assert "Time ran out" not in club.shown + (await ana.slash("balance")).text
    told = await ana.press("bet")
    assert "time ran out in round 1, so the table stood for you. Result: Lost 50." in told
    assert "Round 1" in await ana.click("See that round", told.message)
    assert "time ran out" not in await ana.press("rules")


async def test_an_untold_timeout_goes_with_the_players_data(club, ana, bo):
    club.stack(LOSS, PUSH)
    await ana.slash("blackjack")
    await club.wait(400)
    await bo.play(1)
    await ana.click("Delete in this server", (await ana.slash("privacy delete")).message)
    assert club.state.untold == ()


async def test_a_private_hand_says_that_it_has_stopped_after_a_missed_deal(club, ana, bo):
    await club.share([ana, bo], f"{TWO} {WIN}", rules="pitch")
    await bo.move("stand")
    await club.wait(31)
    await bo.press("bet")
    await club.wait(16)
    [hand] = private(club, ana)
    assert all(said in hand for said in ("Round 2", "Won 100", "Time ran out", "the seat was freed"))
    assert "This message is no longer updated" in hand
    assert "<t:" not in hand


async def test_a_private_hand_comes_down_with_a_table_that_another_member_brings_down(club, ana, bo):
    club.stack("Ts 7h 5d Kc 3s")
    await ana.slash("blackjack", rules="pitch")
    await bo.slash("blackjack")
    table, hand = club.channel.history(viewer=ana.actor)
    assert (table.id, "  15" in words(hand)) == (club.table().id, True)
    await club.wait(31)
    assert "Lost 10" in private(club, ana)[0]


@pytest.mark.parametrize(
    ("cards", "rules", "moves", "said", "unsaid"),
    [
        ("As 9h 5d Tc 6s", "strip", ["hit"], "12\nthe ace now counts 1", "soft"),
        ("As 9h 5d Tc 6s 2s", "strip", ["hit", "hit"], "14", "counts 1"),
        ("As 9h 5d Tc Ah", "strip", ["hit"], "soft 17", "counts 1"),
        ("Ts Ah 9d 7c", "strip", ["insure"], "no blackjack, so insurance is lost: −5", "insured"),
        ("As Th Kd Ac", "strip", [], "ties with the dealer's blackjack", "ties 21"),
    ],
)
async def test_a_surprise_is_explained_as_it_happens(club, ana, cards, rules, moves, said, unsaid):
    club.stack(cards)
    await ana.slash("blackjack", rules=rules)
    for move in moves:
        await ana.move(move)
    assert said in without_cards(club.shown)
    assert unsaid not in club.shown


async def test_a_visitor_who_bets_and_leaves_gives_a_lone_player_their_time_back(club, ana, bo):
    club.stack(WIN)
    await ana.slash("blackjack")
    deadline = club.state.deadline()
    await bo.press("bet")
    await club.wait(25)
    await bo.press("leave")
    assert (club.state.deadline(), club.state.timers.warned) == (deadline, False)


async def test_a_full_tables_overflow_plays_the_rules_that_each_member_came_for(club):
    *seven, by_button, by_name, other = [club.member(f"p{n}") for n in range(10)]
    await club.share(seven, "2s " * 20, rules="greek")
    await by_button.press("bet")
    await by_name.slash("blackjack", rules="greek")
    await other.press("bet")
    await other.slash("blackjack", rules="strip")
    greek, strip = sorted(club.bot.get_channel(club.channel.id).threads, key=lambda thread: thread.id)
    tables = [club.bot.casino.tables.in_memory(thread.id) for thread in (greek, strip)]
    assert [(t.state.rule_set.name, len(t.state.guests)) for t in tables] == [("greek", 3), ("strip", 1)]
    await tables[0].apply(lambda turn: betting.bet(turn, Member(by_name.id, "p8"), None))
    assert tables[0].state.deal.rule_name == "greek"


async def test_a_waiting_list_is_told_when_a_tournament_clears_it(club, boss, monkeypatch):
    monkeypatch.setattr("bot.tables.message.overflow.may_open_threads", lambda _: False)
    *seven, waiting, leaver = [club.member(f"p{n}") for n in range(9)]
    await club.share(seven, "2s " * 20)
    for player, button in ((waiting, "bet"), (leaver, "bet"), (leaver, "leave")):
        await player.press(button)
    await Event(club, boss).begin(seven[:2])
    assert "A tournament has taken this table" in private(club, waiting)[-1]
    assert private(club, leaver) == []
    assert "as soon as no other round is being played" in " ".join(m.content for m in club.channel.history())


async def test_a_secret_bet_is_confirmed_to_its_owner_alone(club, boss, ana, bo):
    event = Event(club, boss)
    await event.begin([ana, bo])
    await event.bet(ana, 100)
    assert (await event.bet(ana, "max")).private
    assert "from 25 to 500" in await ana.submit(await ana.click("Change bet", event.table()), "9000")
    assert [text for text in private(club, ana) if "secret" in text] == [
        "🤫 Your secret bet for hand 1 is now 500 🔶."
    ]
