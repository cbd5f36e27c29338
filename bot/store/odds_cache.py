"""Finds a rule set's odds in memory or in the database, or else solves them in the helper process."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache

from bot.blackjack.refusal import Refusal
from bot.blackjack.rules import Rules
from bot.runtime.clock import Clock, wait_shielded
from bot.runtime.worker import Worker
from bot.store.db import saved_odds
from bot.store.db.connection import Sql
from bot.store.db.database import Database
from bot.strategy.odds import Odds, odds_key

log = logging.getLogger(__name__)

IN_MEMORY = 24
"""The most rule sets whose odds are kept in memory. Each takes half a megabyte."""
_UNPLAYED_IN_MEMORY = 4
"""The limit for rule sets that no table has played, as when an admin changes one key after another."""
CatchUp = Callable[[Sql, str, Odds, float], bool]
"""Grades some rounds that waited for these odds, and returns whether there are more."""

_key = lru_cache(maxsize=256)(odds_key)


class OddsCache:
    """Holds the odds of each rule set, so that each is solved only once.

    When a rule set's odds are loaded, the rounds that ended before they were known are graded.
    """

    def __init__(self, database: Database, worker: Worker, clock: Clock, catch_up: CatchUp) -> None:
        self._catch_up = catch_up
        self._database = database
        self._worker = worker
        self._clock = clock
        self._known: OrderedDict[str, Odds] = OrderedDict()
        self._played: set[str] = set()
        self._loading: dict[str, asyncio.Task[Odds]] = {}

    def known(self, rules: Rules) -> Odds | None:
        """Returns the odds if they are in memory.

        It never waits, so it may be called inside a transaction.
        """
        return self._known.get(_key(rules))

    async def get(self, rules: Rules) -> Odds:
        key = _key(rules)
        if key in self._known:
            self._known.move_to_end(key)
            return self._known[key]
        if key not in self._loading:
            self._loading[key] = self._clock.create_task(self._fetch(key, rules))
        return await wait_shielded(self._loading[key])

    def prepare(self, rules: Rules) -> None:
        """Starts loading the odds for a table, in the background."""
        key = _key(rules)
        self._played.add(key)
        if key in self._known:
            self._known.move_to_end(key)
        elif key not in self._loading:
            self._clock.start(lambda: self._prepare(rules))

    async def _prepare(self, rules: Rules) -> None:
        try:
            await self.get(rules)
        except Refusal as refusal:
            log.warning("Odds are not ready (%s); rounds will be graded later", refusal.reason)

    async def _fetch(self, key: str, rules: Rules) -> Odds:
        try:
            solution = await self._database.read(lambda db: saved_odds.load(db, key))
            if solution is None:
                solution = fresh = await self._worker.run(_solve, rules)
                await self._database.write(lambda db: saved_odds.save(db, key, fresh))
            odds = self._known[key] = Odds(solution)
            self._evict()
            await self._grade(key, odds)
            return odds
        finally:
            del self._loading[key]

    def _evict(self) -> None:
        unplayed = [key for key in self._known if key not in self._played]
        if len(unplayed) > _UNPLAYED_IN_MEMORY:
            del self._known[unplayed[0]]
        elif len(self._known) > IN_MEMORY:
            self._played.discard(self._known.popitem(last=False)[0])

    async def _grade(self, key: str, odds: Odds) -> None:
        now = self._clock.now()
        try:
            while await self._database.write_step(lambda db: self._catch_up(db, key, odds, now)):
                pass
        except Exception:
            # The odds are dropped, so that the next use of these rules tries the ungraded rounds again.
            self._known.pop(key, None)
            raise


def _solve(rules: Rules) -> bytes:
    from bot.strategy.solver import solve  # numpy stays out of the bot's own process

    return solve(rules).to_bytes()
