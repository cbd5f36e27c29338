"""Duels for the kill run, and the checks that a restart takes back nothing that was shown."""

import asyncio
import json
import re

from tests.support.process.sight import cards_in, enabled

STAKE = 1


class Duelling:
    def __init__(self, discord, random, counts):
        self.discord, self.random, self.counts = discord, random, counts
        self.guild = discord.create_guild("Duels")
        self.channel = discord.create_channel(self.guild, "duels")
        self.members = [discord.create_member(self.guild, f"D{n}") for n in range(2)]
        self.playing = True
        self._screens = {}
        self._shown = []
        self._results = set()
        """Noted as they come, since the loopback forgets old messages."""
        discord.watch(self._see)

    def _see(self, message):
        if message.channel is self.channel and not message.ephemeral and "Duels so far" in message.text:
            self._results.add(message.id)
        if message.channel is self.channel and message.ephemeral and message.embeds:
            self._screens[message.member] = message
            if move := next((each for each in message.controls if each.startswith("duel-move:")), None):
                lines = message.embeds[0]["description"].splitlines()
                self._shown.append((message.member, move.split(":")[1:4], cards_in(lines[1])[0]))

    def work(self):
        return [self._play(member) for member in self.members]

    async def _play(self, member):
        while True:
            await asyncio.sleep(self.random.uniform(0, 0.05))
            screen = self._screens.get(member)
            ways = (
                [id for id in enabled(screen) if re.match("duel-(move|bet|play|accept):", id)]
                if screen
                else []
            )
            if ways and self.random.random() < 0.97:
                await self.discord.click(member, screen, self.random.choice(ways))
            else:
                other = next(each for each in self.members if each is not member)
                if self.playing:
                    await self.discord.slash(member, self.channel, "duel", member=other, stake=str(STAKE))
                elif screen:
                    await self.discord.click(member, screen, "duels", force=True)

    def check(self, truth):
        """Each hand that was shown is still there, with the same dealer's card and at least as many moves."""
        shown, self._shown = self._shown, []
        for member, (duel, number, steps), up in shown:
            sql = "SELECT hand FROM duel_hands WHERE account = ? AND duel = ? AND number = ?"
            hand = json.loads(truth.one(sql, truth.account(member), int(duel), int(number)))
            assert (hand["dealer"][:2], len(hand["steps"]) >= int(steps)) == (up, True), hand
        self.counts["duels' hands checked"] += len(shown)

    def finished(self, truth):
        """Whether every duel has its one result, and then that each stake went to its winner."""
        if truth.one("SELECT count(*) FROM duels WHERE ending IS NULL OR shown IS NOT version"):
            return False
        settled = truth.one("SELECT count(*) FROM duels")
        if len(self._results) < settled:
            return False
        for member in filter(truth.account, self.members):
            sql = "SELECT total(result = 'won') - total(result = 'lost') FROM duellists WHERE account = ?"
            assert truth.chips(member) == 1000 + STAKE * truth.one(sql, truth.account(member))
        assert len(self._results) == settled
        self.counts["duels settled"] = settled
        return True
