"""The part of a new tournament's plan that its organiser does not choose."""

import secrets

import discord

from bot.blackjack.round import SEATS
from bot.store.settings import public_locale
from bot.tournaments.rules.stages import MAX_ENTRANTS
from bot.tournaments.store.sign_up import Plan
from bot.ui.interactions.permissions import may_open_threads
from bot.ui.interactions.visit import Visit


def new_plan(visit: Visit, channel: object, granted: discord.Permissions) -> Plan:
    """A plan for a channel in which the bot has these permissions."""
    has_threads = isinstance(channel, discord.TextChannel) and may_open_threads(granted)
    return Plan(
        most=MAX_ENTRANTS if has_threads else SEATS,
        locale=public_locale(None, visit.chosen_locale, visit.say.code),
        seed=secrets.randbits(62),
    )
