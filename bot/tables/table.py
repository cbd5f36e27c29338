"""A table in memory. It has one lock and one timer, and its state changes only after a commit."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol, TypeVar

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock, Timer, back_off, log_unless_refusal
from bot.runtime.unavailable import Unavailable
from bot.store.books import open_books
from bot.store.db.connection import Sql
from bot.store.db.database import Database
from bot.store.settings import Place
from bot.tables import playing
from bot.tables.model import TableModel
from bot.tables.seating import leaving
from bot.tables.store import saved_tables
from bot.tables.turn import TableSetup, Turn, blank_state
from bot.tables.unshown import PUBLIC, Unshown

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 128
LINGER_SECONDS = 60
MAX_EXTENSIONS = 5
"""How many times in a row a timer starts afresh for clicks that the bot was too busy to take."""


class TableObserver(Protocol):
    """What shows the tables. In the bot, it is the `TablePresenter`."""

    def changed(self, table: "Table") -> None:
        """Is called when the table has changed and there is no click whose answer could show the change."""

    def caught_up(self, table: "Table") -> bool:
        """Whether nothing more is to be sent for the table, so that it may leave memory."""

    def forget(self, table: "Table") -> None:
        """Is called when the table has left memory."""


class TableOwner(Protocol):
    """What a table needs from the `TableRegistry` that holds it."""

    database: Database
    clock: Clock
    setup: TableSetup
    observer: TableObserver
    after_commit: Callable[[Turn], None]

    def drop(self, table: "Table") -> None: ...


class Table:
    """One channel's table in memory. Every change to it goes through `apply`."""

    def __init__(self, owner: TableOwner, place: Place) -> None:
        self.place = place
        self.version = 0
        """Counts the changes that the table's message must show."""
        self.unshown = Unshown()
        self.needs_new_message = False
        """Whether a new game has begun, which is yet to be shown at the bottom of the channel."""
        self._last_by = self._by_since = 0
        self._unheard: set[int] = set()
        self._extensions = 0
        self._owner = owner
        self._state: TableModel | None = None
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._timer: Timer | None = None
        self._failures = 0
        self._keep_loaded = False
        self._restart_due = False

    @property
    def state(self) -> TableModel:
        assert self._state, "the table has not been loaded"
        return self._state

    @property
    def loaded(self) -> bool:
        return self._state is not None

    async def apply(self, change: Callable[[Turn], T], once: int | None = None, *, quiet: bool = False) -> T:
        """Commits a change and its chips together, or neither.

        `once` is the id of an interaction that must not be acted on twice. A `quiet` change does not redraw
        the table.
        """
        if self._waiting >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting += 1
        owner = self._owner
        try:
            async with self._lock:
                before, now = self._state, owner.clock.now()
                commit = owner.database.submit(
                    lambda db: self._run_turn(db, before, now, change, quiet=quiet), once
                )
                try:
                    return (await commit)[0]
                except asyncio.CancelledError:
                    log_unless_refusal(commit)
                    raise
                finally:  # even if the caller is cancelled, the state in memory must follow the commit
                    if commit.done() and not commit.exception():
                        self._follow(commit.result()[1], quiet=quiet)
        finally:
            self._waiting -= 1
            if self._state is None and not self._waiting and not self._keep_loaded:
                owner.drop(self)

    def mark_shown(self, version: int, user: int = PUBLIC) -> None:
        """Notes what the table's message, or a player's private hand, now shows.

        If the message was late in showing the position, the time to move starts afresh.
        """
        if self.unshown.shown(user, version, self._owner.clock.now()):
            self._restart_due = True
            self._set_timer(0)

    def changed_only_by(self, since: int) -> int:
        """The member who has made every change since that version, or 0 if no one member has."""
        return self._last_by if since >= self._by_since else 0

    def note_unheard(self, user: int) -> bool:
        """Notes a press that the bot was too busy for, so that the member's time does not run out.

        Returns whether the table is waiting for that member.
        """
        if awaited := self.state.awaits(user):
            self._unheard.add(user)
        return awaited

    def note_heard(self, user: int) -> None:
        self._unheard.discard(user)

    def _follow(self, turn: Turn, *, quiet: bool) -> None:
        before, self._state = self._state, turn.state
        self._failures = 0
        self.needs_new_message |= turn.needs_new_message
        if before and turn.state.timers.since != before.timers.since:
            self._restart_due = False
            self._extensions = 0
        if turn.state is not before and not quiet:
            if turn.by != self._last_by:
                self._last_by, self._by_since = turn.by, self.version
            self.version += 1
        self.unshown.follow(turn.state, self.version, turn.books.now)
        self._set_timer()
        self._owner.after_commit(turn)

    def _run_turn(
        self, db: Sql, before: TableModel | None, now: float, change: Callable[[Turn], T], *, quiet: bool
    ) -> tuple[T, Turn]:
        books = open_books(db, self.place.guild, now)
        turn = Turn(books, before or blank_state(books, self.place), self._owner.setup)
        if before is None:
            turn.load()
            # The bot may have stopped before this table heard of a ban, a break or a new setting.
            leaving.apply_outside_changes(turn)
        if self.place.parent and turn.state.place != self.place:
            turn.state = replace(turn.state, place=self.place)
        if not quiet:
            turn.follow_settings()
        result = change(turn)
        if not quiet:
            playing.advance(turn)
        if turn.state is not before:
            turn.save()
        return result, turn

    def _set_timer(self, seconds: float | None = None) -> None:
        self.cancel_timer()
        clock = self._owner.clock
        if seconds is None:
            deadline = self.state.wake_at()
            seconds = LINGER_SECONDS if deadline is None else max(deadline - clock.now(), 0)
        self._timer = clock.after(seconds, self.on_timer)

    async def on_timer(self) -> None:
        """Does whatever is due when the timer fires.

        A timeout is a move, and takes the same path as a click.
        """
        # The table may hold a live round, so it stays in memory and tries again even if it fails to load.
        self._keep_loaded = True
        try:
            if self._state and not self._state.in_use:
                await self._unload()
            else:
                await self._time_out()
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("The table of channel %d could not act", self.place.channel)
            self._failures += 1
            self._set_timer(back_off(self._failures))

    async def _time_out(self) -> None:
        version, now = self.version, self._owner.clock.now()
        unheard = self._unheard = {user for user in self._unheard if self.state.awaits(user)}
        if self._restart_due or (unheard and self._extensions < MAX_EXTENSIONS):
            extensions = self._extensions + 1
            await self.apply(Turn.restart_timers)
            self._extensions = extensions
            self._unheard = set()
        elif self._state and self.unshown.holds(self._state.deadline() or now, now):
            self._set_timer(1)
        else:
            # Between hands, a table that is not shown ends its tournament, and no click may bring that about.
            shown = not (self.unshown.any or (unheard and self.state.live))
            await self.apply(partial(playing.time_out, shown=shown))
        if self.version != version:
            self._owner.observer.changed(self)

    async def _unload(self) -> None:
        """Drops the table from memory, once its message shows the last state."""
        owner, version = self._owner, self.version
        if self._waiting or not owner.observer.caught_up(self):
            self._set_timer()
            return
        await owner.database.write(lambda db: saved_tables.put_to_sleep(db, self.place.channel))
        if self._waiting or self.version != version:
            self._set_timer()
        else:
            owner.drop(self)

    def cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
