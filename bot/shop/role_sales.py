"""Giving members the roles that they buy and removing timed roles, even if a call to Discord fails."""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, Protocol

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock
from bot.shop.store import roles
from bot.shop.store.roles import Grant, Obstacle, Offer
from bot.store.books import open_books, read_books
from bot.store.db.database import Database, Unavailable
from bot.store.players import Member

LATE_CALL_SECONDS = 30
"""How long a call to Discord that seemed to fail may still take to give the role."""
_LONGEST_SLEEP = 600

TellBuyer = Callable[[bool], Awaitable[None]]
"""A callback that tells a buyer the outcome. Its argument is whether the role was given."""


class RoleGiver(Protocol):
    """What the shop needs from Discord. `give`, `holds` and `take` return None if the outcome is unknown."""

    async def give(self, grant: Grant) -> bool | None:
        """Gives the member the role, and returns whether it was given."""

    async def holds(self, grant: Grant) -> bool | None:
        """Whether the member has the role."""

    async def take(self, grant: Grant) -> bool | None:
        """Removes the role. Returns True if the member no longer has it, and False if Discord refuses."""

    def obstacle(self, guild: int) -> Obstacle:
        """Why Discord last refused a call in this server."""


class _Stuck(NamedTuple):
    """A timed role that could not be taken off its holders."""

    retry_at: float = 0
    failures: int = 0


class RoleSales:
    """Sees that a buyer pays if and only if they get the role, and keeps it no longer than they paid for."""

    def __init__(self, database: Database, clock: Clock, on_settled: Callable[[int], None]) -> None:
        self.giver: RoleGiver | None = None
        """Changes roles in Discord. Until it is set, no role is given or taken."""
        self._database = database
        self._clock = clock
        self._on_settled = on_settled
        self._under_way: set[int] = set()
        self._stuck: dict[tuple[int, int], _Stuck] = {}
        """The timed roles that could not be taken off, by the ids of the server and the role."""

    async def resume(self) -> None:
        for grant in await self._database.read(roles.all_pending):
            if grant.id not in self._under_way:
                self._clock.scheduler.schedule((self, grant.id), partial(self._look_up, grant))
        self._clock.scheduler.schedule((self,), self._sweep)

    async def sell(
        self,
        guild: int,
        quote: int,
        member: Member,
        offer: Offer,
        *,
        holds_it: bool,
        tell_later: TellBuyer | None = None,
    ) -> bool | None:
        """Sells a role, and returns whether the member now has it and has paid.

        If the outcome is not yet known, this returns None and calls `tell_later` once it is known.
        """
        if quote in self._under_way:
            raise Refusal(roles.NoRole.PURCHASE_PENDING)
        self._under_way.add(quote)
        return await self._clock.run_to_end(
            self._sell(guild, quote, member, offer, tell_later, holds_it=holds_it)
        )

    async def _sell(
        self,
        guild: int,
        quote: int,
        member: Member,
        offer: Offer,
        tell_later: TellBuyer | None,
        *,
        holds_it: bool,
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
                look_up = partial(self._look_up, grant, tell_later)
                self._clock.scheduler.schedule(
                    (self, grant.id), look_up, self._clock.now() + LATE_CALL_SECONDS
                )
            else:
                await self._clock.keep_trying(partial(self._settle, grant, given=given))
            return given
        finally:
            self._under_way.discard(quote)

    async def _look_up(self, grant: Grant, tell: TellBuyer | None = None) -> None:
        if not self.giver or (given := await self.giver.holds(grant)) is None:
            raise Refusal(Unavailable.BUSY)
        await self._settle(grant, given=given)
        if tell:
            await tell(given)

    async def _settle(self, grant: Grant, *, given: bool) -> None:
        now = self._clock.now()
        await self._database.write(
            lambda db: roles.settle(read_books(db, grant.guild, now), grant, given=given)
        )
        self._on_settled(grant.guild)
        self._clock.scheduler.schedule((self,), self._sweep, now + _LONGEST_SLEEP)

    async def _sweep(self) -> float | None:
        """Takes off the roles that have run out."""
        now = self._clock.now()
        ended, upcoming = await self._database.read(lambda db: roles.due(db, now))
        holders = defaultdict(list)
        for grant in ended:
            holders[grant.guild, grant.role].append(grant)
        self._stuck = {key: stuck for key, stuck in self._stuck.items() if key in holders}
        for grants in holders.values():
            await self._take_off(grants)
        return min(upcoming or math.inf, now + _LONGEST_SLEEP) if ended or upcoming else None

    async def _take_off(self, grants: list[Grant]) -> None:
        """Takes one expired role off its holders.

        After one failure the other holders wait for the retry too, since their calls would fail in the same
        way.
        """
        _, guild, _, role = grants[0]
        retry_at, failures = self._stuck.get((guild, role), _Stuck())
        if not self.giver or self._clock.now() < retry_at:
            return
        # Each try starts with another holder, in case the fault is one member's.
        for grant in grants[failures % len(grants) :] + grants[: failures % len(grants)]:
            if self._clock.stopped:
                return
            now, taken = self._clock.now(), await self.giver.take(grant)
            if not taken:
                self._stuck[guild, role] = _Stuck(now + _LONGEST_SLEEP, failures + 1)
                if taken is False:
                    await self._note_stuck(grant, self.giver.obstacle(guild))
                return
            await self._database.write(partial(roles.note_taken, grant=grant))

    async def _note_stuck(self, grant: Grant, obstacle: Obstacle) -> None:
        now = self._clock.now()
        await self._database.write(
            lambda db: roles.note_stuck(read_books(db, grant.guild, now), grant.role, obstacle)
        )
