"""Telling a double tap from a second move."""

from dataclasses import dataclass

from bot.runtime.limits import DOUBLE_TAP_SECONDS

_SLIP_SECONDS = 1
"""After this many seconds, a press of another button counts as meant, even if the last edit has stalled."""


@dataclass(slots=True)
class Tap:
    """A player's last press of a button, and whether its result has been shown."""

    button: str
    at: float
    version: float = float("inf")
    """The first version of the table that shows the result of this press."""
    seen: bool = False
    changed_buttons: bool = True
    """Whether the press changed its player's buttons. Until the press is applied, it is assumed to have."""


class DoubleTapGuard:
    """Drops double taps.

    A press is dropped if the player's last press has not been shown yet, or came just before on the same
    button. Bets and moves are tracked separately, so the first move of a deal is never held back.
    """

    def __init__(self) -> None:
        self._last: dict[tuple[int, str], Tap] = {}
        self._shown = 0
        self._latest: dict[int, Tap] = {}

    def is_too_soon(self, user: int, now: float) -> bool:
        """Whether the player's own press has just changed the buttons, so that no press of theirs counts."""
        latest = self._latest.get(user)
        return latest is not None and latest.changed_buttons and now - latest.at < DOUBLE_TAP_SECONDS

    def press(self, user: int, button: str, now: float, *, spends: bool = False) -> Tap | None:
        """Notes a press, or returns None if it is a double tap.

        A press that `spends` chips can also be a double tap when it closely follows a different button.
        """
        self._latest = {who: tap for who, tap in self._latest.items() if now - tap.at < DOUBLE_TAP_SECONDS}
        if spends and (latest := self._latest.get(user)) and _may_have_slipped(latest.button, button):
            return None
        self.shown(self._shown)  # a tap may learn its version after the edit that shows it
        self._last = {
            key: tap
            for key, tap in self._last.items()
            if not tap.seen
            or (now - tap.at < DOUBLE_TAP_SECONDS and (key[0] != user or tap.button == button))
        }
        key = (user, button.partition(":")[0])
        if (last := self._last.get(key)) and (last.button == button or now - last.at < _SLIP_SECONDS):
            return None
        self._last[key] = self._latest[user] = Tap(button, now)
        return self._last[key]

    def shown(self, version: int) -> None:
        """Notes that the table's message now shows this version."""
        self._shown = max(self._shown, version)
        for tap in self._last.values():
            tap.seen = tap.seen or tap.version <= version

    def forget(self, tap: Tap) -> None:
        self._last = {key: other for key, other in self._last.items() if other is not tap}
        tap.changed_buttons = False

    def clear(self) -> None:
        """Forgets every press. After an edit has failed, pressing again is all that a player can do."""
        self._last.clear()


def _may_have_slipped(first: str, second: str) -> bool:
    """Whether the first press's edit can bring the second button under the pointer."""
    # The bets are two rows below the moves, and a result only makes the message longer.
    return second.startswith("move:") or not first.startswith("move:")
