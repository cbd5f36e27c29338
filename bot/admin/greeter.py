"""The one greeting that the bot posts when it is added to a server."""

from collections.abc import Callable
from dataclasses import dataclass

import discord
from discord import ButtonStyle

from bot.admin import ids
from bot.admin.store import greetings
from bot.help import ids as help_ids
from bot.store.posts import StoredPost
from bot.store.servers import Store
from bot.store.settings import public_locale
from bot.tables import ids as table_ids
from bot.text.language import language
from bot.ui.controls import Button, Screen
from bot.ui.post_sender import Draft

_NEW_FOR = 600
"""How many seconds after the bot was added a greeting is still in place."""


@dataclass(eq=False)
class Greeter:
    """Greets a server in its system channel, if the bot may write there, and in no other."""

    client: discord.Client
    store: Store
    wake_posts: Callable[[], None]

    async def greet(self, guild: discord.Guild) -> None:
        # Discord also reports a server as joined when it comes back from some outages.
        joined, channel = guild.me.joined_at, guild.system_channel
        if (
            joined
            and self._is_recent(joined.timestamp())
            and channel
            and channel.permissions_for(guild.me).send_messages
        ):
            await self.store.write(guild.id, None, greetings.store_once, channel.id)
            self.wake_posts()

    async def draft(self, post: StoredPost) -> Draft | None:
        if not (self._is_recent(post.ref) and (guild := self.client.get_guild(post.guild))):
            return None
        chosen = await self.store.read(post.guild, lambda books: books.settings.language)
        say = language(public_locale(chosen, guild.preferred_locale.value))
        buttons = [
            Button(say("button-play"), table_ids.PLAY(), ButtonStyle.success),
            Button(say("button-how-to-play"), help_ids.HOW_TO_PLAY()),
            Button(say("button-set-up"), ids.SET_UP()),
        ]
        return Draft(Screen(say("greeting"), rows=[buttons]))

    def _is_recent(self, at: float) -> bool:
        return self.store.clock.now() - at < _NEW_FOR
