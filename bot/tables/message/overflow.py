"""Finding room for a member whose table is full: in a thread of the channel, or on the waiting list."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.blackjack.amounts import Amount
from bot.blackjack.round import SEATS
from bot.runtime.limits import RateLimiter
from bot.store.servers import Store
from bot.store.settings import Place
from bot.tables.message.clicks import as_member
from bot.tables.message.presenter import TablePresenter
from bot.tables.registry import TableRegistry
from bot.tables.seating import betting, guests
from bot.tables.store import overflow_threads
from bot.tables.table import Table
from bot.tables.turn import Turn
from bot.text.language import chips, language, moment
from bot.ui.discord_api import internals
from bot.ui.discord_api.faults import FAULTS, describe, is_transient
from bot.ui.discord_api.threads import open_public_thread
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.permissions import may_open_threads
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)

MAX_THREADS = 20
_MAX_WAIT_SECONDS = 6
_PAUSE_SECONDS = 60


class Overflow:
    """Seats a channel's crowd. It fills the tables that are open before it reuses or opens a thread."""

    def __init__(self, store: Store, tables: TableRegistry, presenter: TablePresenter, notes: Notes) -> None:
        self._store = store
        self._tables = tables
        self._presenter = presenter
        self._notes = notes
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._opening: dict[int, asyncio.Task[bool]] = {}
        self._failures = RateLimiter(1, _PAUSE_SECONDS)

    async def find_seat(self, visit: Visit, amount: Amount | None, rules: str | None) -> None:
        """Holds a seat for the member or puts them on the waiting list, and tells them. It stakes nothing.

        The seat is at a table that plays the `rules` that they asked for, or else those of the full table.
        """
        here = await self._tables.open(visit.place)
        reserve = partial(
            betting.reserve, member=visit.member, amount=amount, rules=rules, usual=here.state.rule_set.name
        )
        is_guest = here.state.guest(visit.member.user)
        table = None if is_guest else await self._hold_elsewhere(visit, partial(reserve, wait=False))
        table = table or await self._reserve(visit, visit.place, partial(reserve, wait=True))
        assert table
        say = visit.say.at_table_in(language(table.state.language))
        guest, link = table.state.guest(visit.member.user), f"<#{table.place.channel}>"
        if guest is None:
            await self._notes.tell(visit, say("seat-elsewhere", channel=link))
        elif guest.held:
            await self._notes.tell(
                visit, say("seat-held", channel=link, chips=chips(guest.bet), when=moment(guest.until))
            )
        else:
            place = guests.waiting(table.state).index(guest) + 1
            await self._notes.tell(
                visit, say("seat-waiting-list", place=place, minutes=guests.WAIT_SECONDS // 60)
            )
            self._presenter.of(table).waiting.add(visit)

    async def _hold_elsewhere(self, visit: Visit, reserve: Callable[[Turn], bool]) -> Table | None:
        channel = visit.place.parent or visit.place.channel
        for _ in range(MAX_THREADS):
            # Members search one at a time, or each of a crowd would open a thread of their own.
            async with self._locks.setdefault(channel, asyncio.Lock()):
                threads = await visit.read(overflow_threads.of_channel, channel)
                if visit.place.parent and visit.place.channel not in threads:
                    return None  # this is a member's own thread, and not one that the bot opened for a crowd
                for place in self._open_tables(visit, channel, threads):
                    if table := await self._reserve(visit, place, reserve):
                        return table
            if not await self._one_more_thread(visit, channel, threads):
                break
        return None

    def _open_tables(self, visit: Visit, channel: int, threads: list[int]) -> list[Place]:
        """The tables that may have a seat: first any that already has the member, and then the fullest."""
        open_threads = (Place(visit.guild, thread, channel) for thread in threads if _is_open(visit, thread))
        ranked = []
        for place in (Place(visit.guild, channel), *open_threads):
            table, user = self._tables.in_memory(place.channel), visit.member.user
            if table and table.state.has_seat(user):
                ranked.append((0, place))
            elif free := (table.state.free_seats() if table else SEATS):
                ranked.append((free, place))
        return [place for _, place in sorted(ranked, key=lambda each: each[0])]

    async def _reserve(self, visit: Visit, place: Place, reserve: Callable[[Turn], bool]) -> Table | None:
        table = self._tables.table(place)
        if not await table.apply(as_member(visit, reserve)):
            return None
        self._presenter.changed(table)
        return table

    async def _one_more_thread(self, visit: Visit, channel: int, threads: list[int]) -> bool:
        """Waits a few seconds for a thread to be opened, and returns whether one was.

        However many members are waiting, they share one attempt to open it.
        """
        clock = self._store.clock
        if channel not in self._opening:
            if self._failures.is_limited(channel, clock.now()):
                return False
            self._opening[channel] = clock.create_task(self._open_thread(visit, channel, threads))
            self._opening[channel].add_done_callback(lambda _: self._opening.pop(channel))
        opening = self._opening[channel]
        # The task is never cancelled, since discord.py may be waiting out a rate limit.
        await asyncio.wait([opening], timeout=_MAX_WAIT_SECONDS)
        return opening.done() and opening.result()

    async def _open_thread(self, visit: Visit, channel: int, threads: list[int]) -> bool:
        guild = visit.interaction.client.get_guild(visit.guild)
        parent = guild.get_channel(channel) if guild else None
        if not (
            isinstance(parent, discord.TextChannel) and may_open_threads(visit.interaction.app_permissions)
        ):
            return False
        try:
            for thread in threads:
                if not _is_open(visit, thread) and await self._reopen(parent.guild, thread):
                    return True
            count = len(await visit.read(overflow_threads.of_channel, channel))
            if count >= MAX_THREADS:
                return False
            say = visit.public_language(await visit.read(lambda books: books.settings))
            made = await open_public_thread(parent, say("thread-name", number=count + 2))
        except FAULTS as fault:
            log.warning("Could not open a thread in channel %d: %s", channel, describe(fault))
            self._failures.try_acquire(channel, self._store.clock.now())
            return False
        internals.cache_thread(made)
        await self._store.update(visit.guild, overflow_threads.add, channel, made.id)
        return True

    async def _reopen(self, guild: discord.Guild, id_: int) -> bool:
        """Reopens an archived thread, and returns whether it could.

        A deleted or locked thread is forgotten.
        """
        try:
            thread = await guild.fetch_channel(id_)
            if isinstance(thread, discord.Thread) and not thread.locked:
                internals.cache_thread(await thread.edit(archived=False) if thread.archived else thread)
                return True
        except discord.HTTPException as fault:
            if is_transient(fault):
                raise
        await self._store.update(guild.id, overflow_threads.remove, id_)
        return False


def _is_open(visit: Visit, id_: int) -> bool:
    thread = visit.interaction.guild.get_thread(id_) if visit.interaction.guild else None
    return thread is not None and not (thread.archived or thread.locked)
