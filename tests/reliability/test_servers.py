"""Servers that remove the bot, or go through an outage, and many tables coming back at once."""

import asyncio

import pytest

from tests.support.process.room import told

DAY = 86400


def removed(room):
    return room.read(lambda truth: truth.one("SELECT removed_at FROM servers")) is not None


async def test_removal_settles_the_hands_and_returns_undealt_bets(room):
    bo = room.discord.create_member(room.guild, "Bo")
    await room.discord.click(bo, await room.deal(), "bet")
    await room.caught_up()
    room.discord.expire_tokens()
    room.discord.remove_guild(room.guild)
    await room.logged("Missing Access")
    assert removed(room)
    assert (room.state().stakes(), room.chips(), room.chips(bo)) == ({}, 950, 1000)
    room.discord.restore_guild(room.guild)
    await room.until(lambda: not removed(room))
    assert "Lost 50" in (await room.caught_up()).text
    assert room.traffic.count(status=403) == 1


async def test_a_removal_while_the_bot_is_down_is_noticed_and_the_data_goes_after_30_days(room):
    await room.deal()
    await room.bot.kill()
    room.discord.remove_guild(room.guild)
    await room.bot.start()
    await room.logged("Removed from server")
    assert (room.state().stakes(), room.chips()) == ({}, 950)
    await room.skip(29 * DAY)
    assert room.chips() == 950
    await room.skip_until(lambda: "Deleted the data" in room.bot.log, DAY)
    assert room.read(lambda truth: truth.account(room.ana)) is None


async def test_an_outage_is_not_a_removal_even_across_a_restart(room):
    table = await room.deal()
    room.discord.remove_guild(room.guild, outage=True)
    guild = room.discord.create_guild()
    room.discord.remove_guild(guild)
    await room.logged(f"Removed from server {guild.id}")  # so the outage, which came first, has been heard
    await room.terminate()
    await room.bot.start()
    await room.caught_up()
    room.discord.restore_guild(room.guild)
    await room.press("hit", table)
    await room.caught_up()
    await room.terminate()
    assert (room.cards(), removed(room), bool(room.state().live)) == (3, False, True)


async def test_sixty_tables_come_back_within_the_bots_rate_limit(room):
    channels = [room.discord.create_channel(room.guild) for _ in range(60)]
    await asyncio.gather(*(room.deal(each, room.discord.create_member(room.guild)) for each in channels))
    await room.bot.kill()
    await room.bot.start()
    await room.until(lambda: room.traffic.count("PATCH /channels/*", status=200) >= 60)
    for channel in channels:
        await room.caught_up(channel)
    assert room.traffic.count(status=429) == 0


async def test_a_server_with_the_commands_alone_is_told_so_and_kept_while_it_is_in_use(room):
    room.guild.commands_only = True
    await told(room.discord.slash(room.ana, room.channel, "daily"))
    room.discord.remove_guild(room.guild)
    await room.logged("Removed from server")
    admin = room.discord.create_member(room.guild, admin=True)
    for command in ("blackjack", "casino check"):
        words = await told(room.discord.slash(admin, room.channel, command))
        assert "without the bot itself" in words
        assert f"client_id={room.discord.world.app_id}&scope=bot+applications.commands&" in words
    for _ in range(3):
        before = room.read(lambda truth: truth.one("SELECT removed_at FROM servers"))
        await room.skip(20 * DAY)
        assert "**1,200** in hand" in await told(room.discord.slash(room.ana, room.channel, "balance"))
        await room.until(lambda b=before: room.read(lambda t: t.one("SELECT removed_at > ? FROM servers", b)))
    await room.skip_until(lambda: "Deleted the data" in room.bot.log, 5 * DAY)


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_channel_leaves_the_settings_and_opens_no_other(room, while_down):
    admin, only = room.discord.create_member(room.guild, admin=True), room.discord.create_channel(room.guild)

    def casino(command, **options):
        return told(room.discord.slash(admin, room.channel, f"casino {command}", **options))

    await casino("channels allow", channel=only)
    await casino("set limits", min="5", max="50", channel=only)
    if while_down:
        await room.terminate()
    room.discord.delete_channel(only)
    if while_down:
        await room.bot.start()
    await room.until(lambda: room.read(lambda truth: truth.one("SELECT count(*) FROM actions")) == 3)

    settings = await casino("settings")
    assert str(only.id) not in settings
    assert "**no channel**" in settings
    assert "Upcard, by itself" in await casino("log")
    assert "since been deleted" in await told(room.discord.slash(room.ana, room.channel, "blackjack"))
    await casino("channels allow", channel=room.channel)
    await room.deal()


async def test_an_outage_deletes_no_channel(room):
    admin = room.discord.create_member(room.guild, admin=True)
    await told(room.discord.slash(admin, room.channel, "casino channels allow", channel=room.channel))
    await room.terminate()
    room.discord.remove_guild(room.guild, outage=True)
    await room.bot.start()
    room.discord.restore_guild(room.guild)
    await room.deal()
    assert room.read(lambda truth: truth.one("SELECT count(*) FROM actions")) == 1
