"""The demo's server: its roles, its members, its scoreboard, and a table that is ready to play at."""

from random import Random
from typing import NamedTuple

import discord
from simcord import ChannelHandle, Env, MemberActor

from bot.app import Upcard
from bot.blackjack.round import Move, Phase
from bot.cli.demo.regulars import REGULARS, seat_regulars
from bot.cli.demo.simcord_internals import report_joining
from bot.store.books import save_settings
from bot.tables import ids as table_ids
from bot.tables.state import RESULT_SECONDS
from bot.text.language import language


class DemoServer(NamedTuple):
    """The channel that the demo's page shows, and the members as whom it can be viewed."""

    channel: ChannelHandle
    newcomer: MemberActor
    moderator: MemberActor
    regulars: list[MemberActor]


async def set_up_server(env: Env, bot: Upcard, locale: str, *, is_new: bool = False) -> DemoServer:
    """With `is_new`, the bot has just been added, and nothing is set up or played."""
    guild = env.create_guild("Upcard", preferred_locale=locale)
    channel = guild.create_text_channel("casino", topic=language(locale)("demo-topic"))
    guild.create_role("VIP")
    guild.create_role("Champion")
    moderators = guild.create_role("Moderators")
    admins = guild.create_role(
        "Admins", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    # The bot, and the admin who puts a role on sale, must both rank above that role.
    bots = next(role for role in env.backend.get_guild(guild.id).roles.values() if role.managed)
    for position, role in enumerate((admins.id, bots.id), start=10):
        env.backend.edit_role(guild.id, role, {"position": position})
    newcomer = guild.add_member(env.create_user("Newcomer"), roles=[admins])
    moderator = guild.add_member(env.create_user("Moderator"), roles=[moderators])
    if is_new:
        members = [guild.add_member(env.create_user(each.name)) for each in REGULARS]
        await add_bot(env, newcomer, channel)
        return DemoServer(channel, newcomer, moderator, members)
    await bot.casino.store.write(guild.id, None, save_settings, moderator_role=moderators.id)
    casino = discord.utils.get(await bot.tree.fetch_commands(), name="casino")
    guild.set_command_permissions(casino, {moderators: True})
    regulars = await seat_regulars(env, bot.casino, guild, Random())
    owner = guild.add_member(env.create_user("Owner"), roles=[admins])
    await owner.slash(channel, "casino scoreboard", channel=channel)
    await env.advance_time(1)
    await _open_table(env, bot, channel, regulars[0])
    return DemoServer(channel, newcomer, moderator, regulars)


async def add_bot(env: Env, member: MemberActor, system_channel: ChannelHandle) -> None:
    """Has the bot hear that it has been added to the member's server."""
    # simcord's answers carry no date, so the bot learns simcord's time only from an interaction.
    await member.autocomplete(system_channel, "rules", "rules", "")
    env.backend.edit_guild(member.guild.id, {"system_channel_id": system_channel.id})
    report_joining(env, member.guild.id)
    await env.advance_time(1)


async def _open_table(env: Env, bot: Upcard, channel: ChannelHandle, regular: MemberActor) -> None:
    """Has a regular play one hand and leave, so that the table is there with its Bet button."""
    await regular.slash(channel, "blackjack", bet="min")
    table = bot.casino.tables.in_memory(channel.id)
    assert table
    while table.state.sitters:
        await env.advance_time(1)
        button = table_ids.LEAVE()
        if deal := table.state.live:
            button = table_ids.MOVE(
                deal.number, Move.DECLINE if deal.round.phase is Phase.INSURANCE else Move.STAND
            )
        await regular.click(channel.history()[-1], custom_id=button)
    await env.advance_time(RESULT_SECONDS)  # or the first bet would wait for that result to be read
