"""The two rules by which the bot ignores a press that was probably not meant, on any button.

1. A member's press does nothing just after their last press in the channel, or before that has been shown.
2. When someone else or a timer changes the buttons, one that has appeared, moved or changed does nothing
   until the change has had time to be seen.
"""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from bot.runtime.limits import RateLimiter
from bot.ui.controls import Button, Row
from bot.ui.interactions.visit import Visit

DOUBLE_TAP_SECONDS = 0.5
NEW_BUTTON_SECONDS = 0.8
"""The time for an edit to arrive, and for a finger that is on its way to land."""
_OTHER_BUTTON_SECONDS = 1
"""After this long, a press of another button counts as meant, even if the last press has not been shown."""
_SAME_BUTTON_SECONDS = 30
"""A bound on the wait for a press to be shown. A call to Discord lands or fails well within it."""
_INSISTING_SECONDS = 4
_MOST_LAYOUTS = 20_000


class _LastPress(NamedTuple):
    button: str
    at: float
    is_shown: Callable[[], bool]


class _NewButton(NamedTuple):
    until: float
    by: int


class Surface(NamedTuple):
    """A message whose buttons can change by themselves. It stays the same if it is posted again."""

    channel: int
    name: Hashable
    viewer: int = 0
    """The member who sees it, if it is private."""


class PressGuard:
    """Decides whether a press counts."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last: OrderedDict[tuple[int, int], _LastPress] = OrderedDict()
        self._tries = RateLimiter(1, _INSISTING_SECONDS)
        self._first_moments = RateLimiter(1, NEW_BUTTON_SECONDS)
        self._layouts: OrderedDict[Surface, Sequence[int]] = OrderedDict()
        self._new: OrderedDict[tuple[int, int, str], _NewButton] = OrderedDict()

    def admits(self, visit: Visit) -> bool:
        """Whether a button's press counts. Only one that does starts the wait for the member's next."""
        channel, user, now = visit.place.channel, visit.member.user, visit.arrived
        button = visit.interaction.custom_id or ""
        if last := self._last.get((channel, user)):
            patience = _SAME_BUTTON_SECONDS if last.button == button else _OTHER_BUTTON_SECONDS
            if now - last.at < (DOUBLE_TAP_SECONDS if last.is_shown() else patience):
                return False
        new = self._new.get((channel, user if visit.in_private else 0, button))
        if new and new.by != user and now < new.until and not self._insists(visit, button):
            return False
        while self._last and next(iter(self._last.values())).at < now - _SAME_BUTTON_SECONDS:
            self._last.popitem(last=False)
        self._last[channel, user] = _LastPress(button, now, visit.showing.is_shown)
        self._last.move_to_end((channel, user))
        return True

    def _insists(self, visit: Visit, button: str) -> bool:
        """Whether the member tried this button a moment ago, and has had time to look again.

        Without this, someone who kept changing the buttons could keep them from ever pressing it.
        """
        key = visit.place.channel, visit.member.user, button
        if self._tries.try_acquire(key, visit.arrived):
            self._first_moments.try_acquire(key, visit.arrived)
        return not self._first_moments.is_limited(key, visit.arrived)

    @contextmanager
    def showing(self, surface: Surface, rows: Sequence[Row], by: int = 0) -> Iterator[None]:
        """Wraps the call that gives a surface these buttons. `by` is the member whose doing it all is."""
        places, before = _places(rows), self._layouts.get(surface)
        changed = (
            [] if before is None else [button for place, button in places.items() if place not in before]
        )
        self._hold(surface, changed, _NewButton(math.inf, by))
        try:
            yield
        finally:  # a call that fails may still land
            self._hold(surface, changed, _NewButton(self._now() + NEW_BUTTON_SECONDS, by))
        self._remember(surface, places)

    def note_posted(self, surface: Surface, rows: Sequence[Row]) -> None:
        """Notes the buttons with which a surface begins."""
        self._remember(surface, _places(rows))

    def _remember(self, surface: Surface, places: Iterable[int]) -> None:
        self._layouts[surface] = tuple(places)
        self._layouts.move_to_end(surface)
        if len(self._layouts) > _MOST_LAYOUTS:
            self._layouts.popitem(last=False)

    def _hold(self, surface: Surface, buttons: Sequence[str], new: _NewButton) -> None:
        # A press may have waited in the queue, so a hold is kept for longer than it lasts.
        forget_before = self._now() - _SAME_BUTTON_SECONDS
        while self._new and next(iter(self._new.values())).until < forget_before:
            self._new.popitem(last=False)
        for button in buttons:
            key = surface.channel, surface.viewer, button
            self._new[key] = new
            self._new.move_to_end(key)


def _places(rows: Sequence[Row]) -> dict[int, str]:
    """Each enabled button's id, by a hash of what it is and where.

    A channel keeps to its bottom, so rows are counted from there. The labels before a button decide how far
    along its row it is.
    """
    places = {}
    for height, row in enumerate(row for row in reversed(rows) if row):
        place = height
        for control in row:
            if isinstance(control, Button):
                place = hash((place, control.label))
                if control.enabled:
                    places[hash((place, control.id))] = control.id
    return places
