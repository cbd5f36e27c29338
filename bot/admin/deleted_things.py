"""Taking channels and roles that have been deleted out of servers' settings."""

from collections.abc import Callable
from dataclasses import dataclass

import discord

from bot.admin.store import configuring
from bot.store.books import Books, servers_naming_things
from bot.store.servers import Store


@dataclass(eq=False)
class DeletedThings:
    """Compares the channels and roles that settings name with those that a server has."""

    client: discord.Client
    store: Store
    on_forgotten: Callable[[int], None]

    async def check_all(self) -> None:
        """Finds what was deleted while the bot was away. Discord sends no event for that."""
        for guild in await self.store.database.read(servers_naming_things):
            await self.check(guild)

    async def check(self, id_: int) -> None:
        channels, roles = await self.store.read(
            id_, lambda books: (books.settings.named_channels(), configuring.named_roles(books))
        )
        # In an outage, Discord does not say what the server has.
        if not (guild := self.client.get_guild(id_)) or guild.unavailable:
            return
        gone: list[tuple[Callable[[Books, int], None], int]] = [
            (configuring.forget_channel, each) for each in sorted(channels) if not guild.get_channel(each)
        ]
        gone += [(configuring.forget_role, each) for each in sorted(roles) if not guild.get_role(each)]
        for forget, each in gone:
            await self.store.update(id_, forget, each)
            self.on_forgotten(id_)
