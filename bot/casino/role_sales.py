"""Giving roles that were paid for, and taking timed ones off, whatever fails in between."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from bot.blackjack.refusal import Refusal
from bot.clock import Clock, Timer
from bot.store.db.books import open_books, read_books
from bot.store.db.database import Database, Unavailable
from bot.store.economy.players import Member
from bot.store.shop import roles
from bot.store.shop.roles import Grant, Offer

LATE_CALL_SECONDS = 30
"""For which a call that seemed to fail may still give the role."""
_LONGEST_SLEEP = 600


class RoleGiver(Protocol):
    """What the shop needs from Discord. Each answers None if it cannot tell."""

    async def give(self, grant: Grant) -> bool | None:
        """Whether the role was given."""

    async def holds(self, grant: Grant) -> bool | None:
        """Whether the member has the role."""

    async def take(self, grant: Grant) -> bool | None:
        """True if the member no longer has the role."""


class RoleSales:
    """Sees that a buyer pays if and only if they get the role, and keeps it no longer than they paid for."""

    def __init__(self, database: Database, clock: Clock, on_settled: Callable[[int], None]) -> None:
        self.giver: RoleGiver | None = None
        """Until there is one, nothing is given or taken."""
        self._database = database
        self._clock = clock
        self._on_settled = on_settled
        self._timer: Timer | None = None
        self._under_way: set[int] = set()

    async def resume(self) -> None:
        for grant in await self._database.read(roles.all_pending):
            if grant.id not in self._under_way:
                self._clock.start(partial(self._clock.keep_trying, partial(self._look_up, grant)))
        self._sweep_in(0)

    async def sell(
        self, guild: int, quote: int, member: Member, offer: Offer, *, holds_it: bool
    ) -> bool | None:
        """Whether the member has the role and has paid. None if that is still being found out."""
        if quote in self._under_way:
            raise Refusal(roles.NoRole.PURCHASE_PENDING)
        self._under_way.add(quote)
        return await self._clock.run_to_end(self._sell(guild, quote, member, offer, holds_it=holds_it))

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def _sell(
        self, guild: int, quote: int, member: Member, offer: Offer, *, holds_it: bool
    ) -> bool | None:
        assert self.giver
        now = self._clock.now()
        try:
            grant = await self._database.write(
                lambda db: roles.buy(open_books(db, guild, now), quote, member, offer, holds_it=holds_it)
            )
            if grant is None:
                return True
            if (given := await self.giver.give(grant)) is None:
                given = await self.giver.holds(grant) or None
            if given is None:
                self._clock.after(
                    LATE_CALL_SECONDS, partial(self._clock.keep_trying, partial(self._look_up, grant))
                )
            else:
                await self._clock.keep_trying(partial(self._settle, grant, given=given))
            return given
        finally:
            self._under_way.discard(quote)

    async def _look_up(self, grant: Grant) -> None:
        if not self.giver or (given := await self.giver.holds(grant)) is None:
            raise Refusal(Unavailable.BUSY)
        await self._settle(grant, given=given)

    async def _settle(self, grant: Grant, *, given: bool) -> None:
        now = self._clock.now()
        await self._database.write(
            lambda db: roles.settle(read_books(db, grant.guild, now), grant, given=given)
        )
        self._on_settled(grant.guild)
        if not self._timer:
            self._sweep_in(_LONGEST_SLEEP)

    def _sweep_in(self, seconds: float) -> None:
        self.cancel_timer()
        self._timer = self._clock.after(seconds, partial(self._clock.keep_trying, self._sweep))

    async def _sweep(self) -> None:
        """Takes off the roles that have run out. One that Discord refuses waits for the next sweep."""
        now, self._timer = self._clock.now(), None
        ended, upcoming = await self._database.read(lambda db: roles.due(db, now))
        for grant in ended:
            if self.giver and not self._clock.stopped and await self.giver.take(grant):
                await self._database.write(partial(roles.note_taken, grant=grant))
        if ended or upcoming:
            self._sweep_in(
                min(max((upcoming or now + _LONGEST_SLEEP) - self._clock.now(), 0), _LONGEST_SLEEP)
            )
