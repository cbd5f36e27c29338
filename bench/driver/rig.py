"""A process under test, with its own loopback Discord and its tables."""

import asyncio
import gc
from contextlib import asynccontextmanager, suppress
from itertools import cycle
from random import Random

from bench import meters, population
from bench.dealing import BETS
from bench.driver import clicking, twin
from bench.driver.seat import Seat
from bench.driver.tally import Tally
from tests.support.loopback.driver import Loopback
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import Guild, Member
from tests.support.process.sight import stock_emojis


class Crowd(dict):
    """A server's members, made when first asked for. Without them, the bot would clear its boards."""

    def __init__(self, guild):
        self._guild = guild

    def __contains__(self, user):
        return True

    def __missing__(self, user):
        self[user] = Member(*population.member(user - population.FIRST_USER), self._guild)
        return self[user]


class Rig:
    """One server of the process, by default that of the prepared databases."""

    def __init__(self, discord, process, kind, guild=population.GUILD):
        self.discord = discord
        self.process = process
        self.kind = kind
        self.seats = []
        self.booked = {}
        self.chance = Random(0)
        """Every rig draws the same gaps between clicks."""
        self._by_channel = {}
        self._next = -1
        discord.watch(self._saw)
        self.guild = discord.world.guilds[guild] = Guild(guild, "Casino")
        self.guild.members = Crowd(self.guild)
        self.lobby = discord.create_channel(self.guild, "lobby")
        self.admin = discord.create_member(self.guild, "Admin", admin=True)

    def cpu(self):
        return meters.cpu_seconds(self.process.pid)

    def rss(self):
        return meters.rss_mib(self.process.pid)

    def rss_of_all(self):
        """With its helper processes."""
        return self.rss() + sum(map(meters.rss_mib, meters.workers(self.process.pid)))

    async def peak_during(self, work, every=0.01):
        """The most memory that all processes take together while the work runs, and the work's result."""
        task, peak = asyncio.ensure_future(work), 0
        while not task.done():
            with suppress(OSError):  # a helper may end meanwhile
                peak = max(peak, self.rss_of_all())
            await asyncio.wait([task], timeout=every)
        return peak, task.result()

    async def fill_helper(self):
        """Has the helper process solve new rules and draw, so that it holds all that it ever imports."""
        await self.discord.slash(self.admin, self.lobby, "strategy", rules="greek").reply(120)

    def other_server(self, guild):
        """Call it before the process starts."""
        return Rig(self.discord, self.process, self.kind, guild)

    def member(self, nth):
        return self.guild.members[population.member(nth).user]

    def next_seat(self):
        self._next = (self._next + 1) % len(self.seats)
        return self.seats[self._next]

    def add_seat(self, member, channel):
        seat = self._by_channel[channel] = Seat(self, member, channel, len(self.seats))
        self.seats.append(seat)
        return seat

    async def open_tables(self, players, **options):
        """One table for each number in `players`."""
        create = self.discord.create_channel
        seats = [self.add_seat(self.member(nth), create(self.guild)) for nth in players]
        bets = cycle(BETS)

        def sit(seat):
            stake = {"bet": str(next(bets))} if self.kind == "bot" else {}
            return seat.sit(**stake, **options)

        await clicking.share(map(sit, seats))

    async def prepare(self, players, rules="strip"):
        """Solves the odds, and puts a table in play for each of `players`."""
        # While another process has its slice, no hand here may time out.
        await self.discord.slash(self.admin, self.lobby, "casino set move-timer", seconds=300).reply(60)
        await self.discord.slash(self.admin, self.lobby, "strategy", rules=rules).reply(60)
        await self.open_tables(players, rules=rules)
        await self.warm_up(2 * len(players))

    async def warm_up(self, clicks):
        await clicking.flat_out(self, clicks, Tally())
        # The driver's own collections would show as the bot's latency.
        gc.freeze()

    def _saw(self, message):
        if seat := self._by_channel.get(message.channel):
            seat.saw(message)


@asynccontextmanager
async def unstarted(home, kind="bot", **options):
    async with Loopback(history=False, log=False, keep=50_000) as discord:
        stock_emojis(discord)
        process = BotProcess(discord, home, kind, **options)
        process.env["DATABASE_APPLICATION_ID"] = str(discord.world.app_id)
        try:
            yield Rig(discord, process, kind)
        finally:
            await process.kill()
            gc.unfreeze()
            # A copy of the large database is over a gigabyte.
            for path in home.glob(f"{process.database.name}*"):
                path.unlink()


@asynccontextmanager
async def bot(home, players, rules="strip"):
    """The bot, with its odds solved and a table in play for each of `players`."""
    async with unstarted(home) as rig:
        await rig.process.start()
        await rig.prepare(players, rules)
        yield rig
        assert "Traceback" not in rig.process.log, rig.process.log[-4000:]


@asynccontextmanager
async def floor(home, like):
    twin.save(home, [seat.table for seat in like.seats])
    async with unstarted(home, "floor", prepare=twin.HOOK) as rig:
        await rig.process.start()
        await rig.open_tables(range(len(like.seats)))
        await rig.warm_up(2 * len(like.seats))
        yield rig


def scattered(tables, players, accounts):
    """Who plays at each table, from all over the database."""
    return [nth % players * (accounts // players) for nth in range(tables)]
