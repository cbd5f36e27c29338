"""Starting with many saved tables."""

import asyncio
import time

from bench.dealing import Dealer, new_database
from bench.driver import rig
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables.state import Posted

TABLES_PER_SERVER = 10
CALM = 0.3
PATIENCE = 25


async def start_up(plan):
    tables = plan.scaled(10_000, least=4)
    return {
        "saved_tables": tables,
        "startup_idle": await _start(plan.home("startup-idle"), tables, live=False),
        "startup_live": await _start(plan.home("startup-live"), tables, live=True),
    }


async def _start(home, tables, *, live):
    """Times count from the launch, and leave out the waits that Discord imposes on connecting."""
    async with rig.unstarted(home) as bot:
        discord = bot.discord
        member, message, button = _save_tables(discord, bot.process.database, tables, live=live)
        start = time.monotonic()
        await bot.process.start()
        figures = {"ready_s": time.monotonic() - start}
        click = await discord.click(member, message, button, force=True)
        figures["first_click_ms"] = 1000 * click.latency if click.answered else None
        calm = await _calm(bot)
        figures |= {"calm_s": calm and calm - start, "cpu_s": bot.cpu(), "rss_mib": bot.rss()}
        # Redrawing goes at the pace of the bot's token, for minutes: a sample gives the rate.
        edits, since = discord.traffic.count("PATCH /channels/*"), time.monotonic()
        await asyncio.sleep(min(tables / 5000, 2) * live)
        edits = discord.traffic.count("PATCH /channels/*") - edits
        return figures | {
            "redraws_per_s": edits / (time.monotonic() - since),
            "rate_limited": discord.traffic.count(status=429),
        }


def _save_tables(discord, path, tables, *, live):
    """Returns a click on the last of them, which the bot comes to last."""
    with new_database(path) as db:
        dealer = Dealer(db)
        for nth in range(tables):
            if nth % TABLES_PER_SERVER == 0:
                guild = discord.create_guild()
            channel, member = discord.create_channel(guild), discord.create_member(guild)
            message = discord.world.post(channel, {"content": "The table"})
            turn, player = dealer.open(Place(guild.id, channel.id)), Member(member.id, member.name)
            while not turn.state.live:
                dealer.deal(turn, player)
            if not live:
                dealer.finish(turn, player)
            turn.update(posted=Posted(message.id))
            dealer.put_away(turn)
    return member, message, f"move:{turn.state.deal.number}:stand" if live else "bet"


async def _calm(bot):
    """When the process stopped being busy. None if it had not by the time that hands would time out."""
    deadline = time.monotonic() + PATIENCE
    while (since := time.monotonic()) < deadline:
        cpu = bot.cpu()
        await asyncio.sleep(0.4)
        if bot.cpu() - cpu < CALM * (time.monotonic() - since):
            return since
    return None
