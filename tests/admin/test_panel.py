import re
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.admin.screens.panel import PAGES
from bot.cli.demo.server import add_bot
from bot.store.settings import SETTINGS
from bot.tournaments.store import sign_up
from tests.support.simcord.club import DAY, Reply, rows, words


class Panel:
    """An admin's open panel. It counts presses, of which a menu takes two."""

    def __init__(self, admin, opened):
        self.admin, self.shown, self.presses = admin, opened, 1

    async def press(self, label):
        self.presses += 1
        reply = await self.admin.click(label, self.shown.message)
        self.asked, self.shown = reply, reply if reply.messages else self.shown
        return reply

    async def pick(self, menu, *values):
        self.presses += 2
        ids = (each.custom_id for row in self.shown.message.components for each in row.children)
        custom_id = next(each for each in ids if each.startswith(menu))
        return await self._show(self.admin.actor.select(self.shown.message, values, custom_id=custom_id))

    async def fill(self, label, text, **more):
        await self.press(label)
        self.presses += 1
        return await self._show(self.admin.actor.submit_modal(self.asked.result, {"amount": text} | more))

    async def _show(self, act):
        self.shown = Reply(await act)
        await self.admin.club.wait(0.5)
        return self.shown


@pytest.fixture
def champion(club):
    return club.guild.create_role("Champion")


@pytest.fixture
def owner(club, champion):
    role = club.guild.create_role(
        "Owners", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    for position, id_ in enumerate((role.id, bots_role(club).id), start=10):
        club.env.backend.edit_role(club.guild.id, id_, {"position": position})
    return club.member("owner", roles=[role])


@pytest.fixture
async def panel(owner):
    return Panel(owner, await owner.slash("casino settings"))


def bots_role(club):
    return next(role for role in club.env.backend.get_guild(club.guild.id).roles.values() if role.managed)


def settings(club):
    return club.bot.store.read(club.guild.id, lambda books: books.settings)


def greetings(club):
    return [each for each in club.channel.history() if "I am Upcard" in each.content]


async def test_the_greeting_comes_once_and_its_buttons_work(club, ana, boss):
    for _ in range(2):
        await add_bot(club.env, ana.actor, club.channel)
        await club.restart()
    (greeting,) = greetings(club)
    assert rows(greeting) == [["Play", "How to play", "Set up"]]
    assert "21" in await ana.click("How to play", greeting)
    assert "Manage Server" in await ana.click("Set up", greeting)
    assert "Time zone: UTC" in await boss.click("Set up", greeting)
    await ana.click("Play", greeting)
    assert club.state.deal


async def test_no_greeting_without_a_channel_to_write_in_or_long_after_joining(club, ana):
    denied = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    await add_bot(
        club.env,
        club.member("admin", admin=True).actor,
        club.guild.create_text_channel("news", overwrites=denied),
    )
    await club.wait(3600)
    await add_bot(club.env, ana.actor, club.channel)
    assert not greetings(club)
    assert not [each for each in club.env.http_requests if each.path.endswith("/messages")]


async def test_a_new_server_is_set_up_in_fifteen_presses_with_no_command(club, owner, champion):
    await add_bot(club.env, owner.actor, club.channel)
    panel = Panel(owner, await owner.click("Set up", greetings(club)[0]))
    await panel.pick("table-channels", club.channel)
    await panel.pick("scoreboard", club.channel)
    await panel.pick("pick-champion-role", champion)
    assert re.search(
        r"Saved. Time zone: Asia/Kolkata · 5:30\sAM now", (await panel.fill("Time zone", "India")).text
    )
    await panel.press("Seasons")
    assert "every member's balance" in await panel.press("Month, reset chips")
    await panel.press("Reset chips each season")
    shown = await panel.fill("Game night", "saturday 8pm", channel=[club.channel])
    assert "Game night: Weekly" in shown
    assert panel.presses <= 15
    made, night = await settings(club), await club.bot.store.read(club.guild.id, sign_up.game_night)
    assert (made.channels, made.scoreboard, made.champion_role) == ((club.channel.id,), True, champion.id)
    assert made.chips_reset_at
    assert f"{datetime.fromtimestamp(night.starts_at, ZoneInfo('Asia/Kolkata')):%a %H:%M}" == "Sat 20:00"
    await club.wait(5)
    posted = "\n".join(words(each) for each in club.channel.history() if not each.flags.ephemeral)
    assert ("Scoreboard" in posted, "Held every week" in posted) == (True, True)
    assert "Made <@&" in await owner.slash("casino log")


async def test_a_step_offers_what_it_needs(club, panel, champion):
    assert "choose that first" in await panel.pick("pick-champion-role", champion)
    await panel.pick("scoreboard-for-role", club.channel)
    assert (await settings(club)).champion_role == champion.id
    await panel.pick("scoreboard")
    await panel.press("Seasons")
    assert "choose that first" in await panel.press("Quarter, keep chips")
    assert "Seasons: Quarterly · chips are kept" in await panel.pick("scoreboard-for-seasons", club.channel)
    await panel.pick("scoreboard")
    assert "Seasons: Manual" in await panel.press("Turn off both")
    other = club.guild.create_text_channel("other")
    await panel.pick("table-channels", club.channel)
    assert "may not open" in await panel.fill("Game night", "Friday 20h", channel=[other])
    assert "Game night: Weekly" in await panel.press("Allow tables there")
    assert (await settings(club)).channels == (club.channel.id, other.id)


async def test_a_missing_permission_is_named_with_a_link_and_loses_no_other_step(club, owner, champion):
    club.env.backend.edit_role(club.guild.id, bots_role(club).id, {"permissions": 0})
    await club.wait(1)
    said = await owner.slash("casino scoreboard", channel=club.channel, champion_role=champion)
    assert ("scoreboard is kept" in said, "needs Manage Roles" in said) == (True, True)
    for command in ("casino check", "casino settings"):
        asked = re.search(
            r"\[Manage Roles\]\(<\S+permissions=(\d+)", (shown := await owner.slash(command)).text
        )
        assert discord.Permissions(int(asked[1])).manage_roles
    denied = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    refused = await Panel(owner, shown).pick(
        "scoreboard", club.guild.create_text_channel("x", overwrites=denied)
    )
    assert "lacks: Embed Links. That channel's own permissions" in refused
    assert f"Scoreboard: <#{club.channel.id}>" in refused


async def test_every_setting_has_a_control_that_checks_the_admin(club, panel, ana):
    controls = []
    for page in PAGES:
        shown = await panel.admin.press(f"settings:{page}", panel.shown.message)
        controls += [each.custom_id for row in shown.message.components for each in row.children]
    assert [key for key in SETTINGS if not any(f":{key}" in each for each in controls)] == []
    balance = (await ana.slash("balance")).message
    for custom_id in controls:
        assert "Manage Server" in await ana.press(custom_id, balance)


async def test_other_pages_change_their_settings_as_the_commands_do(club, panel, boss):
    await panel.press("More settings")
    assert "Saved. Daily chips: 1,500" in await panel.fill("Daily chips", " 1.5K ")
    assert (await boss.slash("casino set daily", chips="1.5k")).text == "Saved. Daily chips: 1,500"
    assert "Saved. Gifts: off" in await panel.press("Gifts")
    await panel.press("Tables")
    assert "Time to move: 120 seconds" in await panel.fill("Time to move", "2 min")
    assert "not a whole number from 5 to 120" in await panel.fill("Time to bet", "500")
    assert "Set bets of 5 to 2,000" in await panel.fill("Bet limits", "5", most="2k")
    assert "Default table: Greek" in await panel.pick("default-rules", "greek")
    await panel.press("Moderators")
    assert "anyone could ban" in await panel.pick("typed-setting", club.guild.default_role)
    assert (await boss.slash("casino log")).text.count("Daily chips: 1,500") == 2


async def test_a_country_with_several_zones_offers_them(club, panel):
    (menu,) = (await panel.fill("Time zone", "spain")).message.components[0].children
    assert [each.value for each in menu.options] == ["Europe/Madrid", "Atlantic/Canary"]
    assert "Time zone: Atlantic/Canary" in await panel.pick("typed-setting", "Atlantic/Canary")


async def test_a_game_night_is_moved_on_its_terms_or_stopped(club, panel, owner, ana):
    await club.wait(14 * DAY)
    opened = await owner.slash("tournament start", at_="Saturdays 8pm", buy_in="100")
    await ana.click("Join", opened.message)
    panel = Panel(owner, await owner.slash("casino settings"))
    assert "joined the next one: 1" in await panel.press("Game night")
    await panel.fill("Move it", "every day 9pm", channel=[club.channel])
    night = await club.bot.store.read(club.guild.id, sign_up.game_night)
    assert (night.repeat, night.buy_in, night.entered, await ana.chips()) == ("daily", 100_00, 0, (1000, 0))
    await panel.press("Game night")
    assert "Game night: none" in await panel.press("Stop it")


async def test_nothing_else_ends_or_moves_a_game_night_in_silence(club, panel, owner):
    other, stale = club.guild.create_text_channel("other"), await panel.press("Game night")
    await panel.fill("Game night", "Friday 8pm", channel=[club.channel])
    form = {"amount": "Monday 8pm", "channel": [other]}
    assert "already has a game night" in Reply(await owner.actor.submit_modal(stale.result, form))
    assert "stays on the list" in await panel.pick("table-channels", other)
    assert "Moved the tournament" in await panel.fill("Time zone", "Greece")
    night = await club.bot.store.read(club.guild.id, sign_up.game_night)
    await owner.click("End the season", (await owner.slash("casino end-season")).message)
    await club.wait(5)
    assert (await club.bot.store.read(club.guild.id, sign_up.game_night)).id == night.id
    assert "Cancelled the tournament" in await owner.slash("casino channels remove", channel=club.channel)


async def test_moving_a_game_night_is_no_way_to_mention_a_role(club, boss):
    fans = club.guild.create_role("Fans", mentionable=True)
    await boss.slash("tournament start", at_="daily 8pm", ping_role=fans)
    club.env.backend.edit_role(club.guild.id, fans.id, {"mentionable": False})
    denied = {club.guild.default_role: discord.PermissionOverwrite(mention_everyone=False)}
    panel = Panel(boss, await boss.slash("casino settings"))
    await panel.press("Game night")
    await panel.fill("Move it", "9pm", channel=[club.guild.create_text_channel("quiet", overwrites=denied)])
    night = await club.bot.store.read(club.guild.id, sign_up.game_night)
    assert (night.repeat, night.ping_role) == ("daily", None)
