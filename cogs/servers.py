"""Discord's own events: servers coming and going, and channels opening up again."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.ui.interactions.base_cog import BaseCog

log = logging.getLogger(__name__)


class Servers(BaseCog):
    """Follows the bot's joining and leaving of servers, and changes to its permissions.

    If the store refuses one, the tables' own timers and the daily sweep make it good.
    """

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Refusal):
            await self.casino.retention.removed(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d", guild.id)
        self.router.presenter.retry(guild.id)
        with suppress(Refusal):
            await self.casino.retention.returned(guild.id)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.router.presenter.retry(guild.id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # with no members intent, it comes for the bot alone
    async def on_access_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.router.presenter.retry(changed.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"]["archived"]:
            self.router.presenter.retry(event.guild_id)
