"""What a casino needs from Discord and from the other process, with neither."""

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
