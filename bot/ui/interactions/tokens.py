"""Editing a message on an interaction's token, which is free of the bot's rate limit."""

from contextlib import suppress
from typing import NamedTuple, Self

import discord
from discord.http import HTTPClient, Route

from bot.ui.controls import Screen
from bot.ui.discord_api.faults import FAULTS
from bot.ui.discord_api.internals import call_on_token

_LIFE = 14 * 60
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"


class Token(NamedTuple):
    """An interaction's webhook token, which can edit its message for 15 minutes. It cannot send files."""

    application: int
    interaction: int
    secret: str
    http: HTTPClient
    expires: float

    @classmethod
    def of(cls, interaction: discord.Interaction, now: float) -> Self:
        http = interaction.client.http
        return cls(interaction.application_id, interaction.id, interaction.token, http, now + _LIFE)

    async def answer_with_edit(self, screen: Screen) -> None:
        route = Route("POST", _CALLBACK, webhook_id=self.interaction, webhook_token=self.secret)
        payload = {"type": discord.InteractionResponseType.message_update.value, "data": screen.as_payload()}
        await call_on_token(self.http, route, payload)

    async def edit(self, screen: Screen) -> None:
        route = Route("PATCH", _ORIGINAL, webhook_id=self.application, webhook_token=self.secret)
        await call_on_token(self.http, route, screen.as_payload())

    async def delete(self, followup: int | None = None) -> None:
        """Deletes the interaction's own message, or the follow-up with this id."""
        path = _ORIGINAL.replace("@original", str(followup or "@original"))
        route = Route("DELETE", path, webhook_id=self.application, webhook_token=self.secret)
        await call_on_token(self.http, route, None)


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
