"""One large tournament, with Discord's rate limits on: `python -m tests.reliability.game_night`."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from tests.reliability.entrants import play, sign_up_in
from tests.support.loopback.driver import Loopback
from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.waiting import until
from tests.support.process.sight import errors_in, stock_emojis
from tests.support.process.truth import Truth
from tests.support.solved_database import make_database

ABSENT_SHARE = 0.2


async def hold(folder, entrants, hands):
    async with Loopback(history=False) as discord:
        stock_emojis(discord)
        guild, random = discord.create_guild(), Random(1)
        channel, admin = discord.create_channel(guild), discord.create_member(guild, "Admin", admin=True)
        members = [discord.create_member(guild, f"P{n}") for n in range(entrants)]
        bot = ForkedBot(discord, folder)
        await bot.start()
        try:
            discord.traffic.clear()
            await discord.slash(admin, channel, "tournament start", hands=hands, **{"buy-in": "100"})
            message, join = sign_up_in(channel)
            await asyncio.gather(*(discord.click(member, message, join) for member in members))
            began = time.monotonic()
            await discord.click(admin, message, join.replace("join", "start-now"))
            present = members[round(entrants * ABSENT_SHARE) :]
            players = [asyncio.create_task(play(discord, each, channel, random, (1, 4))) for each in present]
            await until(lambda: any("is over. It had" in each.text for each in channel.messages()), 3600)
            seconds = time.monotonic() - began
            for player in players:
                player.cancel()
            assert not errors_in(bot.log), bot.log
            with Truth(bot.database) as truth:
                assert not truth.mismatches()
                stages, paid = (
                    truth.one("SELECT stage FROM tournaments"),
                    truth.one("SELECT sum(prize) / 100 FROM entrants"),
                )
        finally:
            await bot.kill()
        traffic = discord.traffic
        print(f"{entrants} entrants, {stages} stages, {seconds:,.0f} s. Prizes: {paid:,} chips.")
        print(f"{traffic.count():,} calls, {traffic.count(bot_token=True):,} of them on the bot's own token.")
        print(f"{traffic.count(status=429)} got a 429. The channel has {len(channel.messages())} messages.")
        print(f"Interactions: {dict(discord.interactions.outcomes)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--hands", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        make_database(Path(folder) / "upcard.db")
        asyncio.run(hold(Path(folder), options.entrants, options.hands))
