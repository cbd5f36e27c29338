"""Every result is posted, and names the right members."""

from datetime import timedelta

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.admin.store.configuring import named_roles
from bot.competition.presenter import INTERVAL
from tests.competition.test_scoreboard import public, record, titles
from tests.shop.test_shop import holds
from tests.support.simcord import wire
from tests.support.simcord.club import LOSS, WIN, words
from tests.support.simcord.tournament import Event


def come_back(club, person):
    person.actor = club.guild.add_member(person.actor.user)


def deny(club, channel, who, **permissions):
    denied = discord.Permissions(**permissions).value
    kind = 0 if who == club.guild.id else 1
    club.env.backend.set_overwrite(channel.id, Overwrite(target_id=who, type=kind, allow=0, deny=denied))


def time_out(club, days):
    wire.time_out_bot(club, club.env.now() + timedelta(days) if days else None)


BARS = {
    "Send Messages": lambda club, scores, on: deny(club, scores, club.bot.user.id, send_messages=on),
    "timed out": lambda club, _, on: time_out(club, 27 * on),
}


@pytest.fixture
async def last_day(club, scores, days_pass, ana, boss):
    """It is 31 January, Ana has 1,100 chips, and the season resets chips at midnight."""
    await boss.click(
        "Reset chips each season", (await boss.slash("casino set season", length="monthly")).message
    )
    await days_pass(30)
    club.stack(WIN)
    await ana.play(1)


@pytest.mark.parametrize("cause", BARS)
async def test_a_reset_and_a_recap_wait_until_they_can_be_posted(
    club, scores, last_day, days_pass, ana, bo, boss, cause
):
    BARS[cause](club, scores, True)
    await days_pass(3)
    assert (await ana.chips(), titles(scores)) == ((1100, 0), ["📊 Scoreboard"])
    log = (await boss.slash("casino log")).text
    assert cause in next(line for line in log.splitlines() if "Put off the season's end" in line)
    assert "200" in await bo.slash("daily")
    BARS[cause](club, scores, False)
    await club.wait(2 * INTERVAL)
    assert sorted(titles(scores)) == ["Season 1", "Weekly recap", "📊 Scoreboard"]
    assert (await ana.chips(), await bo.chips()) == ((1000, 0), (1200, 0))


async def test_after_three_days_a_season_ends_without_its_reset(
    club, scores, last_day, days_pass, ana, bo, boss
):
    BARS["Send Messages"](club, scores, True)
    await days_pass(2)
    assert "Starts" in await boss.slash("tournament start")
    await days_pass(2.1)
    assert "without resetting chips" in await boss.slash("casino log")
    BARS["Send Messages"](club, scores, False)
    await club.wait(2 * INTERVAL)
    (announced,) = [words(each) for each in public(scores) if "Season 1" in each.embeds[0].title]
    assert ("with 1,000 chips" in announced, await ana.chips()) == (False, (1100, 0))


async def test_a_timeout_is_named_as_one(club, scores, boss):
    time_out(club, 1)
    await club.wait(1)
    for command in ("casino check", "tournament start", "casino end-season"):
        assert "timed out" in await boss.slash(command)


async def test_a_reset_keeps_entrants_who_can_pay_again_and_mentions_the_others(
    club, bo, last_day, days_pass, ana, boss
):
    dear = club.guild.create_text_channel("dear")
    await boss.slash("casino grant", member=ana, chips="5000", reason="test")
    await (event := Event(club, boss)).open([ana, bo], buy_in="600", starts_in="3 days")
    await boss.slash("tournament start", buy_in="500", starts_in="4 days", at=dear)
    await ana.click("Join", public(dear)[0])
    await days_pass(1)
    assert (await ana.chips(), await bo.chips()) == ((400, 600), (400, 600))
    assert "already" in await ana.click("Join", event.message)
    assert f"<@{ana.id}>\n♻️ Chips were reset" in "".join(map(words, public(dear)))


async def test_a_daily_that_a_reset_keeps_helps_to_pay_the_buy_in_again(
    club, scores, last_day, days_pass, ana, boss
):
    await Event(club, boss).open([ana], buy_in="1100", starts_in="5 days")
    BARS["Send Messages"](club, scores, True)
    await days_pass(1)
    await ana.slash("daily")
    assert "waiting to end" in await ana.slash("balance")
    BARS["Send Messages"](club, scores, False)
    await club.wait(2 * INTERVAL)
    assert await ana.chips() == (100, 1100)


async def test_a_leader_who_left_and_came_back_wins_and_gets_the_role_back(
    club, scores, days_pass, vip, ana, bo, boss
):
    async def reigns():
        await club.wait(3600 + 2 * INTERVAL)
        return holds(club, ana, vip), "ana" in words(public(scores)[-1])

    await record(club, ana, 30)
    await record(club, bo, 10)
    club.guild.remove_member(ana.actor)
    assert "ana" not in await bo.slash("leaderboard", by="points", period="week")
    come_back(club, ana)
    await days_pass(4)
    assert "👑 ana" in words(public(scores)[0])
    club.guild.remove_member(ana.actor)
    await club.wait(3600)
    come_back(club, ana)
    assert await reigns() == (True, True)
    await boss.slash("casino ban", member=ana, reason="test")
    assert await reigns() == (False, False)
    await boss.slash("casino unban", member=ana)
    assert await reigns() == (True, True)


async def test_a_post_names_five_of_those_who_share_a_title_and_all_get_the_role(
    club, scores, days_pass, vip
):
    tied = [club.member(f"p{number}") for number in range(7)]
    for person in tied:
        await record(club, person, 10)
    await days_pass(4)
    recap, board = map(words, public(scores))
    assert (recap.count("👑"), "and 2 more" in recap, "and 2 more" in board) == (5, True, True)
    assert all(holds(club, person, vip) for person in tied)


async def test_a_loss_gets_no_medal(club, ana):
    club.stack(LOSS)
    await ana.play(1, bet="30")
    board = await ana.slash("leaderboard", by="profit")
    assert ("ana" in board, "🥇" in board) == (True, False)


async def test_play_opens_no_table_where_members_may_not_write(club, scores, ana, boss):
    deny(club, scores, club.guild.id, send_messages=True)
    await club.wait(1)
    for person in (ana, boss):
        assert "may not write in this channel" in await person.click("Play", public(scores)[0])
    assert len(public(scores)) == 1


async def test_a_tournament_in_a_private_channel_stays_off_the_scoreboard(club, scores, boss):
    private = club.guild.create_text_channel("staff")
    await boss.slash("tournament start", starts_in="1h", at=private)
    await boss.slash("tournament start", starts_in="2h")
    deny(club, private, club.guild.id, view_channel=True)
    await club.wait(2 * INTERVAL)
    board = words(public(scores)[0])
    assert (f"<#{private.id}>" in board, f"<#{club.channel.id}>" in board) == (False, True)


async def test_roles_that_were_deleted_while_the_bot_was_down_are_forgotten(club, scores, owner, vip):
    mods, sold = club.guild.create_role("mods"), club.guild.create_role("sold")
    await owner.slash("casino set moderator-role", role=mods)
    await owner.slash("casino shop add", role=sold, price="10")
    await club.bot.close()
    for role in (vip, mods, sold):
        del club.env.backend.get_guild(club.guild.id).roles[role.id]  # with no event
    await club.restart()
    await club.wait(2)
    assert "<@&" not in await owner.slash("casino settings")
    log = await owner.slash("casino log")
    assert "Cleared the moderator role" in log
    assert await club.bot.casino.store.read(club.guild.id, named_roles) == set()


async def test_a_permission_that_everyone_has_makes_no_role_powerful(club, scores, owner):
    loud = discord.Permissions(mention_everyone=True)
    everyone = club.env.backend.get_guild(club.guild.id).roles[club.guild.id]
    club.env.backend.edit_role(
        club.guild.id, club.guild.id, {"permissions": everyone.permissions | loud.value}
    )
    role = club.guild.create_role("loud", permissions=loud)
    await club.wait(1)
    await owner.slash("casino scoreboard", champion_role=role)
    assert f"<@&{role.id}>" in await owner.slash("casino settings")
