"""Refusals, hints and other short private replies. Left to pile up, they would push a table off a phone."""

from collections import OrderedDict
from functools import partial

from bot.runtime.clock import Clock
from bot.ui.controls import Screen
from bot.ui.interactions.tokens import PrivateMessage
from bot.ui.interactions.visit import Visit

_REMEMBERED = 2000


class Notes:
    """Sends short private replies, and deletes the one that each player had before in that channel."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: OrderedDict[tuple[int, int], PrivateMessage] = OrderedDict()

    async def tell(self, visit: Visit, note: Screen | str) -> None:
        """Sends a private note, and deletes the player's last note in this channel."""
        message = await visit.tell_aside(note)
        key = visit.place.channel, visit.member.user
        self.withdraw(*key)
        self._last[key] = message
        if len(self._last) > _REMEMBERED:
            self._last.popitem(last=False)

    def withdraw(self, channel: int, user: int) -> None:
        """Deletes the player's last note in this channel."""
        if note := self._last.pop((channel, user), None):
            self._clock.start(partial(note.delete, self._clock.now()))

    def keep(self, visit: Visit, message: int) -> None:
        """Forgets a note whose button has been pressed, since the answer may be shown in its place."""
        key = visit.place.channel, visit.member.user
        if key in self._last and self._last[key].id == message:
            del self._last[key]
