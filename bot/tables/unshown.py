"""Keeping a table's timer from running out on a position that its players were never shown."""

from typing import NamedTuple

from bot.tables.model import TableModel
from bot.tables.policy import Position

MAX_WAIT = 120
"""The most seconds that a timeout is put off."""

PUBLIC = 0


class _Since(NamedTuple):
    version: int
    at: float


class Unshown:
    """Tracks which messages do not yet show the current position: the table's own, and private hands."""

    def __init__(self) -> None:
        self.watched = False
        """Whether anything shows this table, and so will report what it has shown."""
        self._position: Position | None = None
        self._messages: dict[int, _Since] = {}
        self._was_late = False

    def follow(self, state: TableModel, version: int, now: float) -> None:
        """Notes the table's state after a change. A new position counts as not yet shown."""
        position = state.policy.position(state)
        if not state.live:
            self._messages = {user: since for user, since in self._messages.items() if user == PUBLIC}
        if position is None:
            self._messages.clear()
        elif position != self._position:
            self._messages[PUBLIC] = _Since(version, now)
            self._was_late = False
        self._position = position

    def failed(self, user: int, version: int, at: float) -> None:
        """Notes that a player's private hand could not be shown."""
        self._messages.setdefault(user, _Since(version, at))

    def shown(self, user: int, version: int, now: float) -> bool:
        """Notes what a message now shows.

        Returns True if it caught up late, but only once for each position.
        """
        since = self._messages.get(user)
        if since is None or version < since.version:
            return False
        del self._messages[user]
        if self._was_late or not self._position or now - since.at <= self._position.late_after:
            return False
        self._was_late = True
        return True

    @property
    def any(self) -> bool:
        return self.watched and bool(self._messages)

    def holds(self, deadline: float, now: float) -> bool:
        """Whether a timeout that is due should wait."""
        return self.any and now < deadline + MAX_WAIT
