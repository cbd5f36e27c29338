"""Titles and roles: a buyer pays once, if and only if they get it."""

import discord
import pytest

from tests.support.simcord import wire
from tests.support.simcord.club import DAY, WIN

ROLE_CALLS = "/guilds/*/members/*/roles/*"


@pytest.fixture
async def vip(club):
    return club.guild.create_role("VIP")


@pytest.fixture
async def owner(club, vip):
    role = club.guild.create_role(
        "seniors", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    admin = club.member("senior")
    admin.actor = club.guild.add_member(admin.actor.user, roles=[role])
    backend = club.env.backend.get_guild(club.guild.id)
    bots = next(each for each in backend.roles.values() if each.managed)
    club.env.backend.edit_role(club.guild.id, bots.id, {"position": 50})
    club.env.backend.edit_role(club.guild.id, role.id, {"position": 40})
    await club.wait(1)
    return admin


def holds(club, person, role):
    return role.id in club.env.backend.get_member(club.guild.id, person.id).role_ids


async def ask(person, choice):
    return await person.choose((await person.slash("shop")).message, str(choice))


async def buy(person, role):
    return await person.click("Buy for 300", (await ask(person, role.id)).message)


async def test_a_title_is_paid_for_once_shows_everywhere_and_outlasts_a_season(club, ana, boss):
    assert "costs 5,000" in await ask(ana, "hustler")
    await ana.slash("daily")
    asked = await ask(ana, "regular")
    for _ in range(2):
        await ana.press("buy-title:regular", asked.message)
    assert await ana.chips() == (200, 0)
    assert "bought in the shop: Regular" in await boss.slash("casino ledger", member=ana)
    await boss.click("End the season", (await boss.slash("casino end-season")).message)
    club.stack(WIN)
    assert "ana ‹Regular›" in await ana.slash("blackjack")
    assert "ana ‹Regular›" in await ana.slash("leaderboard")
    assert "Regular · yours" in await ask(ana, "none")
    assert "‹" not in await ana.slash("leaderboard")


async def test_a_double_tap_buys_a_role_once(club, ana, vip, owner):
    assert "is on sale" in await owner.slash("casino shop add", role=vip, price="300", days=7)
    asked = await ask(ana, vip.id)
    button = asked.message.components[0].children[0].custom_id
    await wire.deliver(club.env, *(ana.event(button, asked.message)[1] for _ in range(2)))
    await club.wait(1)
    assert "paid once" in await ana.press(button, asked.message)
    assert (holds(club, ana, vip), await ana.chips()) == (True, (700, 0))


@pytest.mark.process
async def test_a_timed_role_is_extended_and_comes_off_after_deletion_and_a_restart(club, ana, vip, owner):
    await owner.slash("casino shop add", role=vip, price="300", days=1)
    await buy(ana, vip)
    await buy(ana, vip)
    await ana.press("erase:here", (await ana.slash("privacy delete")).message)
    assert str(vip.id) in (await ana.export())["servers"][0]["timed_roles"]
    await club.wait(1.5 * DAY)
    await club.restart()
    assert holds(club, ana, vip)
    club.env.inject_error("DELETE", ROLE_CALLS, status=403, code=50013)
    await club.wait(DAY / 2 + 700)
    assert not holds(club, ana, vip)


async def test_someone_who_holds_the_role_or_saw_another_price_is_not_charged(club, ana, bo, vip, owner):
    await owner.slash("casino shop add", role=vip, price="300")
    asked = await ask(bo, vip.id)
    await buy(ana, vip)
    await club.wait(120)
    assert "already have" in await ask(ana, vip.id)
    await owner.slash("casino shop add", role=vip, price="400")
    assert "has changed" in await bo.click("Buy for 300", asked.message)
    await owner.slash("casino shop remove", role=vip)
    assert "VIP" not in repr((await bo.slash("shop")).message.components)
    assert (await ana.chips(), await bo.chips()) == ((700, 0), (1000, 0))


@pytest.mark.parametrize(
    ("status", "given", "left"), [(403, False, 1000), (503, False, 1000), (503, True, 700)]
)
async def test_a_failed_call_is_settled_by_what_the_member_holds(club, ana, vip, owner, status, given, left):
    await owner.slash("casino shop add", role=vip, price="300")
    club.env.inject_error("PUT", ROLE_CALLS, status=status, times=None)
    reply = await buy(ana, vip)
    assert ("could not give" if status == 403 else "has not said") in reply
    if given:
        club.env.backend.add_member_role(club.guild.id, ana.id, vip.id)
        await club.restart()
    await club.wait(60)
    told = [m.content for m in club.channel.history(viewer=ana.actor) if "have come back" in m.content]
    assert len(told) == (status == 503 and not given)
    assert await ana.chips() == (left, 0)
    assert f"bought in the shop: <@&{vip.id}>" in await owner.slash("casino ledger", member=ana)


async def test_the_shop_marks_a_held_role_and_says_when_it_extends_one(club, ana, vip, owner):
    await owner.slash("casino shop add", role=vip, price="300", days=7)
    assert "extends" not in await ask(ana, vip.id)
    assert "✅ yours until" in await buy(ana, vip)
    assert "✅ yours until" in await ana.slash("shop")
    assert "extends the time" in await ask(ana, vip.id)
    assert "is extended" in await buy(ana, vip)


@pytest.mark.parametrize("days", [None, 7])
async def test_a_role_lost_by_leaving_comes_back_free_but_not_one_that_an_admin_took(
    club, ana, vip, owner, days
):
    await owner.slash("casino shop add", role=vip, price="300", **({"days": days} if days else {}))
    await buy(ana, vip)
    asked = await ana.slash("shop")
    await club.wait(DAY)
    club.guild.remove_member(ana.actor)
    ana.actor = club.guild.add_member(ana.actor.user)
    await club.wait(5)
    assert "at no charge" in await (ana.slash("shop") if days else ana.choose(asked.message, str(vip.id)))
    assert (holds(club, ana, vip), await ana.chips()) == (True, (700, 0))
    if days:
        await club.wait(6 * DAY + 600)
    else:
        club.env.backend.remove_member_role(club.guild.id, ana.id, vip.id)
    assert "at no charge" not in await ana.slash("shop")
    assert not holds(club, ana, vip)


async def test_a_role_that_was_bought_for_good_and_then_retired_does_not_come_back(club, ana, vip, owner):
    await owner.slash("casino shop add", role=vip, price="300")
    await buy(ana, vip)
    await owner.slash("casino shop remove", role=vip)
    await club.wait(DAY)
    club.guild.remove_member(ana.actor)
    ana.actor = club.guild.add_member(ana.actor.user)
    assert "at no charge" not in await ana.slash("shop")
    assert not holds(club, ana, vip)


async def test_roles_that_may_not_be_sold(club, ana, boss, vip, owner):
    async def add(role, by=owner):
        return await by.slash("casino shop add", role=role, price="300")

    kickers = club.guild.create_role("kickers", permissions=discord.Permissions(kick_members=True))
    mods, high, top = (
        club.guild.create_role(name, position=at) for name, at in (("m", 2), ("h", 48), ("t", 99))
    )
    await owner.slash("casino set moderator-role", role=mods)
    assert "Kick Members in the whole server" in await add(kickers)
    assert "moderator role" in await add(mods)
    assert "manages who has" in await add(club.guild.default_role)
    assert "your own highest" in await add(high)
    assert "below its own" in await add(top)
    assert "You need the Manage Roles" in await add(vip, boss)
    await add(vip)
    assert "is on sale" in await owner.slash("casino set moderator-role", role=vip)
    asked = await ask(ana, vip.id)
    club.guild.create_text_channel(
        "lounge", overwrites={vip: discord.PermissionOverwrite(manage_messages=True)}
    )
    assert "which other members lack" in await ana.click("Buy for 300", asked.message)
    assert await ana.chips() == (1000, 0)
