"""The scoreboard, the recap and the champion role, as a server sees them."""

from unittest.mock import ANY

import discord

from bot.competition.presenter import INTERVAL
from bot.store.players import Member
from tests.shop.test_shop import holds
from tests.support.league import earn
from tests.support.simcord.club import DAY, WIN, rows, words


def public(channel):
    return [each for each in channel.history() if not each.flags.ephemeral]


def titles(channel):
    return [each.embeds[0].title.split(" · ")[0] for each in public(channel)]


async def record(club, person, points, rounds=20):
    def work(books):
        books.now = club.env.now().timestamp()  # simcord's clock holds only in the bot's own tasks
        earn(books, Member(person.id, person.actor.name), points=points, rounds=rounds)

    await club.bot.casino.store.write(club.guild.id, None, work)


async def test_a_server_that_sets_nothing_gets_no_post(club, ana):
    await record(club, ana, 10)
    await club.wait(40 * DAY)
    assert public(club.channel) == []


async def test_it_is_edited_only_for_a_change_and_at_most_every_ten_minutes(club, scores, ana):
    await record(club, ana, 10)
    await club.restart()
    await club.wait(INTERVAL - 30)
    assert "ana" not in words(public(scores)[0])
    await club.wait(60)
    (message,) = public(scores)
    assert "🥇 ana · 10" in words(message)
    await club.wait(3 * INTERVAL)
    assert public(scores)[0].edited_at == message.edited_at


async def test_its_buttons_answer_in_private_and_deal_where_tables_may_open(club, scores, ana, bo, boss):
    await record(club, ana, 10, rounds=3)
    await record(club, bo, 30)
    (message,) = public(scores)
    ranks = await ana.click("My rank", message)
    assert ranks.private
    assert all(text in ranks for text in ("this week: 3", "Rank 2 · 10", "bo is 20 points ahead"))
    assert (await ana.click("Challenge", message)).private
    await ana.click("Play", message)
    assert (len(public(scores)), rows(public(scores)[0])) == (2, [["My rank", "Challenge", "Play"]])
    await boss.slash("casino channels allow", channel=club.channel)
    assert f"Play in <#{club.channel.id}>" in await bo.click("Play", message)


async def test_a_deleted_message_comes_back_once_a_day_at_most(club, scores, ana):
    for expected in (1, 0):
        await public(scores)[0].delete()
        await record(club, ana, 2)
        await club.wait(2 * INTERVAL + 5)
        assert len(public(scores)) == expected
    await club.wait(DAY)
    assert len(public(scores)) == 1


async def test_a_week_ends_with_a_recap_above_the_scoreboard_and_the_role_passes_on(
    club, scores, days_pass, vip, ana, bo, boss
):
    leaver, cheat = club.member("leaver"), club.member("cheat")
    club.stack("7s Ts 7h 9d 7d")
    await bo.slash("blackjack", bet="10")
    await bo.click("Hit")
    for person, points in ((ana, 20), (bo, 10), (leaver, 30), (cheat, 30)):
        await record(club, person, points)
    await boss.slash("casino ban", member=cheat, reason="spares")
    await ana.click("Start my break", (await ana.slash("break", duration="1 month")).message)
    club.guild.remove_member(leaver.actor)
    await days_pass(4)
    recap = words(public(scores)[0])
    assert titles(scores) == ["Weekly recap", "📊 Scoreboard"]
    assert all(
        text in recap for text in ("👑 ana", "🥈 bo", "bo made 21 from three sevens", ":seven_of_diamonds:")
    )
    assert (holds(club, ana, vip), "leaver" in recap, "cheat" in recap) == (True, False, False)
    exported = (await ana.export())["servers"][0]["champion_roles"]
    assert exported == {str(vip.id): {"should_have_it": True, "state": "given", "checked_at": ANY}}
    await ana.press("erase:here", (await ana.slash("privacy delete")).message)
    await record(club, bo, 10)
    await days_pass(7)
    assert (holds(club, ana, vip), holds(club, bo, vip)) == (False, True)
    await club.restart()
    await days_pass(7)
    assert (titles(scores), holds(club, bo, vip)) == (["Weekly recap"] * 2 + ["📊 Scoreboard"], False)


async def test_the_role_is_never_taken_from_a_member_who_had_it_already(club, scores, days_pass, vip, boss):
    holder = club.member("holder", roles=[vip])
    await record(club, holder, 10)
    await days_pass(4)
    assert "👑 holder" in words(public(scores)[0])
    await boss.slash("casino scoreboard", enabled=False)
    await club.wait(2)
    assert (holds(club, holder, vip), titles(scores)) == (True, ["Weekly recap"])


async def test_a_prize_is_held_to_the_shops_checks_and_is_not_for_sale(club, scores, owner, vip, boss):
    strong = club.guild.create_role("strong", permissions=discord.Permissions(kick_members=True))
    sold = club.guild.create_role("sold")
    await owner.slash("casino shop add", role=sold, price="10")
    assert "gives Kick Members" in await owner.slash("casino scoreboard", champion_role=strong)
    assert "on sale" in await owner.slash("casino scoreboard", champion_role=sold)
    assert "Manage Roles" in await boss.slash("casino scoreboard", champion_role=vip)
    assert "champion role" in await owner.slash("casino shop add", role=vip, price="10")
    assert "champion role" in await owner.slash("casino set moderator-role", role=vip)
    status = await owner.slash("casino scoreboard")
    assert "no champion role" in await owner.click("Stop giving the role", status.message)


async def test_seasons_ask_before_they_reset_chips_and_need_the_scoreboard(club, days_pass, ana, bo, boss):
    assert "`/casino scoreboard` first" in await boss.slash("casino set season", length="monthly")
    assert "no channel yet" in await boss.slash("casino scoreboard", enabled=True)
    await boss.slash("casino scoreboard", channel=(scores := club.guild.create_text_channel("scores")))
    date = "<t:1769904000:f>"  # 1 February 2026
    asked = await boss.slash("casino set season", length="monthly")
    assert (date in asked, date in await ana.slash("balance")) == (True, False)
    await boss.click("Reset chips each season", asked.message)
    assert all([date in await ana.slash(command) for command in ("balance", "shop")])
    assert "Set them to Manual" in await boss.slash("casino scoreboard", enabled=False)
    club.stack(WIN)
    await ana.play(1)
    for person, points in ((ana, 10), (bo, 30), (boss, 20)):
        await record(club, person, points)
    await days_pass(32)
    assert titles(scores) == ["Weekly recap", "Season 1", "📊 Scoreboard"]
    assert all(
        text in words(public(scores)[1]) for text in ("👑 bo", "Biggest profit: ana", "with 1,000 chips")
    )
    assert "ana · 1,100" in await bo.choose(public(scores)[1], "chips")


async def test_a_deleted_channel_turns_everything_off_and_says_so(club, scores, days_pass, vip, ana, boss):
    await boss.slash("casino set season", length="monthly", reset_chips=False)
    await record(club, ana, 10)
    await days_pass(4)
    club.env.backend.delete_channel(scores.id)
    await club.wait(2)
    assert "its channel was deleted" in await boss.slash("casino log")
    assert ("Seasons: Manual" in await boss.slash("casino settings"), holds(club, ana, vip)) == (True, False)


async def test_the_menus_open_a_private_copy_with_the_gap_to_the_next_player(club, ana, bo):
    await record(club, ana, 10)
    await record(club, bo, 30)
    posted = await ana.slash("leaderboard", period="week")
    points = await ana.choose_in(posted.message, "board-menu", "points")
    assert points.private
    assert ("points · this week" in points, points.text.count("ana")) == (True, 1)
    assert all(text in points for text in ("bo is 20 points ahead", "Points come from"))
    today = await ana.choose_in(posted.message, "period-menu", "today")
    assert (today.private, words(public(club.channel)[0])) == (True, posted.text)
