"""Moving the champion role to each week's champions, and retrying when a call to Discord fails."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, TypeVar

from bot.competition.store import champion_roles
from bot.competition.store.champion_roles import Change, State
from bot.runtime.clock import Clock
from bot.shop.role_sales import RoleGiver
from bot.shop.store import roles
from bot.shop.store.roles import Grant, Obstacle
from bot.store.books import Books, read_books
from bot.store.db.database import Database

T = TypeVar("T")

_SOON, _LATER = 60, 3600
"""The seconds before a retry: `_SOON` if a call's outcome is unknown, `_LATER` if it was refused."""


class PrizeGiver(RoleGiver, Protocol):
    """What the champion role needs from Discord."""

    def is_fit(self, guild: int, role: int) -> bool | None:
        """Whether the role passes the shop's checks. Returns None if the bot cannot see the server."""


class ChampionRoles:
    """Gives the champion role to the champions.

    It takes the role only from members that the bot gave it to.
    """

    def __init__(self, database: Database, clock: Clock) -> None:
        self.giver: PrizeGiver | None = None
        """Changes roles in Discord. Until it is set, no role is given or taken."""
        self._database = database
        self._clock = clock

    def advance(self, guild: int) -> None:
        """Gives and takes the roles that are noted as due in the server, in the background."""
        self._clock.scheduler.schedule((self, guild), partial(self._step, guild))

    async def _step(self, guild: int) -> float | None:
        now, waits = self._clock.now(), []
        changes = await self._database.read(lambda db: champion_roles.changes(read_books(db, guild, now)))
        for change in changes:
            if self._clock.stopped or not (giver := self.giver):
                return None
            done = await (self._give if change.wanted else self._take)(giver, guild, change)
            waits += [] if done else [_SOON if done is None else _LATER]
        return now + min(waits) if waits else None

    async def _take(self, giver: PrizeGiver, guild: int, change: Change) -> bool | None:
        taken = change.state is State.UNTRIED or await giver.take(Grant(0, guild, change.user, change.role))
        if taken:
            await self._write(guild, partial(champion_roles.forget, change=change))
        elif taken is False:
            await self._log(guild, change, giver.obstacle(guild))
        return taken

    async def _give(self, giver: PrizeGiver, guild: int, change: Change) -> bool | None:
        grant, note = Grant(0, guild, change.user, change.role), partial(champion_roles.note, change=change)
        if not (is_fit := giver.is_fit(guild, change.role)):
            if is_fit is False:
                await self._log(guild, change, "unfit")
            return False
        if change.state is State.UNTRIED:
            if (has_it := await giver.holds(grant)) is None:
                return None
            if has_it:  # someone else gave it to them, so the bot must never take it
                await self._write(guild, partial(champion_roles.forget, change=change))
                return True
            # Noted before the call, since a kill during the call leaves its outcome unknown.
            if not await self._write(guild, partial(note, state=State.UNSURE)):
                return True
        if (given := await giver.give(grant)) is not None:
            await self._write(guild, partial(note, state=State.GIVEN if given else change.state))
        if given is False:
            await self._log(guild, change, giver.obstacle(guild))
        return given

    async def _log(self, guild: int, change: Change, obstacle: str) -> None:
        if obstacle != Obstacle.PAUSED:
            note = partial(roles.note_stuck, role=change.role, obstacle=obstacle, what="champion-role")
            await self._write(guild, note)

    async def _write(self, guild: int, work: Callable[[Books], T]) -> T:
        now = self._clock.now()
        return await self._database.write(lambda db: work(read_books(db, guild, now)))
