"""kill -9 at random moments while 50 tables play: `python -m tests.reliability.kills --kills 1000`.

The seed sets the cards and the players' dice. The scheduler still has a say, so no two runs are the same.
"""

import argparse
import asyncio
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.reliability.crowd import Crowd
from tests.reliability.witness import Witness
from tests.support.loopback.driver import Loopback
from tests.support.loopback.limits import Limits
from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.waiting import until
from tests.support.process.sight import errors_in, shows, stock_emojis, table_in
from tests.support.process.truth import Truth
from tests.support.solved_database import make_database

PATIENCE = 60


class Trial:
    def __init__(self, discord, bot, seed):
        self.discord, self.bot = discord, bot
        self.random = Random(seed)
        self.witness = Witness(discord)
        self.crowd = Crowd(discord, self.witness, Random(self.random.random()))
        self.counts = Counter()
        self._start_seconds = 0

    async def run(self, kills, report):
        self.bot.env["CALENDAR_BEGAN"] = str(time.time())
        await self._start()
        await self.crowd.league.set_up()
        while self.counts["kills"] < kills:
            await self._play(self.random.randint(30, 300))
            await self._kill()
            if self.counts["kills"] < kills and self.counts["kills"] % 10 == 9:
                await self._start(wait=False)
                await asyncio.sleep(self.random.uniform(0, 1.5 * self._start_seconds))
                await self._kill()
                self.counts["kills during a restart"] += 1
            await self._start()
            await self._check()
            report(self.counts["kills"])
        await self._finish()
        return self.counts + self.witness.counts

    async def _start(self, *, wait=True):
        # Other cards each time, or a round that was lost and dealt again would look the same.
        self.bot.env["SHUFFLE_SEED"] = str(self.random.random())
        began = time.monotonic()
        await self.bot.start(wait=wait)
        if wait:
            self._start_seconds = time.monotonic() - began

    async def _play(self, answers):
        """By answers and not by time, so that a slow machine plays as much."""
        outcomes = self.discord.interactions.outcomes
        enough = outcomes["answered"] + answers
        self.crowd.start()
        await until(lambda: outcomes["answered"] >= enough, PATIENCE)
        await asyncio.sleep(self.random.uniform(0, 0.02))

    async def _kill(self):
        assert self.bot.running, self.bot.log[-4000:]
        await self.bot.kill()
        await self.crowd.stop()
        self.counts["kills"] += 1
        self.counts["interactions cut by a kill"] += len(self.discord.interactions.pending)
        self.discord.interactions.close()
        with Truth(self.bot.database) as truth:
            self.witness.note_hidden_cards(truth, self.crowd.seats)
            self.crowd.event.note(truth)
            self.crowd.league.note(truth)

    async def _check(self):
        assert not (mismatches := await asyncio.to_thread(self._audit)), mismatches
        with Truth(self.bot.database) as truth:
            self.witness.check(truth)
            self.crowd.event.check(truth)
            self.crowd.duelling.check(truth)
            try:
                await _each(self.crowd.seats, lambda channel: _caught_up(truth, channel), "did not catch up")
            finally:  # an error in the log is the likelier cause
                assert not (errors := errors_in(self.bot.log)), "\n".join(errors)

    def _audit(self):
        with Truth(self.bot.database) as truth:
            return truth.mismatches()

    async def _finish(self):
        self.crowd.betting = self.crowd.event.opening = self.crowd.league.playing = False
        self.crowd.duelling.playing = False
        self.crowd.start()
        with Truth(self.bot.database) as truth:
            await _each(self.crowd.seats, lambda channel: _settled(truth, channel), "did not settle")
            await until(lambda: self.crowd.event.finished(truth), PATIENCE)
            await until(lambda: self.crowd.league.finished(truth), PATIENCE)
            await until(lambda: self.crowd.duelling.finished(truth), PATIENCE)
            await self.crowd.stop()
            await until(lambda: not self.discord.interactions.pending, PATIENCE)
            await self._check()
            dealt, finished = (
                truth.one("SELECT sum(rounds) FROM servers"),
                truth.one("SELECT count(*) FROM rounds"),
            )
            assert dealt == finished, f"{dealt} rounds were dealt, and {finished} finished"
            self.counts["rounds finished"] = finished
            self.counts["ledger rows"] = truth.one("SELECT count(*) FROM ledger")
        outcomes = self.discord.interactions.outcomes
        assert outcomes["expired"] == self.counts["interactions cut by a kill"], "one went unanswered"
        self.counts["interactions answered"] = outcomes["answered"]


def _caught_up(truth, channel):
    state = truth.table(channel)
    return shows(channel, state) if state else table_in(channel) is None


def _settled(truth, channel):
    state = truth.table(channel)
    return not (state and state.stakes())


async def _each(channels, holds, failure):
    deadline = time.monotonic() + PATIENCE
    while channels := [channel for channel in channels if not holds(channel)]:
        assert time.monotonic() < deadline, f"{channels[0]} {failure}: {table_in(channels[0])}"
        await asyncio.sleep(0.05)


async def survive(folder, kills, seed, report=lambda _: None):
    """Returns the counts, or raises AssertionError at the first broken promise."""
    # A restart each second or two would spend the whole run waiting for the channels' rate limits.
    limits = Limits(acknowledge_seconds=PATIENCE, overall=None, posts=None, edits=None)
    async with Loopback(seed=seed, history=False, log=False, limits=limits) as discord:
        stock_emojis(discord)
        # These widen the moments between a commit, its picture, and the bot hearing of that.
        discord.faults.delay("*/callback", (0, 0.02), chance=0.3)
        discord.faults.delay("*/callback", (0, 0.02), chance=0.3, applied=True)
        bot = ForkedBot(discord, folder, prepare="tests.support.process.hooks:hurried")
        trial = Trial(discord, bot, seed)
        try:
            return await trial.run(kills, report)
        finally:
            await bot.kill()
            await trial.crowd.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=Random().randrange(10**6))
    options = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="upcard-kills-"))
    print(f"Seed {options.seed}. A failure leaves the database and the log in {folder}.", flush=True)
    make_database(folder / "upcard.db")
    began = time.monotonic()

    def report(kills):
        if kills % 50 == 0:
            print(f"{kills:,} kills in {time.monotonic() - began:,.0f} s", flush=True)

    counts = asyncio.run(survive(folder, options.kills, options.seed, report))
    seconds = time.monotonic() - began
    for name, count in counts.items():
        print(f"{count:>10,} {name}")
    print(f"Every check held. {seconds:,.0f} s, {seconds / max(options.kills, 1):.2f} s a kill.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
