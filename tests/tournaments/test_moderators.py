"""A moderator keeps order, and can neither make chips nor decide who gets them."""

import pytest

from tests.support.simcord.club import DAY, WIN
from tests.support.simcord.tournament import Event


async def ban(by, member):
    reply = await by.slash("casino ban", member=member, reason="test")
    return await by.click("Ban", reply.message) if reply.message.components else reply


async def test_a_moderator_keeps_order_but_makes_no_chips(mod, ana, boss):
    assert "is banned" in await ban(mod, ana)
    assert (await ana.slash("daily")).text == "You are banned from playing in this server."
    assert "no longer banned" in await mod.slash("casino unban", member=ana)
    assert "ledger" in await mod.slash("casino ledger", member=ana)
    log = await mod.slash("casino log")
    assert f"mod ({mod.id})" in log
    assert "Manage Server" in await mod.slash("casino grant", member=ana, chips="5", reason="test")
    assert "Manage Server" in await mod.slash("casino set daily", chips="5")
    assert "Only an admin" in await mod.slash("tournament start", prize="5")
    assert "gift limit" in await mod.slash("tournament start", buy_in="1001")
    await boss.slash("casino set gifts", enabled=False)
    assert "Gifts are off" in await mod.slash("tournament start", buy_in="5")
    assert "moderator role" in await ana.slash("tournament start")
    await boss.slash("casino set moderator-role")
    assert "moderator role" in await mod.press("log:0", log.message)


async def test_a_moderator_is_told_the_cost_and_asked_before_a_ban(mod, ana, boss):
    asked = await mod.slash("casino ban", member=ana, reason="**spam**")
    assert "you win no week or season" in asked
    assert "200" in await ana.slash("daily")
    await mod.click("Ban", asked.message)
    assert "not confirmed" in await boss.slash("casino bans")
    assert r"\*\*spam" in await boss.slash("casino log")
    assert "already" in await ban(mod, ana)
    await ban(boss, ana)
    assert "not confirmed" not in await boss.slash("casino bans")
    assert "a moderator cannot lift it" in await mod.slash("casino unban", member=ana)
    assert "banned" in await ana.slash("daily")


async def test_a_moderator_neither_cancels_after_the_start_nor_starts_an_admins_early(
    event, mod, ana, bo, boss
):
    await event.open([ana, bo])
    assert "only an admin can start it early" in await mod.click("Start now", event.message)
    await boss.click("Start now", event.message)
    assert "Ask an admin" in await mod.slash("tournament cancel")
    assert "cancelled" in await boss.slash("tournament cancel")


@pytest.mark.parametrize("started", [False, True])
async def test_a_member_whom_a_moderator_bans_plays_the_tournament_out(
    club, event, mod, ana, bo, boss, started
):
    await event.open([ana, bo], prize="500")
    if not started:
        await ban(mod, ana)
    await boss.click("Start now", event.message)
    await club.wait(1)
    await event.hand({ana: 25, bo: 25})
    if started:
        await ban(mod, ana)
    await event.leave(bo)
    await event.pause()
    assert ("🥇 ana" in event.shown, await ana.chips()) == (True, (1500, 0))


async def test_a_ban_keeps_its_moderator_out_of_the_open_sign_ups_until_it_is_confirmed(
    club, mod, ana, bo, boss
):
    event = Event(club, mod)
    await event.open([mod, bo], buy_in="100")
    assert "You are withdrawn from the tournament" in await ban(mod, ana)
    assert await mod.chips() == (1000, 0)
    await mod.slash("casino unban", member=ana)
    await mod.press("erase:here", (await mod.slash("privacy delete")).message)
    await club.restart()
    assert "You banned a member" in await mod.click("Join", event.message)
    await mod.slash("tournament cancel")
    await event.open([])
    assert "You are in" in await mod.click("Join", event.message)
    await ban(mod, ana)
    assert "You banned a member" in await mod.click("Join", event.message)
    await ban(boss, ana)
    assert "You are in" in await mod.click("Join", event.message)


async def test_only_an_admin_bans_or_unbans_staff_and_a_banned_moderator_has_no_powers(
    club, mod, mod_role, ana, boss
):
    other = club.member("other", roles=[mod_role])
    for member in (mod, other, boss):
        assert "Ask an admin" in await ban(mod, member)
    log = await other.slash("casino log")
    await ban(boss, other)
    assert "Ask an admin" in await mod.slash("casino unban", member=other)
    for reply in (
        await other.slash("casino unban", member=other),
        await ban(other, ana),
        await other.slash("tournament start"),
        await other.press("log:0", log.message),
    ):
        assert "cannot act as a moderator" in reply


async def test_a_moderators_buy_in_counts_as_a_gift_until_it_comes_back(club, mod, ana, bo, boss):
    await boss.slash("casino grant", member=ana, chips="5000", reason="test")
    event = Event(club, mod)
    await event.open([ana], buy_in="600")
    assert "have 400 of that left" in await ana.slash("give", member=bo, amount="401")
    await ana.click("Withdraw", event.message)
    await ana.slash("give", member=bo, amount="401")
    assert "only 599 of that left" in await ana.click("Join", event.message)
    await mod.slash("tournament cancel")
    await event.begin([ana, bo], buy_in="500")
    await boss.slash("tournament cancel")
    await event.begin([ana, bo], buy_in="500")
    await event.leave(ana)
    await event.play_out([bo])
    await event.pause()
    await event.open([], buy_in="100")
    assert "only 99 of that left" in await ana.click("Join", event.message)
    await mod.slash("tournament cancel")
    await Event(club, boss).open([], buy_in="2000")
    assert "You are in" in await ana.click("Join", event.message)


async def test_a_refund_of_yesterdays_buy_in_adds_nothing_to_today(club, mod, ana, bo):
    event = Event(club, mod)
    await ana.slash("daily")
    await event.open([ana], buy_in="600", starts_in="3 days")
    await club.wait(DAY)
    await ana.click("Withdraw", event.message)
    assert "have 1,000 of that left" in await ana.slash("give", member=bo, amount="1001")


async def test_no_ban_or_deletion_changes_a_seasons_places_behind_the_admins_back(club, mod, ana, bo, boss):
    for player in (ana, mod):
        await player.slash("daily")
    asked = await boss.slash("casino end-season")
    await ban(boss, ana)
    assert "Banned members, who get no place: 1" in await boss.click("End the season", asked.message)
    await boss.slash("casino unban", member=ana)
    club.stack(WIN)
    await bo.slash("blackjack")
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    assert "season is ending" in await ana.slash("privacy delete")


async def test_the_confirmation_bans_nobody_who_has_since_become_a_moderator(club, mod, mod_role, ana):
    asked = await mod.slash("casino ban", member=ana, reason="test")
    club.env.backend.edit_member(club.guild.id, ana.id, {"role_ids": [mod_role.id]})
    assert "Ask an admin" in await mod.click("Ban", asked.message)


async def test_a_moderators_ban_makes_the_admin_look_at_a_seasons_preview_again(mod, ana, boss):
    asked = await boss.slash("casino end-season")
    await ban(mod, ana)
    assert (await boss.click("End the season", asked.message)).message.components


async def test_my_rank_tells_a_moderator_why_they_cannot_win(club, mod, ana, boss):
    await boss.slash("casino scoreboard", channel=club.channel)
    await ban(mod, ana)
    assert "You cannot win this week" in await mod.click(
        "My rank", next(m for m in club.channel.history() if not m.flags.ephemeral)
    )
