"""The usual load, while the weeks of a thousand other servers end at one moment."""

import asyncio
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

from bench.dealing import Dealer, new_database
from bench.driver import clicking, rig
from bench.driver.tally import Tally
from bot.competition.store import scoreboard, setup
from bot.records.store import goals
from bot.store.actions import Order
from bot.store.books import open_books, save_settings
from bot.store.players import Member
from bot.store.posts import Shown
from bot.store.settings import Place, ZoneChange

PLAYERS = 3
_PATIENCE = 900


async def weeks_end(plan):
    home = plan.home("recaps")
    async with rig.unstarted(home) as bot:
        discord, recaps, seen = bot.discord, Counter(), set()
        guilds = [discord.create_guild() for _ in range(plan.scaled(1000, least=2))]
        ends = time.time() + 4 + 70 * min(plan.scale, 1)
        with new_database(home / "upcard.db") as db:
            for guild in guilds:
                _add_server(db, discord, guild, ends)

        def see(message):
            if message.embeds and message.embeds[0]["title"].startswith("Weekly") and message.id not in seen:
                seen.add(message.id)
                recaps[message.channel.guild] += 1

        discord.watch(see)
        await bot.process.start()
        await bot.prepare(range(plan.tables))
        ready, tally = ends - time.time(), Tally()
        await asyncio.sleep(ready - 1)
        while (len(recaps) < len(guilds) and time.time() < ends + _PATIENCE) or not tally.clicks:
            await clicking.steady(bot, plan.slices(2, 4)[0], tally, plan.rate)
        taken = time.time() - ends
        await clicking.steady(bot, plan.slices(2, 4)[0], tally, plan.rate)
    assert ready > 0 or plan.scale < 1, "the weeks ended before the tables were in play"
    return {
        "recap_late_clicks": tally.late,
        "recap_clicks": tally.clicks,
        "recap_clicks_refused": tally.refused.total(),
        "recap_p99_ms": tally.ms(99),
        "recaps_lost_or_repeated": sum(abs(recaps[guild] - 1) for guild in guilds),
        "recap_servers": len(guilds),
        "recap_s": taken,
    }


def _add_server(db, discord, guild, ends):
    """Its Sunday is made to last until `ends`, as if its time zone had just been changed."""
    channel, today = discord.create_channel(guild), datetime.now(UTC).date()
    members = [Member(discord.create_member(guild, f"P{n}").id, f"P{n}") for n in range(PLAYERS)]
    books, dealer = open_books(db, guild.id, time.time()), Dealer(db)
    sunday = today - timedelta(today.weekday() + 1)
    save_settings(books, zone_change=ZoneChange(day_ends=int(ends)), zone_changed_on=sunday)
    setup.set_scoreboard(books, Order(members[0]), channel.id, None, None)
    message = discord.world.post(channel, {"content": "Scoreboard"})
    scoreboard.note_message(books, 0, Shown(channel.id, message.id))
    db.execute("DELETE FROM posts")
    turn = dealer.open(Place(guild.id, channel.id))
    for member in members:
        dealer.deal(turn, member)
        account = turn.state.deal.players[0].account
        dealer.finish(turn, member)
        goals.note_challenge(books, account)
    dealer.put_away(turn)
    db.execute("UPDATE scores SET rounds = 20 WHERE guild = ? AND listed AND rounds", (guild.id,))
