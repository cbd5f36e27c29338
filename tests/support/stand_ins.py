"""What a casino needs from Discord and from the other process, with neither."""

import asyncio
from functools import cache

from bot.app import Casino, DiscordSide
from bot.blackjack.rules import Rules
from bot.runtime.clock import TryAgain
from bot.store.role_changes import RoleOutcome
from bot.store.servers import Store
from tests.support.solved import solved


class Audience:
    def __init__(self):
        self.shown = {}
        self.behind = set()
        """Channels whose message cannot be edited."""

    def changed(self, table):
        self.shown[table.place.channel] = table.state

    def caught_up(self, table):
        return table.place.channel not in self.behind

    def forget(self, table):
        self.shown.pop(table.place.channel, None)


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

    async def call_players(self, heat):
        pass

    def changed(self, guild, id_):
        pass


class FlakyRoles:
    """Discord's roles, where any call may fail before or after it has had its effect."""

    def __init__(self, random, on_given=lambda whose: None):
        self.random = random
        self.held = set()
        self._on_given = on_given

    async def give(self, whose):
        if gives := self.random.random() < 0.7:
            self.held.add(whose)
            self._on_given(whose)
        if not await self._answers():
            return RoleOutcome.UNKNOWN
        return RoleOutcome.DONE if gives else RoleOutcome.PERMISSIONS

    async def has(self, whose):
        has_it = whose in self.held
        if not await self._answers():
            raise TryAgain
        return has_it

    async def take(self, whose):
        self.held.discard(whose)
        return RoleOutcome.DONE if await self._answers() else RoleOutcome.UNKNOWN

    async def _answers(self):
        await asyncio.sleep(0)
        return self.random.random() < 0.6

    def obstacle(self, guild, role):
        return None


class Members:
    """For the end of a week or a season, where nobody has left."""

    async def check_members(self, guild, named):
        return True

    def bar_on_posting(self, guild, channel):
        return None

    def changed(self, guild):
        pass


def offline_casino(path, clock, shuffle, audience, roles):
    casino = Casino(
        Store(path, clock),
        shuffle,
        0,
        DiscordSide(audience, Host(), Members(), roles, lambda _: None, lambda _: None),
    )
    casino.worker.run = solve_here
    return casino
