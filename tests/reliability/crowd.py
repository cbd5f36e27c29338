"""Fifty tables of players who act on what they see, and passers-by who claim and give chips."""

import asyncio
import itertools
import re

from tests.reliability.duels import Duelling
from tests.reliability.league import League
from tests.reliability.tournaments import Event
from tests.support.process.sight import enabled, table_in

SERVERS = 5
TABLES = 50
_WEIGHTS = {"stand": 4, "hit": 3, "split": 9, "double": 1, "surrender": 0.2, "insure": 1, "decline": 1}


class Crowd:
    def __init__(self, discord, witness, random):
        self.discord, self.witness, self.random = discord, witness, random
        self.betting = True
        self._names = (f"P{number}" for number in itertools.count())
        self._tasks = []
        self._hands = {}
        self._broke = set()
        guilds = [discord.create_guild() for _ in range(SERVERS)]
        self.seats = {}
        for number in range(TABLES):
            rules = "pitch" if number % 4 == 0 else "strip"
            channel = discord.create_channel(guilds[number % SERVERS], f"{rules}-{number}")
            count = 7 if number == 1 else 3 if number % 3 == 0 else 1
            self.seats[channel] = [self._newcomer(channel.guild) for _ in range(count)]
        self.event = Event(discord, random, witness.counts)
        self.league = League(discord, random, witness.counts)
        self.duelling = Duelling(discord, random, witness.counts)
        witness.unwatched |= {self.event.guild, self.league.guild, self.duelling.guild}
        discord.watch(self._keep_hand)

    def start(self):
        work = [
            self._play(channel, seat) for channel in self.seats for seat in range(len(self.seats[channel]))
        ]
        work += self.duelling.work()
        self._tasks = [
            asyncio.create_task(each)
            for each in (*work, *self.event.work(), *self.league.work(), self._pass_by(), self._pass_by())
        ]

    async def stop(self):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome
        # The next process knows nothing of these private messages, so some players ask again.
        self._hands = {member: hand for member, hand in self._hands.items() if self.random.random() < 0.5}

    def _newcomer(self, guild):
        return self.discord.create_member(guild, next(self._names))

    def _keep_hand(self, message):
        if message.ephemeral and message.embeds:
            self._hands[message.member] = message
        elif "The minimum bet here" in message.content:
            self._broke.add(message.member)

    async def _play(self, channel, seat):
        while True:
            await asyncio.sleep(self.random.uniform(0, 0.15))
            if self.seats[channel][seat] in self._broke:
                self.seats[channel][seat] = self._newcomer(channel.guild)
            if interaction := self._act(self.seats[channel][seat], channel):
                await interaction

    def _act(self, member, channel):
        discord, table = self.discord, table_in(channel)
        if self.betting and (table is None or self.random.random() < 0.02):
            return discord.slash(member, channel, "blackjack", bet="10", rules=channel.name.split("-")[0])
        if table is None:
            return None
        text = table.text.replace("**", "")
        if f"👉 {member.name} " in text:
            if self.random.random() < 0.04:
                self.witness.leavers.add(member)
                self.witness.counts["presses of Leave"] += 1
                return discord.click(member, table, "leave")
            hand = self._hands.get(member)
            source = hand if hand and hand.embeds and hand.embeds[0]["title"] in table.text else table
            moves = [id for id in enabled(source) if id.startswith("move:")]
            if not moves:
                return discord.click(member, table, "hand")
            weights = [_WEIGHTS[id.rpartition(":")[2]] for id in moves]
            return discord.click(member, source, self.random.choices(moves, weights)[0])
        if self.betting and not re.search(f"✋ {member.name} |{member.name} (bets|.*☑️)", text):
            return discord.click(member, table, "bet")
        return None

    async def _pass_by(self):
        while self.betting:
            channel = self.random.choice(list(self.seats))
            regular = self.random.choice(self.seats[channel])
            visitor = self._newcomer(channel.guild)
            for giver, receiver, amount in ((visitor, regular, "50"), (regular, visitor, "5")):
                self.witness.asks(giver, "gift")
                gift = self.discord.slash(giver, channel, "give", member=receiver, amount=amount)
                self.witness.asks(visitor, "daily")
                await self.discord.slash(visitor, channel, "daily")
                await gift
