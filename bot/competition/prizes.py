"""Checking that a role may be the champion's."""

from bot.competition.store import setup
from bot.ui.discord_api.roles import hidden_channels
from bot.ui.interactions.permissions import require_may_hand_out
from bot.ui.interactions.visit import Visit


async def check_prize(visit: Visit, role: int) -> list[int]:
    """Refuses an unfit role. Returns the channels in which the bot cannot see what the role may do."""
    guild = require_may_hand_out(visit, role).guild
    await visit.read(setup.require_may_be_prize, role)
    return hidden_channels(guild)
