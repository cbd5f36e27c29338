"""Options that the `/casino` commands share."""

from typing import TypeAlias

import discord
from discord import app_commands

from bot.store.actions import Order
from bot.ui.screens.admin import MAX_REASON
from bot.ui.visit import Visit

Why: TypeAlias = app_commands.Range[str, 1, MAX_REASON]
Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.StageChannel


def order(visit: Visit, reason: str | None) -> Order:
    return Order(visit.member, reason)
