"""What a casino needs from Discord and from the other process, with neither."""

import asyncio
from functools import cache

from bot.blackjack.rules import Rules
from tests.support.solved import solved


class Audience:
    def __init__(self):
        self.shown = {}
        self.behind = set()
        """Channels whose message cannot be edited."""
        self.announced = []

    def changed(self, table):
        self.shown[table.place.channel] = table.state

    def caught_up(self, table):
        return table.place.channel not in self.behind

    def forget(self, table):
        self.shown.pop(table.place.channel, None)

    async def announce(self, guild, channel, season):
        self.announced.append((guild, channel, season))


@cache
def _solution(rules: Rules):
    return solved(rules).to_bytes()


async def solve_here(_job, rules):
    """For `Worker.run`."""
    return _solution(rules)


class Host:
    """For tournaments. Its threads have ids above a million."""

    async def open_thread(self, overview, heat):
        return 10**6 + heat.id

    async def call_players(self, overview, heat, users):
        pass

    def changed(self, guild, id_):
        pass


class FlakyRoles:
    """Discord's roles for the shop, where any call may fail before or after it has had its effect."""

    def __init__(self, random):
        self.random = random
        self.held = set()
        self.given = set()
        """The purchases for which it gave a role."""

    async def give(self, grant):
        if gives := self.random.random() < 0.7:
            self.held.add(grant[1:])
            self.given.add(grant.id)
        return await self._answer(gives)

    async def holds(self, grant):
        return await self._answer(grant[1:] in self.held)

    async def take(self, grant):
        self.held.discard(grant[1:])
        return await self._answer(True)

    async def _answer(self, truth):
        await asyncio.sleep(0)
        return truth if self.random.random() < 0.6 else None

    def is_fit(self, guild, role):
        return True

    def obstacle(self, guild):
        return "permissions"


class Members:
    """For the end of a week or a season, where nobody has left."""

    async def check_members(self, guild, named):
        return True

    def changed(self, guild):
        pass
