"""The private notes that confirm secret bets. Each is deleted when its bet is dealt, or it would mislead."""

from functools import partial

from bot.runtime.clock import Clock
from bot.tables.table import Table
from bot.ui.interactions.tokens import PrivateMessage
from bot.ui.interactions.visit import Visit


class BetNotes:
    """One table's notes, at most one for each player."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self._table = table
        self._clock = clock
        self._notes: dict[int, PrivateMessage] = {}

    async def tell(self, visit: Visit, words: str) -> None:
        """Confirms a bet, unless it has been dealt already."""
        user = visit.member.user
        if self._is_waiting(user):
            note = await visit.tell_aside(words)
            self._delete(user)
            self._notes[user] = note
            self.refresh()

    def refresh(self) -> None:
        for user in [user for user in self._notes if not self._is_waiting(user)]:
            self._delete(user)

    def _is_waiting(self, user: int) -> bool:
        state, sitter = self._table.state, self._table.state.sitter(user)
        return bool(sitter and sitter.bet and not state.live)

    def _delete(self, user: int) -> None:
        if note := self._notes.pop(user, None):
            self._clock.start(partial(note.delete, self._clock.now()))
