"""Changes that every table and contest of a server must follow: bans and breaks."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from bot.admin.store import moderation
from bot.competition.calendar import Calendar
from bot.store import holds
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.players import Member
from bot.store.servers import Store
from bot.tables.registry import TableRegistry
from bot.tournaments.store.rows import Tournament

T = TypeVar("T")


@dataclass(eq=False)
class Orders:
    """Bars members from play. Once committed, neither a cancelled caller nor a busy table stops that."""

    store: Store
    tables: TableRegistry
    advance_contests: Callable[[int], Awaitable[None]]
    calendar: Calendar

    async def take_break(self, guild: int, once: int | None, user: int, seconds: int) -> int:
        """Starts a member's break, and returns when it ends."""
        ends = self.store.clock.now() + seconds
        return await self._bar(
            guild, once, user, lambda books: holds.place(books, user, holds.Hold.BREAK, ends)
        )

    async def ban(
        self, guild: int, once: int | None, order: Order, member: Member, *, admin: bool
    ) -> list[Tournament]:
        """Bans a member and gives back their undealt bets. It returns what `moderation.ban` does."""
        return await self._bar(
            guild, once, member.user, lambda books: moderation.ban(books, order, member, admin=admin)
        )

    async def unban(self, guild: int, once: int | None, order: Order, member: Member, *, admin: bool) -> None:
        await self.store.write(guild, once, moderation.unban, order, member, admin=admin)
        self.calendar.advance(guild)

    async def _bar(self, guild: int, once: int | None, user: int, work: Callable[[Books], T]) -> T:
        async def bar() -> T:
            result = await self.store.write(guild, once, work)
            await self.tables.apply_outside_changes(guild, naming=user)
            await self.advance_contests(guild)
            self.calendar.advance(guild)  # a champion's role follows a ban
            return result

        return await self.store.clock.run_to_end(bar())
