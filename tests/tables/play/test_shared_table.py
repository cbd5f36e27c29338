import re

from tests.support.simcord import wire
from tests.support.simcord.club import PUSH, private, rows, words

TWO = "Ts 9c 8h 9d 7c Tc"


async def test_a_latecomer_bets_on_the_next_round(club, ana, bo):
    club.stack(PUSH, "9c 8h 7c Tc")
    await ana.slash("blackjack")
    assert "bo bets 50 on the next deal" in await bo.slash("blackjack", bet="50")
    await club.wait(20)
    await ana.click("Stand")
    await club.wait(14)
    assert "Round 1" in club.shown
    await club.wait(1)
    assert "Round 2" in club.shown
    assert "ana · bet" not in club.shown
    assert "No bet came before the deal, so the seat was freed: ana." in club.shown
    assert await ana.chips() == (1000, 0)


async def test_a_result_stays_up_for_three_seconds(club, ana, bo):
    await club.share([ana, bo], f"{TWO} {TWO}")
    await ana.click("Stand")
    await bo.click("Stand")
    settled = club.state.timers.since
    await wire.deliver(club.env, ana.event("bet")[1], bo.event("bet")[1])
    await club.wait(4.5)
    assert club.state.live.number == 3
    assert club.state.timers.since >= settled + 3


async def test_a_timeout_declines_insurance_and_leaves_time_to_play(club, ana, bo):
    await club.share([ana, bo], "Ts 9c Ah 9d 7c 7d")
    await ana.click("Insure")
    assert "once everyone has taken or declined" in await ana.move("hit")
    await club.wait(30)
    assert rows(club.table())[0][0] == "Hit"
    assert [await ana.chips(), await bo.chips()] == [(850, 150), (900, 100)]


async def test_leave_takes_back_an_undealt_bet_and_stands_a_dealt_one(club, ana, bo):
    club.stack("Ts 8h 9d Tc")
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    await bo.click("Leave")
    await ana.click("Leave")
    assert [await ana.chips(), await bo.chips()] == [(1100, 0), (1000, 0)]
    assert not club.state.sitters


async def test_two_idle_minutes_give_up_the_seat(club, ana):
    club.stack(PUSH)
    await ana.play(1)
    await club.wait(119)
    assert club.state.sitters
    await club.wait(1)
    assert "take a seat" in club.shown


async def test_seven_sit_and_all_move_at_once(club):
    *seven, eighth = [club.member(f"p{n}") for n in range(8)]
    await club.share(seven, f"{'2s ' * 7} 9h {'3s ' * 7} Tc {'4s ' * 7}")
    assert "a seat is held for you" in await eighth.press("bet")
    await wire.deliver(club.env, *(player.event("move:2:hit")[1] for player in seven))
    assert len(re.findall(r" 9 · 100\n", club.shown)) == 7


async def test_a_face_down_hand_is_played_in_private(club, ana, bo):
    club.stack("Ts 7h 5d Kc 3s")
    dealt = await ana.slash("blackjack", rules="pitch")
    table, hand = dealt.messages
    assert rows(table)[0] == ["My hand"]
    assert "face down" in words(table)
    assert hand.flags.ephemeral
    assert "  15" in words(hand)
    assert "Press My hand" not in words(hand)
    assert "not in this round" in await bo.click("My hand")
    assert "  18" in await ana.click("Hit", hand)
    assert ":three_of_spades:" in club.shown
    assert ":ten_of_spades:" not in club.shown
    assert "Won 10" in await ana.click("Stand", (await ana.click("My hand")).message)
    assert ":ten_of_spades:" in club.shown


async def test_a_private_hand_follows_the_end_of_the_round(club, ana, bo):
    await club.share([ana, bo], TWO, rules="pitch")
    hand = (await ana.click("My hand")).message
    await ana.click("Stand", hand)
    await bo.click("Stand", (await bo.click("My hand")).message)
    mine = next(message for message in club.channel.history(viewer=ana.actor) if message.id == hand.id)
    assert "Won 100" in words(mine)


async def test_a_face_down_hand_comes_by_itself_when_the_deal_had_to_wait(club, ana, bo):
    await club.share([ana, bo], f"{TWO} 2s 4c 8h 3d 9c Tc", rules="pitch")
    await bo.click("Stand", (await bo.click("My hand")).message)
    finished = await ana.click("Stand", (await ana.click("My hand")).message)
    assert "ana bets 100 on the next deal" in await ana.click("Bet", finished.message)
    await bo.press("bet")
    await club.wait(4)
    for player, own, others in (
        (ana, ":two_of_spades:", ":four_of_clubs:"),
        (bo, ":four_of_clubs:", ":two_of_spades:"),
    ):
        seen = [words(message) for message in club.channel.history(viewer=player.actor)]
        assert sum(own in text for text in seen) == 1
        assert not any(others in text for text in seen)


async def test_a_player_has_one_private_hand_which_says_all_that_the_table_does(club, ana, bo):
    await club.share([ana, bo], f"{TWO} {TWO}", rules="pitch")
    await ana.click("My hand")
    await club.wait(20)
    [hand] = private(club, ana)
    assert "10 seconds or less" in hand
    await ana.click("Stand", (await ana.click("My hand")).message)
    await bo.click("Stand", (await bo.click("My hand")).message)
    await bo.press("bet")
    [hand] = private(club, ana)
    assert f"Cards are dealt <t:{round(club.state.deal_at())}:R>" in hand
    await bo.submit(await bo.press("change-bet"), "70")
    [hand] = private(club, bo)
    assert "bo bets 70" in hand
    await club.wait(15)
    assert "the seat was freed: ana" in private(club, ana)[0]
