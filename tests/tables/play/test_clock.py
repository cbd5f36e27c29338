"""The time to move, and what the table says when it acts for a player."""

import pytest

from tests.support.simcord.club import PUSH, WIN, without_cards

TWO = "Ts 9c 8h 9d 7c Tc"
HURRY = "10 seconds or less"


def left(club):
    return club.state.deadline() - club.env.now().timestamp()


async def test_a_lone_player_has_three_minutes_until_another_bets(club, ana, bo):
    club.stack(WIN)
    await ana.slash("blackjack")
    await club.wait(100)
    assert left(club) == pytest.approx(79.5)
    await bo.press("bet")
    assert left(club) == pytest.approx(29.5)


@pytest.mark.parametrize(("timer", "alone"), [(15, 15), (45, 180), (60, 180)])
async def test_a_lone_player_loses_time_only_to_a_timer_below_the_default(club, ana, boss, timer, alone):
    club.stack(WIN)
    await boss.slash("casino set move-timer", seconds=timer)
    await ana.slash("blackjack")
    assert left(club) == pytest.approx(alone - 0.5)


async def test_the_table_is_edited_once_with_ten_seconds_left(club, ana):
    club.stack(WIN)
    await ana.slash("blackjack")
    calls = len(club.env.http_requests)
    await club.wait(169)
    assert HURRY not in club.shown
    await club.wait(1)
    assert HURRY in club.shown
    await club.wait(9)
    assert len(club.env.http_requests) == calls + 1
    await club.wait(1)
    assert "Time ran out, so the table stood for ana." in club.shown
    assert HURRY not in club.shown


async def test_with_others_a_move_leaves_ten_seconds_and_a_slow_player_is_not_waited_for(club, ana, bo):
    await club.share([ana, bo], f"Ts 2c 8h 9d 2d Tc 2h 2s {PUSH}")
    deadline = club.state.deadline()
    await ana.click("Stand")
    assert "Waiting for bo\n" in club.shown
    await bo.click("Hit")
    assert club.state.deadline() == deadline
    await club.wait(left(club) - 1)
    await bo.click("Hit")
    assert left(club) == pytest.approx(9.5)
    await club.wait(10)
    await ana.press("bet")
    await club.wait(4)
    assert [player.name for player in club.state.live.players] == ["ana"]


async def test_the_hole_card_comes_a_moment_before_the_result(club, ana, bo):
    await club.share([ana, bo], "Ts 9c 8h 9d 7c 4c 6d")
    await ana.click("Stand")
    calls = len(club.env.http_requests)
    await bo.click("Stand")
    assert not club.state.live
    assert "Dealer has 12" in club.shown
    assert ":six_of_diamonds:" not in club.shown
    assert "+100" not in club.shown
    await club.wait(1)
    assert "✅ ana 19 · +100 → 1,100" in without_cards(club.shown)
    assert [request.method for request in club.env.http_requests[calls:]] == ["POST", "PATCH"]
    assert "/webhooks/" in club.env.http_requests[-1].path


@pytest.mark.parametrize("label", ["Bet", "Rules"])
async def test_any_click_skips_to_the_result(club, ana, bo, label):
    await club.share([ana, bo], TWO)
    await ana.click("Stand")
    await bo.click("Stand")
    await club.wait(0.35)
    await ana.actor.click(club.table(), label=label)
    assert "+100" in club.shown


CAUSES = {
    "casino close": ({}, "The table was closed"),
    "casino set limits": ({"min": "200", "max": "300"}, "new limits, so the bet went back to bo."),
}


@pytest.mark.parametrize("command", CAUSES)
async def test_the_table_says_why_it_returned_a_bet(club, ana, bo, boss, command):
    club.stack(WIN)
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    await boss.slash(command, **CAUSES[command][0])
    assert CAUSES[command][1] in club.shown


async def test_the_table_says_what_leave_and_a_seasons_end_did(club, ana, bo, boss):
    club.stack(WIN)
    await ana.slash("blackjack", bet="100")
    await bo.press("bet")
    await bo.click("Leave")
    assert "Left the table, with the bet returned: bo." in club.shown
    await bo.press("bet")
    assert "went back" not in club.shown
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    await ana.click("Leave")
    assert "The season was ending, so the bet went back to bo." in club.shown
    assert "no more cards for ana." in club.shown
