"""The requests that a table makes by itself, apart from the one that answers each click."""

import asyncio

from bot.store.settings import ServerSettings
from bot.tables.state import REVEAL_SECONDS, WARNING_SECONDS
from tests.support.loopback.driver import Loopback
from tests.support.process.room import Room
from tests.support.process.sight import stock_emojis

PLAYERS = 3
QUIET_SECONDS = 0.5


async def reveal_and_warning(plan):
    """One round of three players, who let the timer run low and then all stand."""
    async with Loopback() as discord:
        stock_emojis(discord)
        room = Room(discord, plan.home("own-calls"), "steered")

        async def calls():
            await room.caught_up()
            await asyncio.sleep(QUIET_SECONDS)
            return discord.traffic.count()

        async with room.bot:
            table, members = await room.seat(PLAYERS)
            start, on_bot_token = await calls(), discord.traffic.count(bot_token=True)
            await room.skip(ServerSettings().move_timer - WARNING_SECONDS)
            await room.until(lambda: room.state().timers.warned)
            warned = await calls()
            for member in members:
                await room.press("stand", table, member)
                await room.skip(REVEAL_SECONDS)
                await room.caught_up()
            end = await calls()
    return {
        "calls_per_warning": warned - start,
        "calls_per_reveal": end - warned - PLAYERS,
        "bot_token_calls_own": discord.traffic.count(bot_token=True) - on_bot_token,
    }
