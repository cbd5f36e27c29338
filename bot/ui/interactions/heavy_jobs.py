"""Waiting for the helper process on behalf of an interaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import auto

from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules
from bot.store.odds_cache import OddsCache
from bot.strategy.odds import Odds
from bot.ui.interactions.intake import IntakeQueue
from bot.ui.interactions.visit import Visit


class _NoJob(Reason):
    ONE_JOB_AT_A_TIME = auto()


class HeavyJobs:
    """Frees an interaction's place in the intake queue while it waits for the helper.

    Tables need those places.
    """

    def __init__(self, intake: IntakeQueue, odds: OddsCache) -> None:
        self.waiting = intake.waiting
        """A context manager that wraps the wait for a job that everyone shares."""
        self._odds = odds
        self._busy: set[int] = set()

    @contextmanager
    def slot(self, visit: Visit) -> Iterator[None]:
        """Wraps a job of the member's own, such as an export.

        A member may have only one such job at a time.
        """
        user = visit.member.user
        if user in self._busy:
            raise Refusal(_NoJob.ONE_JOB_AT_A_TIME)
        self._busy.add(user)
        try:
            with self.waiting():
                yield
        finally:
            self._busy.remove(user)

    async def odds(self, rules: Rules) -> Odds:
        """A rule set's odds, which are solved once for everyone who waits."""
        if self._odds.known(rules):
            return await self._odds.get(rules)
        with self.waiting():
            return await self._odds.get(rules)
