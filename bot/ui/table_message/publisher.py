"""Makes the calls to Discord that keep one table's messages current. `transitions.py` decides which."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import discord

from bot.blackjack.refusal import Refusal
from bot.clock import Clock, Timer
from bot.deprecation import Renamed
from bot.tables.state import REVEAL_SECONDS
from bot.tables.table import Table
from bot.tables.view import reveal_view, table_view
from bot.ui import faults
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen
from bot.ui.interactions.permissions import missing
from bot.ui.interactions.visit import Visit
from bot.ui.screens.tables.table import moved_note, public_screen
from bot.ui.table_message.double_taps import DoubleTapGuard
from bot.ui.table_message.pacer import RequestPacer
from bot.ui.table_message.state import (
    DELETED,
    NOTHING,
    Acknowledge,
    Acknowledged,
    Call,
    Changed,
    Clicked,
    Conditions,
    Delete,
    Event,
    Failed,
    Fault,
    Messages,
    RepostAsked,
    Role,
    SaveId,
    Send,
    Sent,
    Status,
    TableMessage,
    TimerFired,
    Unblocked,
    Via,
    Wait,
)
from bot.ui.table_message.transitions import initial, transition, wanted

log = logging.getLogger(__name__)

_FAULTS = {
    faults.UNKNOWN_MESSAGE: Fault.MESSAGE_GONE,
    faults.TOO_OLD_TO_EDIT: Fault.TOO_OLD,
    faults.UNKNOWN_CHANNEL: Fault.CHANNEL_CLOSED,
    faults.THREAD_ARCHIVED: Fault.CHANNEL_CLOSED,
    faults.INVALID_FORM: Fault.INVALID,
}


class Publisher:
    """Keeps one table's message current, whatever Discord does."""

    def __init__(
        self, table: Table, client: discord.Client, clock: Clock, faces: CardEmojis, pace: RequestPacer
    ) -> None:
        self.table = table
        self.taps = DoubleTapGuard()
        table.unshown.watched = True
        self._channel = client.get_partial_messageable(table.place.channel, guild_id=table.place.guild)
        self._clock = clock
        self._emojis = faces
        self._pacer = pace
        self._state: Messages | None = None
        """None until the first event, since a publisher is made before its table is loaded."""
        self._timers: dict[int, Timer] = {}
        self._reposts_expected = 0
        self._last_finished = 0
        """The number of the last round that was drawn as over."""
        self._last_heat = 0
        self._doubtful_posts: dict[int, Visit] = {}
        """By key, the commands whose answer failed, but may have been posted."""
        self._first_nonce = secrets.randbits(62)

    @property
    def caught_up(self) -> bool:
        """Whether no call is in flight or planned."""
        return self._state is None or all(message.status is Status.IDLE for message in self._state.tracked)

    @property
    def blocked(self) -> bool:
        """Whether Discord has refused the bot's own token here."""
        return self._state is not None and self._state.blocked

    @property
    def revealing(self) -> bool:
        """Whether the message is holding back a result."""
        live = self._state.live if self._state else None
        return live is not None and live.status is Status.REVEALING

    @contextmanager
    def expecting_repost(self) -> Iterator[None]:
        """Goes around a change that `repost` will show, so that nothing else posts the table meanwhile."""
        self._reposts_expected += 1
        try:
            yield
        finally:
            self._reposts_expected -= 1

    async def answer(self, visit: Visit) -> None:
        """Shows the table in answer to a click on one of its messages."""
        assert visit.interaction.message
        self._note_permissions(visit)
        await self._handle(Clicked(visit.interaction.message.id), visit)

    async def repost(self, visit: Visit) -> None:
        """Brings the table to the bottom of the channel."""
        self._note_permissions(visit)
        await self._handle(RepostAsked(), visit)

    def refresh_after(self, visit: Visit) -> None:
        """Shows the table after a click that is answered elsewhere."""
        self._note_permissions(visit)
        self.refresh()

    def refresh(self) -> None:
        """Shows the table with no click to answer."""
        self._handle_soon(Changed())

    def retry(self) -> None:
        """Shows the table although Discord refused it, since the cause may have gone."""
        self._handle_soon(Unblocked())
        self.refresh()

    def _note_permissions(self, visit: Visit) -> None:
        if self.blocked and not missing(visit, for_table=True):
            self._handle_soon(Unblocked())

    def _handle_soon(self, event: Event) -> None:
        for call in self._advance(event):
            self._clock.start(partial(self._run, call, None))

    async def _handle(self, event: Event, visit: Visit) -> None:
        await self._run(self._own_call(self._advance(event), None), visit)

    async def _run(self, call: Call | None, visit: Visit | None) -> None:
        """Makes a call, and those that follow it for the same message, so that a stop waits for them all."""
        while call and (event := await self._call(call, visit)):
            call = self._own_call(self._advance(event), event.key)

    def _own_call(self, calls: list[Call], key: int | None) -> Call | None:
        """Picks the call that answers the interaction or is for this message, and starts the others."""
        own = None
        for call in calls:
            if isinstance(call, Acknowledge) or (
                isinstance(call, Send) and (call.via is Via.RESPONSE or call.key == key)
            ):
                own = call
            else:
                self._clock.start(partial(self._run, call, None))
        return own

    def _advance(self, event: Event) -> list[Call]:
        """Moves the state on, and does at once what needs no call to Discord. Returns the calls."""
        table = self.table.state
        conditions = Conditions(
            self._clock.now(), self.table.version, table.in_use, self._reposts_expected > 0
        )
        before = self._state or initial(table.message, id_lost=table.moving)
        if table.heat and table.heat.id != self._last_heat:  # a heat opens at the bottom of the channel
            self._last_heat = table.heat.id
            before = before._replace(id_lost=before.id_lost or table.moving)
        self._state, actions = transition(before, event, conditions)
        calls: list[Call] = []
        for action in actions:
            if isinstance(action, SaveId):
                self._clock.start(self._save_id)
            elif isinstance(action, Wait):
                calls += self._wait(action)
            else:
                if isinstance(action, Send) and (timer := self._timers.pop(action.key, None)):
                    timer.cancel()
                calls.append(action)
        return calls

    def _wait(self, wait: Wait) -> list[Call]:
        async def fire() -> None:
            if self._timers.get(wait.key) is timer:  # else a click has taken the message over
                del self._timers[wait.key]
                await self._run(self._own_call(self._advance(TimerFired(wait.key)), wait.key), None)

        if earlier := self._timers.pop(wait.key, None):
            earlier.cancel()
        seconds = wait.seconds or self._pacer.reserve(self._clock.now())
        if not seconds:
            return self._advance(TimerFired(wait.key))
        timer = self._timers[wait.key] = self._clock.after(seconds, fire)
        return []

    async def _call(self, call: Call, visit: Visit | None) -> Sent | Failed | Acknowledged | None:
        match call:
            case Send():
                return await self._try_send(call, visit if call.via is Via.RESPONSE else None)
            case Acknowledge():
                assert visit
                await visit.acknowledge()
                return None if call.key is None else Acknowledged(call.key, visit.token)
            case Delete():
                with suppress(*faults.FAULTS):
                    await self._channel.get_partial_message(call.id).delete()
                return None

    async def _try_send(self, call: Send, visit: Visit | None) -> Sent | Failed:
        assert self._state
        message = self._state.find(call.key)
        assert message
        shown = wanted(message, self.table.version)
        try:
            sent = await self._send(message, shown, call.via, visit)
        except faults.FAULTS as error:
            fault = _kind_of(error)
            level = logging.ERROR if fault is Fault.INVALID else logging.WARNING
            words = faults.describe(error)
            log.log(level, "Could not show the table of channel %d: %s", self._channel.id, words)
            self.taps.clear()
            return Failed(
                call.key,
                call.via,
                fault,
                message.token,
                unanswered=bool(visit and not visit.answered),
                shown=shown,
            )
        except BaseException:
            self._advance(Failed(call.key, call.via, Fault.INTERRUPTED))
            raise
        self.taps.shown(sent.shown)
        self.table.mark_shown(sent.shown)
        return sent

    async def _send(self, message: TableMessage, shown: int, via: Via, visit: Visit | None) -> Sent:
        if shown == DELETED:
            return await self._retire(message, via, visit)
        reveal = self._reveal_is_due() and message.role is Role.LIVE and via is not Via.BOT
        state = self.table.state
        screen = public_screen(reveal_view(state) if reveal else table_view(state), self._emojis)
        if message.role is Role.NEW:
            return await self._post(message.key, screen, shown, visit)
        if visit:
            await visit.replace(screen)
        elif via is Via.TOKEN and message.token:
            await message.token.edit(screen)
        else:
            await self._channel.get_partial_message(message.id).edit(**screen.as_edit())
        return Sent(message.key, message.id, shown, visit.token if visit else None, reveal)

    def _reveal_is_due(self) -> bool:
        """True just once, as a round of several players is first drawn after its end."""
        state = self.table.state
        if state.deal is None or state.live or state.deal.number == self._last_finished:
            return False
        self._last_finished = state.deal.number
        return len(state.deal.players) > 1 and self._clock.now() < state.since + REVEAL_SECONDS

    async def _retire(self, message: TableMessage, via: Via, visit: Visit | None) -> Sent:
        if visit:  # a click must be answered, and then its token can delete the message
            await visit.replace(moved_note(table_view(self.table.state)))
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
        return Sent(
            key, (await self._channel.send(**screen.as_new(), nonce=self._first_nonce + key)).id, shown
        )

    async def _save_id(self) -> None:
        if (state := self._state) and (live := state.live):
            posting = self._reposts_expected > 0 or any(m.role is Role.NEW for m in state.tracked)
            moving = posting or state.id_lost
            # If this is lost, a restart posts the table afresh.
            with suppress(Refusal):
                await self.table.apply(lambda turn: turn.update(message=live.id, moving=moving), quiet=True)

    barred = Renamed("blocked")
    nudge = Renamed("refresh_after")
    summoning = Renamed("expecting_repost")


def _kind_of(error: Exception) -> Fault:
    if isinstance(error, TimeoutError):
        return Fault.TIMED_OUT
    return _FAULTS.get(faults.code(error), Fault.TRANSIENT if faults.is_transient(error) else Fault.REFUSED)
