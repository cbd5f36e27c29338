"""The calls to Discord that post, edit and delete a table's messages."""

import logging
import secrets
from contextlib import suppress

import discord

from bot.blackjack.chips import Cents
from bot.runtime.clock import Clock
from bot.tables.message.state import DELETED, NOTHING, Failed, Fault, Role, Sent, TableMessage, Via
from bot.tables.message.transitions import wanted
from bot.tables.screens.table import TableScreens, moved_note
from bot.tables.state import REVEAL_SECONDS
from bot.tables.table import Table
from bot.tables.view import reveal_view, table_view
from bot.text.language import language
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.interactions.press_guard import PressGuard, Surface
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)

_FAULTS = {
    faults.UNKNOWN_MESSAGE: Fault.MESSAGE_GONE,
    faults.ANOTHER_AUTHOR: Fault.MESSAGE_GONE,  # the database has moved to another application
    faults.TOO_OLD_TO_EDIT: Fault.TOO_OLD,
    faults.UNKNOWN_CHANNEL: Fault.CHANNEL_CLOSED,
    faults.THREAD_ARCHIVED: Fault.CHANNEL_CLOSED,
    faults.INVALID_FORM: Fault.INVALID,
}


class MessageCalls:
    """Draws one table, sends the picture, and reports the outcome as an event of the state machine."""

    def __init__(
        self, table: Table, client: discord.Client, clock: Clock, screens: TableScreens, guard: PressGuard
    ) -> None:
        self._table = table
        self._channel = client.get_partial_messageable(table.place.channel, guild_id=table.place.guild)
        self._clock = clock
        self._screens = screens
        self._guard = guard
        self._version_shown = table.version
        self.bet_shown: Cents | None = None
        self._last_finished = 0
        """The number of the last round that was drawn as over."""
        self._doubtful_posts: dict[int, Visit] = {}
        """The commands whose answer failed but may have been posted, by the key of the message."""
        self._first_nonce = secrets.randbits(62)

    async def send(self, message: TableMessage, via: Via, visit: Visit | None) -> Sent | Failed:
        """Brings the message up to date. With `visit`, the call is made as the answer to that interaction."""
        shown = wanted(message, self._table.version)
        try:
            return await self._send(message, shown, via, visit)
        except faults.FAULTS as error:
            fault, unanswered = _kind_of(error), bool(visit and not visit.answered)
            level = logging.ERROR if fault is Fault.INVALID else logging.WARNING
            log.log(
                level, "Could not show the table of channel %d: %s", self._channel.id, faults.describe(error)
            )
            return Failed(message.key, via, fault, message.token, unanswered, shown)

    async def delete(self, id_: int) -> None:
        with suppress(*faults.FAULTS):
            await self._channel.get_partial_message(id_).delete()

    async def _send(self, message: TableMessage, shown: int, via: Via, visit: Visit | None) -> Sent:
        if shown == DELETED:
            return await self._retire(message, via, visit)
        reveal = self._reveal_is_due() and message.role is Role.LIVE and via is not Via.BOT
        state = self._table.state
        screen = self._screens.public(reveal_view(state) if reveal else table_view(state))
        by = self._table.changed_only_by(self._version_shown)
        with self._guard.showing(Surface(self._channel.id, "table"), screen.rows, by):
            if message.role is Role.NEW:
                sent = await self._post(message.key, screen, shown, visit)
            else:
                await self._edit(message, screen, via, visit)
                sent = Sent(message.key, message.id, shown, visit.token if visit else None, reveal)
        self._version_shown, self.bet_shown = shown, state.lone_bet
        return sent

    async def _edit(self, message: TableMessage, screen: Screen, via: Via, visit: Visit | None) -> None:
        if visit:
            await visit.replace(screen)
        elif via is Via.TOKEN and message.token:
            await message.token.edit(screen)
        else:
            await self._channel.get_partial_message(message.id).edit(**screen.as_edit())

    def _reveal_is_due(self) -> bool:
        """Whether to show only the hole card first.

        It is true once, just after a round of several players ends.
        """
        state = self._table.state
        if state.deal is None or state.live or state.deal.number == self._last_finished:
            return False
        self._last_finished = state.deal.number
        return len(state.deal.players) > 1 and self._clock.now() < state.timers.since + REVEAL_SECONDS

    async def _retire(self, message: TableMessage, via: Via, visit: Visit | None) -> Sent:
        if visit:  # a click must be answered, and then its token can delete the message
            await visit.replace(moved_note(language(self._table.state.language)))
            return Sent(message.key, message.id, NOTHING, visit.token)
        if via is Via.TOKEN and message.token:
            await message.token.delete()
        else:
            await self._channel.get_partial_message(message.id).delete()
        return Sent(message.key, message.id, DELETED)

    async def _post(self, key: int, screen: Screen, shown: int, visit: Visit | None) -> Sent:
        if visit:
            self._doubtful_posts[key] = visit
            id_, editable = await visit.announce(screen)
            del self._doubtful_posts[key]
            return Sent(key, id_, shown, visit.token if editable else None)
        if earlier := self._doubtful_posts.get(key):
            posted = await earlier.find_announced()
            del self._doubtful_posts[key]
            if posted:
                return Sent(key, posted, NOTHING, earlier.token)
        # With the same nonce, a second try gets the first one's message, if Discord took it.
        made = await self._channel.send(**screen.as_new(), nonce=self._first_nonce + key)
        return Sent(key, made.id, shown)


def _kind_of(error: Exception) -> Fault:
    if isinstance(error, TimeoutError):
        return Fault.TIMED_OUT
    return _FAULTS.get(faults.code(error), Fault.TRANSIENT if faults.is_transient(error) else Fault.REFUSED)
