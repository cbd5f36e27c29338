"""The heavy things that members ask for while the tables play."""

import asyncio
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count, cycle, product

from bench.driver.tally import Tally
from tests.support.loopback.waiting import until

HOUSE = "Bench"
THINKING = 5
_SWITCHES = ("dealer_hits_soft_17", "double_after_split", "resplit_aces", "hit_split_aces")


class Errands:
    def __init__(self, rig, accounts):
        self.tallies = defaultdict(Tally)
        """By command. A latency here lasts until the answer is shown, without any picture that follows."""
        self._rig = rig
        self._askers = (rig.member(nth * 7919 % accounts) for nth in count(1))
        self._boards = cycle(product(("all", "today", "week"), ("chips", "profit", "win", "streak", "skill")))
        self._changes = _changes()

    async def prepare(self):
        await self._rig.discord.slash(
            self._rig.admin, self._rig.lobby, "casino rules create", name=HOUSE
        ).reply(60)

    async def run(self, seconds):
        """Each second, two leaderboards and a profit chart. Every two, new rules and their strategy chart."""
        rota = cycle((self._house_rules, *[self._board, self._stats, self._board] * 2))
        async with asyncio.TaskGroup() as group:
            for _ in range(max(round(seconds * 3.5), 3)):
                group.create_task(next(rota)())
                await asyncio.sleep(1 / 3.5)

    async def _board(self):
        period, by = next(self._boards)
        await self._ask(next(self._askers), "leaderboard", by=by, period=period)

    async def _stats(self):
        await self._ask(next(self._askers), "stats")

    async def _house_rules(self):
        key, value = next(self._changes)
        await self._ask(self._rig.admin, "casino rules change", name=HOUSE, key=key, value=value)
        await self._ask(next(self._askers), "strategy", rules=HOUSE)

    async def _ask(self, member, command, **options):
        tally = self.tallies[command]
        asked = await self._rig.discord.slash(member, self._rig.lobby, command, **options)
        if not asked.answered:
            tally.late += 1
        else:
            reply = await asked.reply(120)
            if command == "leaderboard" and asked.response_type == THINKING:
                # "Thinking" is private, so a board that took long comes as a further message.
                with suppress(TimeoutError):
                    await until(lambda: asked.followups)
            shown = asked.followups[-1] if asked.followups else reply
            (tally.accepted if shown.embeds else tally.refused)[shown.content] += 1
        tally.latencies.append(time.monotonic() - asked.sent_at)


def _changes():
    """One key at a time, to rules not yet solved: up and down the decks, with a switch thrown at each end."""
    decks, on = [5, 6, 7, 8], {"double_after_split"}
    yield "decks", str(decks[0])
    for lap in count(1):
        yield from (("decks", str(number)) for number in decks[1:])
        decks.reverse()
        switch = _SWITCHES[((lap & -lap).bit_length() - 1) % len(_SWITCHES)]  # a Gray code
        on ^= {switch}
        yield switch, str(switch in on)
