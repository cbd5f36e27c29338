"""The async wrapper: one lock, one alarm, and a state that changes only after its commit."""

import asyncio
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from bot.blackjack.refusal import Refusal
from bot.clock import Alarm, back_off
from bot.store import saved_tables
from bot.store.books import open_books
from bot.store.database import Sql, Unavailable
from bot.store.settings import Place
from bot.tables import playing, seating
from bot.tables.state import TableState
from bot.tables.turn import Turn, blank_state

if TYPE_CHECKING:
    from bot.tables.floor import Floor

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_WAITING = 32
LINGER_SECONDS = 60


class Table:
    def __init__(self, floor: "Floor", place: Place) -> None:
        self.place = place
        self.version = 0
        """Counts the changes that the table's message must show."""
        self._floor = floor
        self._state: TableState | None = None
        self._lock = asyncio.Lock()
        self._waiting = 0
        self._alarm: Alarm | None = None
        self._failures = 0
        self._woken = False

    @property
    def state(self) -> TableState:
        assert self._state, "the table has not been loaded"
        return self._state

    @property
    def loaded(self) -> bool:
        return self._state is not None

    async def apply(self, change: Callable[[Turn], T], once: int | None = None, *, quiet: bool = False) -> T:
        """Commits the change and its chips together, or neither. A quiet one shows nowhere."""
        if self._waiting >= MAX_WAITING:
            raise Refusal(Unavailable.BUSY)
        self._waiting += 1
        # If the caller is cancelled, memory must still learn of the commit.
        return await self._floor.clock.see_through(self._apply(change, once, quiet=quiet))

    async def _apply(self, change: Callable[[Turn], T], once: int | None, *, quiet: bool) -> T:
        floor = self._floor
        try:
            async with self._lock:
                before, now = self._state, floor.clock.now()
                result, turn = await floor.database.write(
                    lambda db: self._take_turn(db, before, now, change, quiet=quiet), once
                )
                self._state = turn.state
                self._failures = 0
                if turn.state is not before and not quiet:
                    self.version += 1
                self._set_alarm()
                floor.took(turn)
                return result
        finally:
            self._waiting -= 1
            if self._state is None and not self._waiting and not self._woken:
                floor.drop(self)

    def _take_turn(
        self, db: Sql, before: TableState | None, now: float, change: Callable[[Turn], T], *, quiet: bool
    ) -> tuple[T, Turn]:
        books = open_books(db, self.place.guild, now)
        turn = Turn(
            books, before or blank_state(books, self.place), self._floor.shuffle, self._floor.odds.known
        )
        if before is None:
            turn.load()
            seating.heed(turn)  # a stop may have come between an order and this table
        if self.place.parent and turn.state.place != self.place:
            turn.update(place=self.place)
        if not quiet:
            turn.follow_settings()
        result = change(turn)
        if not quiet:
            playing.advance(turn)
        if turn.state is not before:
            turn.save()
        return result, turn

    def _set_alarm(self, seconds: float | None = None) -> None:
        self.silence()
        clock = self._floor.clock
        if seconds is None:
            deadline = self.state.deadline()
            seconds = LINGER_SECONDS if deadline is None else max(deadline - clock.now(), 0)
        self._alarm = clock.after(seconds, self.wake)

    async def wake(self) -> None:
        """A timeout is a move, and takes the same path as a click."""
        # From here on it stays in memory even if it fails to load, since it may hold a live round.
        self._woken = True
        try:
            if self._state and not self._state.sitters:
                await self._sleep()
            else:
                await self._time_out()
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("The table of channel %d could not act", self.place.channel)
            self._failures += 1
            self._set_alarm(back_off(self._failures))

    async def _time_out(self) -> None:
        version = self.version
        await self.apply(playing.time_out)
        if self.version != version:
            self._floor.audience.changed(self)

    async def _sleep(self) -> None:
        """Leaves memory, once the message shows the last state."""
        floor, version = self._floor, self.version
        if self._waiting or not floor.audience.caught_up(self):
            self._set_alarm()
            return
        await floor.database.write(lambda db: saved_tables.put_to_sleep(db, self.place.channel))
        if self._waiting or self.version != version:
            self._set_alarm()
            return
        self.silence()
        floor.drop(self)

    def silence(self) -> None:
        if self._alarm:
            self._alarm.cancel()
