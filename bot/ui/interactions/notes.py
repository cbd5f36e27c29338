"""Refusals, hints and other short private replies. Left to pile up, they would push a table off a phone."""

from collections import OrderedDict
from functools import partial

from bot.records.store import history
from bot.runtime.clock import Clock
from bot.tables.screens.status import timeout_note
from bot.tables.table import Table
from bot.ui.controls import Screen
from bot.ui.interactions.tokens import PrivateMessage
from bot.ui.interactions.visit import Visit

_REMEMBERED = 2000


class Notes:
    """Sends short private replies, and deletes the one that each player had before in that channel."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last: OrderedDict[tuple[int, int, str], PrivateMessage] = OrderedDict()

    async def tell(self, visit: Visit, note: Screen | str, kind: str = "") -> None:
        """Sends a private note, and deletes the player's last note of the same `kind` in this channel."""
        message = await visit.tell_aside(note)
        key = visit.place.channel, visit.member.user, kind
        if before := self._last.pop(key, None):
            self._clock.start(partial(before.delete, self._clock.now()))
        self._last[key] = message
        if len(self._last) > _REMEMBERED:
            self._last.popitem(last=False)

    def keep(self, visit: Visit, message: int) -> None:
        """Forgets a note whose button has been pressed, since the answer may be shown in its place."""
        key = visit.place.channel, visit.member.user, ""
        if key in self._last and self._last[key].id == message:
            del self._last[key]


async def tell_of_timeout(visit: Visit, table: Table) -> None:
    """Tells a returning player, once, that their time ran out here. This message is never deleted."""
    user = visit.member.user
    if not any(notice.user == user for notice in table.state.untold):
        return
    if notice := await table.apply(lambda turn: turn.take_untold(user), quiet=True):
        past = await visit.read(history.find, notice.round)
        net = past.facts.results[past.facts.accounts.index(notice.account)].net if past else None
        say = visit.say.variant("in-heat") if past and past.facts.tournament else visit.say
        await visit.tell_aside(timeout_note(say, notice.cause, notice.round, net))
