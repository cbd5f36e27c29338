"""Waiting for the helper process on behalf of an interaction."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from enum import auto
from typing import Concatenate, ParamSpec, TypeVar

from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.rules import Rules
from bot.store.odds_cache import OddsCache
from bot.store.prepared import Prepared
from bot.strategy.odds import Odds
from bot.ui.controls import Screen
from bot.ui.interactions.intake import IntakeQueue
from bot.ui.interactions.visit import Visit

P = ParamSpec("P")
T = TypeVar("T")


class _NoJob(Reason):
    ONE_JOB_AT_A_TIME = auto()


class HeavyJobs:
    """Frees an interaction's place in the intake queue while it waits for the helper.

    Tables need those places.
    """

    def __init__(self, intake: IntakeQueue, odds: OddsCache, prepared: Prepared) -> None:
        self.waiting = intake.waiting
        """A context manager that wraps the wait for a job that everyone shares."""
        self._intake = intake
        self._odds = odds
        self._prepared = prepared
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

    async def prepared(
        self, job: Callable[Concatenate[Rules, Odds, P], T], rules: Rules, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The result of a job on a rule set and its odds, which is made once for everyone."""
        with self.waiting():
            return await self._prepared.get(job, rules, *args, **kwargs)

    async def follow(self, visit: Visit, fuller: Callable[[], Awaitable[Screen]]) -> None:
        """Improves the answer that has been shown. If the bot is too busy for that, the answer stands."""
        if not self._intake.is_overloaded:
            with suppress(Refusal), self.waiting():
                await visit.follow(fuller())
