"""Whatever happens around it, no tournament hangs and no buy-in is lost."""

import pytest

from tests.support.simcord.club import DAY, words


async def worth(club, *players):
    other = club.guild.create_text_channel("other")
    return {await player.chips(other) for player in players}


async def bar(how, player, boss):
    if how == "ban":
        await boss.slash("casino ban", member=player, reason="test")
    else:
        await player.click("Start my break", (await player.slash("break", duration="1 day")).message)


@pytest.mark.parametrize("how", ["ban", "break", "withdraw"])
async def test_before_the_start_the_buy_in_comes_back(event, ana, bo, boss, how):
    await event.open([ana, bo], buy_in="100")
    await (ana.click("Withdraw", event.message) if how == "withdraw" else bar(how, ana, boss))
    assert (await ana.chips(), await bo.chips()) == ((1000, 0), (900, 100))


@pytest.mark.parametrize("how", ["ban", "break", "leave"])
async def test_after_the_start_the_player_is_out_and_the_buy_in_stays(event, ana, bo, boss, how):
    await event.begin([ana, bo], buy_in="100")
    if how == "leave":
        asked = await ana.click("Leave", event.table())
        assert len(event.state().sitters) == 2
        await ana.click("Leave the tournament", asked.message)
    else:
        await bar(how, ana, boss)
    assert "ana · left" in words(event.table())
    await event.play_out([bo])
    await event.pause()
    assert (await ana.chips(), await bo.chips()) == ((900, 0), (1100, 0))


async def test_data_is_deleted_only_outside_a_tournament(club, event, ana, bo):
    await event.begin([ana, bo], buy_in="100")
    asked = (await ana.slash("balance")).message
    assert "entered a tournament" in await ana.slash("privacy delete")
    assert "entered a tournament" in await ana.press("erase:here", asked)
    await event.play_out([ana, bo])
    await event.pause()
    await ana.press("erase:here", asked)
    assert "ana" not in words(event.table())
    assert "ana" not in await bo.slash("tournament show")


async def test_entrants_who_leave_the_server_hold_nothing_up(club, event, ana, bo):
    await event.begin([ana, bo], buy_in="100", prize="50")
    club.guild.remove_member(bo.actor)
    for _ in range(8):
        await club.wait(20)
    assert "nobody played" in event.shown
    assert await ana.chips() == (1000, 0)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("how", ["cancel", "season", "channel"])
async def test_a_cancellation_gives_every_buy_in_back(club, event, ana, bo, boss, how, started):
    await (event.begin if started else event.open)([ana, bo], buy_in="100", prize="50")
    if started:
        await event.bet(ana)
        await event.bet(bo)
    if how == "cancel":
        assert "gone back" in await boss.slash("tournament cancel")
    elif how == "season":
        preview = await boss.slash("casino end-season")
        assert "will be cancelled" in preview
        await boss.click("End the season", preview.message)
        assert "ana · 1,000" in await ana.slash("leaderboard", season=1)
    else:
        club.env.backend.delete_channel(club.channel.id)
    await event.pause()
    assert await worth(club, ana, bo) == {(1000, 0)}


async def test_a_deleted_thread_cancels_it(club, event):
    players = [club.member(f"p{n}") for n in range(8)]
    await club.wait(14 * DAY)
    await event.begin(players, buy_in="100")
    club.env.backend.delete_channel(club.channel.threads[0].id)
    await event.pause()
    assert "thread was deleted" in event.shown
    assert "tournament was cancelled" in words(event.table(club.channel.threads[0]))
    assert await worth(club, *players) == {(1000, 0)}


@pytest.mark.process
async def test_it_keeps_the_rules_that_it_opened_with(event, ana, bo, boss):
    await boss.slash("casino rules upload", name="Ours", file=("a.toml", b"decks = 2"))
    await event.open([ana, bo], rules="Ours")
    await boss.slash("casino rules delete", name="Ours")
    await boss.click("Start now", event.message)
    await event.hand({ana: 25, bo: 25})
    assert event.state().deal.round.rules.decks == 2
