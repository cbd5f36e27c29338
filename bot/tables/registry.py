"""All the tables in memory."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice

from bot.blackjack.refusal import Refusal
from bot.store.db.write_queue import MAX_BATCH
from bot.store.servers import Store
from bot.store.settings import Place
from bot.tables.seating import leaving
from bot.tables.store import saved_tables
from bot.tables.table import Table, TableObserver
from bot.tables.turn import TableSetup, Turn


class TableRegistry:
    """The tables that are in memory, by channel. It loads them when they are needed."""

    def __init__(
        self, store: Store, setup: TableSetup, observer: TableObserver, after_commit: Callable[[Turn], None]
    ) -> None:
        self.database = store.database
        self.clock = store.clock
        self.setup = setup
        self.observer = observer
        self.after_commit = after_commit
        self._store = store
        self._tables: dict[int, Table] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def table(self, place: Place) -> Table:
        """Returns the channel's table, which may not be loaded yet.

        Call `apply` on it before awaiting anything else, or it may have left memory.
        """
        if place.channel not in self._tables:
            self._tables[place.channel] = Table(self, place)
        table = self._tables[place.channel]
        if place.parent:
            table.place = place  # a restart or an admin's command does not know a thread's parent
        return table

    async def open(self, place: Place) -> Table:
        """Returns the channel's table, and loads it first if need be."""
        table = self.table(place)
        if not table.loaded:
            await table.apply(lambda _: None)
        return table

    def in_memory(self, channel: int) -> Table | None:
        table = self._tables.get(channel)
        return table if table and table.loaded else None

    async def resume(self) -> None:
        """Loads the tables that were in use when the bot last stopped."""
        places = (Place(*row) for row in await self.database.read(saved_tables.awake))
        while batch := list(islice(places, MAX_BATCH)):
            await asyncio.gather(*(self._resume(place) for place in batch))

    async def change_all(
        self,
        guild: int,
        change: Callable[[Turn], None],
        *,
        asleep_too: bool = False,
        naming: int | None = None,
    ) -> None:
        """Applies a change to each of a server's tables that is in use.

        `asleep_too` adds the tables that are not in use. `naming` limits the change to the tables where that
        user sits or last played.
        """
        channels = await self._store.read(
            guild, saved_tables.channels, only_awake=not asleep_too, naming=naming
        )
        refusals = []
        for channel in channels:
            try:
                await self.change(Place(guild, channel), change)
            except Refusal as refusal:
                refusals.append(refusal)  # one busy table is no reason to leave the others out
        if refusals:
            raise refusals[0]

    async def apply_outside_changes(self, guild: int, *, naming: int | None = None) -> None:
        """Has a server's tables follow a ban, break or setting that is already committed.

        It never refuses: a table that cannot follow now is tried again later.
        """
        follow = partial(self.change_all, guild, leaving.apply_outside_changes, naming=naming)
        await self.clock.scheduler.run_now(follow)

    async def change(self, place: Place, change: Callable[[Turn], None], once: int | None = None) -> None:
        """Applies and shows a change that does not come from the table's own buttons."""
        table = self.table(place)

        def changed(turn: Turn) -> bool:
            before = turn.state
            change(turn)
            return turn.state != before

        # Merely loading an idle table is no reason to touch its old message.
        was_loaded = table.loaded
        if await table.apply(changed, once) or was_loaded or table.state.in_use or table.state.voided:
            self.observer.changed(table)

    async def note_press(self, table: Table, user: int) -> None:
        """Ends a player's absence when they press anything, if the table is counting them as absent."""
        if (sitter := table.state.sitter(user)) and table.state.policy.is_missed(sitter):
            with suppress(Refusal):
                await self.change(table.place, lambda turn: turn.policy.note_present(turn, user))

    def evict(self, guild: int) -> None:
        """Drops the tables of a server whose rows are gone, since their account numbers may be reused."""
        for table in [table for table in self._tables.values() if table.place.guild == guild]:
            self.drop(table)

    def drop(self, table: Table) -> None:
        table.cancel_timer()
        if self._tables.get(table.place.channel) is table:
            del self._tables[table.place.channel]
            self.observer.forget(table)

    def cancel_timers(self) -> None:
        for table in self._tables.values():
            table.cancel_timer()

    async def _resume(self, place: Place) -> None:
        if table := self.in_memory(place.channel):
            self.observer.changed(table)
        else:
            await self.table(place).on_timer()
