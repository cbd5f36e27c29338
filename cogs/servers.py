"""Discord's own events: servers coming and going, and channels opening up or being deleted."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.admin import orders
from bot.blackjack.refusal import Refusal
from bot.store.books import named_channels
from bot.ui.interactions.base_cog import BaseCog

log = logging.getLogger(__name__)


class Servers(BaseCog):
    """Follows the bot's joining and leaving of servers, and changes to its permissions.

    If the store refuses to record such an event, the tables' own timers and the daily sweep make up for it.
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
        await self._forget_deleted_channels(guild)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Forgets the channels that were deleted while the bot was away. Discord sends no event for them."""

        async def check_all() -> None:
            for server, named in (await self.casino.database.read(named_channels)).items():
                if guild := self.tree.client.get_guild(server):
                    await orders.forget_channels(self.casino, server, _deleted(guild, named))

        await self.casino.clock.keep_trying(check_all)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._forget_deleted_channels(channel.guild)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.router.presenter.retry(guild.id)
        if self.tree.client.is_ready():  # else `on_ready` checks every server at once
            await self._forget_deleted_channels(guild)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # with no members intent, this comes only for the bot
    async def on_access_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self.router.presenter.retry(changed.guild.id)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"]["archived"]:
            self.router.presenter.retry(event.guild_id)

    async def _forget_deleted_channels(self, guild: discord.Guild) -> None:
        async def check() -> None:
            named = await self.casino.read(guild.id, lambda books: books.settings.named_channels())
            await orders.forget_channels(self.casino, guild.id, _deleted(guild, named))

        await self.casino.clock.keep_trying(check)


def _deleted(guild: discord.Guild, channels: set[int]) -> list[int]:
    # In an outage, Discord does not say what channels the server has.
    return [] if guild.unavailable else sorted(each for each in channels if guild.get_channel(each) is None)
