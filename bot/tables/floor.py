"""All the tables in memory."""

import asyncio
from collections.abc import Callable
from itertools import islice
from typing import Protocol

from bot.blackjack.refusal import Refusal
from bot.blackjack.shoe import Shuffle
from bot.clock import Clock, back_off
from bot.store import saved_tables
from bot.store.books import read_books
from bot.store.database import MAX_BATCH, Database
from bot.store.settings import Place
from bot.tables import seating
from bot.tables.odds_shelf import OddsShelf
from bot.tables.table import Table
from bot.tables.turn import Turn


class Audience(Protocol):
    def changed(self, table: Table) -> None:
        """The table changed with no click to answer."""

    def caught_up(self, table: Table) -> bool: ...

    def forget(self, table: Table) -> None: ...


class Floor:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        odds: OddsShelf,
        shuffle: Shuffle,
        audience: Audience,
        on_ending: Callable[[int], None],
    ) -> None:
        self.database = database
        self.clock = clock
        self.odds = odds
        self.shuffle = shuffle
        self.audience = audience
        self._on_ending = on_ending
        self._tables: dict[int, Table] = {}

    def __len__(self) -> int:
        return len(self._tables)

    def table(self, place: Place) -> Table:
        """Call `apply` on it before awaiting anything else, or it may have left memory."""
        if place.channel not in self._tables:
            self._tables[place.channel] = Table(self, place)
        table = self._tables[place.channel]
        if place.parent:
            table.place = place  # a restart or an admin's order knows only the channel
        return table

    async def open(self, place: Place) -> Table:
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

    async def each(self, guild: int, change: Callable[[Turn], None], *, asleep_too: bool = False) -> None:
        """Applies a change to each of a server's tables."""
        for channel in await self._channels(guild, only_awake=not asleep_too):
            await self.change(Place(guild, channel), change)

    async def catch_up(self, guild: int, failures: int = 0) -> None:
        """Has the server's tables follow an order that is already committed, so this never refuses."""
        missed = False
        try:
            channels = await self._channels(guild, only_awake=True)
        except Refusal:
            channels, missed = [], True
        for channel in channels:
            try:
                await self.change(Place(guild, channel), seating.heed)
            except Refusal:
                missed = True
        if missed:
            self.clock.after(back_off(failures + 1), lambda: self.catch_up(guild, failures + 1))

    async def change(self, place: Place, change: Callable[[Turn], None], once: int | None = None) -> None:
        """A change that does not come from the table's own buttons."""
        table = self.table(place)

        def changed(turn: Turn) -> bool:
            before = turn.state
            change(turn)
            return turn.state != before

        # Merely loading an idle table is no reason to touch its old message.
        was_loaded = table.loaded
        if await table.apply(changed, once) or was_loaded or table.state.sitters or table.state.voided:
            self.audience.changed(table)

    def took(self, turn: Turn) -> None:
        state = turn.state
        if state.deal and state.since == turn.books.now:
            self.odds.prepare(state.deal.round.rules)
        if turn.books.ending and not state.live:
            self._on_ending(turn.books.guild)

    def evict(self, guild: int) -> None:
        """For a server whose rows are gone: the account numbers in its tables may be given out again."""
        for table in [table for table in self._tables.values() if table.place.guild == guild]:
            table.silence()
            self.drop(table)

    def drop(self, table: Table) -> None:
        if self._tables.get(table.place.channel) is table:
            del self._tables[table.place.channel]
            self.audience.forget(table)

    def silence(self) -> None:
        for table in self._tables.values():
            table.silence()

    async def _channels(self, guild: int, *, only_awake: bool) -> list[int]:
        now = self.clock.now()
        return await self.database.read(
            lambda db: saved_tables.channels(read_books(db, guild, now), only_awake=only_awake)
        )

    async def _resume(self, place: Place) -> None:
        if table := self.in_memory(place.channel):
            self.audience.changed(table)
        else:
            await self.table(place).wake()
