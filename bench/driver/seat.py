"""One player at one table."""

import asyncio
import time
from contextlib import suppress
from random import Random

from bench.driver import play
from bot.runtime.limits import FLOOD_COUNT, FLOOD_SECONDS
from bot.ui.interactions.press_guard import DOUBLE_TAP_SECONDS

REPLY, DEFERRED = 4, 6
PATIENCE = 10


class Seat:
    def __init__(self, rig, member, channel, seed):
        self.member = member
        self.channel = channel
        self.table = None
        self.hand = None
        """The private message, at a face-down table."""
        self.busy = False
        self._rig = rig
        self._chance = Random(seed)
        self._free_at = 0
        self._changed = asyncio.Event()

    def saw(self, message):
        if not message.ephemeral:
            self.table = max(self.table or message, message, key=lambda each: each.id)
        elif play.enabled_moves(message):
            self.hand = message
        self._changed.set()

    async def sit(self, **options):
        await self._wait_turn()
        await self._rig.discord.slash(self.member, self.channel, "blackjack", **options).reply()
        assert self.table, f"no table opened: {[each.text for each in self.channel.messages(self.member)]}"

    async def click(self, tally):
        self.busy = True
        try:
            await self._wait_turn()
            message, button = self._choose()
            edits = message.edits
            click = await self._rig.discord.click(self.member, message, button)
            tally.latencies.append(click.latency or time.monotonic() - click.sent_at)
            if not click.answered:
                tally.late += 1
                return
            if click.response_type == DEFERRED:
                tally.deferred += 1
                await self._until(lambda: click.followups or message.edits > edits)
            if click.response_type != REPLY and message.edits > edits:
                tally.accepted[button.rpartition(":")[2]] += 1
            else:
                told = click.followups or ([click.message] if click.response_type == REPLY else [])
                tally.refused[told[0].text if told else "nothing was shown"] += 1
        finally:
            self.busy = False
            self._free_at = time.monotonic() + DOUBLE_TAP_SECONDS * 1.05

    def press(self):
        """Presses a button, whether or not the last press has been answered."""
        return self._rig.discord.click(self.member, *self._choose())

    def _choose(self):
        message = self.hand if self.hand and play.enabled_moves(self.hand) else self.table
        if move := play.choose(message, self._chance):
            return message, move
        controls = self.table.shown.controls
        return self.table, next(id_ for id_ in controls if controls[id_]["label"].startswith("Bet"))

    async def _wait_turn(self):
        """Stays clear of the double-tap rule and, for a member at many tables, of the flood limit."""
        now, booked = time.monotonic(), self._rig.booked
        at = max(now, self._free_at, booked.get(self.member.id, 0))
        booked[self.member.id] = at + FLOOD_SECONDS / FLOOD_COUNT * 1.15
        if at > now:
            await asyncio.sleep(at - now)

    async def _until(self, done):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not done():
                    self._changed.clear()
                    await self._changed.wait()
