"""Editing a message on an interaction's token, which is free of the bot's rate limit.

These calls go straight to discord.py's webhook adapter. discord.py's usual methods ask for the message back
and parse it, which adds to each click's cost. They also need the whole interaction, which adds to each
table's memory.
"""

from contextlib import suppress
from typing import Any, NamedTuple, Self

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.ui.controls import Screen
from bot.ui.discord_api.faults import FAULTS

_LIFE = 14 * 60
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


class Token(NamedTuple):
    """An interaction's webhook token, which can edit its message for 15 minutes. It cannot send files."""

    application: int
    interaction: int
    secret: str
    session: aiohttp.ClientSession
    expires: float
    proxy: str | None = None

    @classmethod
    def of(cls, interaction: discord.Interaction, now: float) -> Self:
        ids, proxy = (interaction.application_id, interaction.id), interaction.client.http.proxy
        return cls(*ids, interaction.token, interaction._session, now + _LIFE, proxy)

    async def answer_with_edit(self, screen: Screen) -> None:
        route = Route("POST", _CALLBACK, webhook_id=self.interaction, webhook_token=self.secret)
        payload = {"type": discord.InteractionResponseType.message_update.value, "data": screen.as_payload()}
        await self._call(route, payload)

    async def edit(self, screen: Screen) -> None:
        route = Route("PATCH", _ORIGINAL, webhook_id=self.application, webhook_token=self.secret)
        await self._call(route, screen.as_payload())

    async def delete(self, followup: int | None = None) -> None:
        """Deletes the interaction's own message, or the follow-up with this id."""
        path = _ORIGINAL.replace("@original", str(followup or "@original"))
        await self._call(Route("DELETE", path, webhook_id=self.application, webhook_token=self.secret))

    async def _call(self, route: Route, payload: dict[str, Any] | None = None) -> None:
        await async_context.get().request(route, self.session, payload=payload, proxy=self.proxy)


class PrivateMessage(NamedTuple):
    """A private message that an interaction has sent: its own response, or the follow-up with this id."""

    token: Token
    followup: int | None
    id: int

    async def delete(self, now: float) -> None:
        """Deletes the message if the token has not expired. The member may have dismissed it already."""
        if now <= self.token.expires:
            with suppress(*FAULTS):
                await self.token.delete(self.followup)
