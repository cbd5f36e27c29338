"""Discord's own events: servers coming and going, and channels opening up again."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from cogs.topic import Topic

log = logging.getLogger(__name__)


class Servers(Topic):
    """What the store refuses here is made good by the tables' own timers and the daily sweep."""

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Refusal):
            await self.casino.upkeep.removed(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d", guild.id)
        self.desk.stage.retry(guild.id)
        with suppress(Refusal):
            await self.casino.upkeep.returned(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.desk.stage.retry(guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # with no members intent, it comes for the bot alone
    async def on_access_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.desk.stage.retry(changed.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"]["archived"]:
            self.desk.stage.retry(event.guild_id)
