"""Making members' roles on Discord match the books, whatever fails in between."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.runtime.clock import TryAgain
from bot.store.books import Books
from bot.store.role_changes import MemberRole, RoleChange, RoleOutcome
from bot.store.servers import Store

_SOON, _LATER = 60, 600
"""The seconds before a retry: `_SOON` if a call's outcome is unknown, and `_LATER` if it was refused."""
_LONGEST_SLEEP = 3600  # timers follow a monotonic clock, which can drift from the date


class RoleCalls(Protocol):
    """What the keeper needs from Discord. In the bot, it is `DiscordRoles`."""

    async def give(self, whose: MemberRole) -> RoleOutcome: ...

    async def take(self, whose: MemberRole) -> RoleOutcome: ...

    async def has(self, whose: MemberRole) -> bool:
        """Whether the member has the role. Raises `TryAgain` if Discord does not say."""

    def obstacle(self, guild: int, role: int) -> RoleOutcome | None:
        """What keeps the bot from giving the role, as far as it can tell without a call."""


class RoleKeeper:
    """Gives and takes roles. Each of `sources` lists the changes that one feature's books call for."""

    def __init__(
        self, store: Store, calls: RoleCalls, sources: Sequence[Callable[[Books], list[RoleChange]]]
    ) -> None:
        self.has = calls.has
        self._store = store
        self._clock = store.clock
        self._calls = calls
        self._sources = sources
        self._stuck: dict[tuple[int, int], float] = {}
        """When to try again to take each server's role that would not come off. All its holders wait."""

    def advance(self, guild: int) -> None:
        """Makes the server's changes in the background, each when it is due."""
        self._clock.scheduler.schedule((self, guild), partial(self._step, guild))

    async def give(self, whose: MemberRole) -> RoleOutcome:
        """Gives a role. If the call's outcome is unknown, it looks once to see whether the role arrived."""
        if (outcome := await self._calls.give(whose)) is RoleOutcome.UNKNOWN:
            with suppress(TryAgain):
                return RoleOutcome.DONE if await self.has(whose) else outcome
        return outcome

    async def _step(self, guild: int) -> float | None:
        now = self._clock.now()
        changes = deque(await self._store.read(guild, self._changes))
        changes.rotate(int(now // _LATER))  # each try starts with another member, in case the fault is theirs
        self._stuck = {key: until for key, until in self._stuck.items() if until > now}
        again = []
        for change in sorted(changes, key=lambda each: each.wanted):
            key = guild, change.whose.role
            if (due := max(change.at, 0 if change.wanted else self._stuck.get(key, 0))) > now:
                again.append(due)
            elif not self._clock.stopped and (outcome := await self._make(change)) is not RoleOutcome.DONE:
                again.append(now + (_SOON if outcome is RoleOutcome.UNKNOWN else _LATER))
                self._stuck |= {} if change.wanted else {key: again[-1]}
        return min([*again, now + _LONGEST_SLEEP]) if changes else None

    def _changes(self, books: Books) -> list[RoleChange]:
        return [change for source in self._sources for change in source(books)]

    async def _make(self, change: RoleChange) -> RoleOutcome:
        guild, _, role = whose = change.whose
        if not (outcome := self._calls.obstacle(guild, role) if change.wanted else None):
            if change.claim and not await self._store.update(guild, change.claim, await self.has(whose)):
                return RoleOutcome.DONE
            outcome = await (self.give if change.wanted else self._calls.take)(whose)
        await self._store.update(guild, change.record, outcome)
        return outcome
