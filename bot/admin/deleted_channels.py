"""Taking channels that have been deleted out of servers' settings."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.admin.store import configuring
from bot.store.books import servers_naming_channels
from bot.store.servers import Store


@dataclass(eq=False)
class DeletedChannels:
    """Compares the channels that settings name with those that a server has."""

    client: discord.Client
    store: Store
    on_forgotten: Callable[[int], None]

    async def check_all(self) -> None:
        """Finds the channels that were deleted while the bot was away. Discord sends no event for them."""
        for guild in await self.store.database.read(servers_naming_channels):
            await self.check(guild)

    async def check(self, id_: int) -> None:
        named = await self.store.read(id_, lambda books: books.settings.named_channels())
        # In an outage, Discord does not say what channels the server has.
        if (guild := self.client.get_guild(id_)) and not guild.unavailable:
            for channel in sorted(each for each in named if not guild.get_channel(each)):
                await self.store.update(id_, configuring.forget_channel, channel)
                self.on_forgotten(id_)
