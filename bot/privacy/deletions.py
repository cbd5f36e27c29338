"""Deleting a member's data: at their request, at the operator's, or again after a restore."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.blackjack.refusal import Refusal
from bot.privacy.retention import DataRetention
from bot.privacy.store import erasure
from bot.store.books import read_books
from bot.store.db.connection import Sql
from bot.store.servers import Store
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving

log = logging.getLogger(__name__)

_RETRY_SECONDS = 20


@dataclass(eq=False)
class Deletions:
    """Deletes members' data from the store and from the tables."""

    store: Store
    tables: TableRegistry
    retention: DataRetention
    advance_contests: Callable[[int], Awaitable[None]]

    async def resume(self) -> None:
        """Starts on the deletions that were noted while the bot was stopped."""
        self.store.clock.scheduler.schedule((self,), self.finish_noted)

    async def finish_noted(self) -> float | None:
        """Does each noted deletion that no stake holds up. Returns when to look again, if need be."""
        if not (noted := await self.store.database.read(erasure.noted)):
            return None
        erased = False
        for guild, user in noted:
            with suppress(Refusal):  # the member can start nothing new, so their stakes will be settled
                erased |= await self._erase([guild], user)
                log.info("Finished deleting a member's data in server %d", guild)
        if erased:
            await self.retention.scrub()
        return self.store.clock.now() + _RETRY_SECONDS

    async def servers_of(self, user: int) -> list[int]:
        """The servers that store anything about this user."""
        return await self.store.database.read(partial(erasure.servers_of, user=user))

    async def erase(self, guilds: list[int], user: int) -> None:
        """Deletes a user's data in these servers. Refuses if they have a stake in any of them."""

        async def erase() -> None:
            # A scrub holds up every table, so a repeated request must not cause one.
            if await self._erase(guilds, user):
                await self.retention.scrub()

        await self.store.clock.run_to_end(erase())

    async def _erase(self, guilds: list[int], user: int) -> bool:
        now = self.store.clock.now()

        def erase_all(db: Sql) -> list[int]:
            return [guild for guild in guilds if erasure.erase_player(read_books(db, guild, now), user)]

        for guild in guilds:
            await self.store.read(guild, erasure.require_no_stake, user)
        # Tables first: once the player's row is gone, nothing would lead to idle tables that name them.
        for guild in guilds:
            await self.tables.change_all(
                guild, partial(leaving.forget, user=user), asleep_too=True, naming=user
            )
        for guild in guilds:
            while await self.store.step(guild, erasure.shorten_history, user):
                pass
        erased = await self.store.database.write(erase_all)
        # They may have played a whole round since the tables were cleared.
        for guild in erased:
            await self.tables.apply_outside_changes(guild, naming=user)
            await self.advance_contests(guild)
        return bool(erased)
