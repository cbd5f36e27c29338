"""Runs the state machine of a table's messages. `transitions.py` has its rules, and `calls.py` its calls."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Refusal
from bot.runtime.clock import Clock, Timer
from bot.tables.message.calls import MessageCalls
from bot.tables.message.state import (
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
    TimerFired,
    Unblocked,
    Via,
    Wait,
)
from bot.tables.message.transitions import initial, transition
from bot.tables.state import Posted
from bot.tables.table import Table
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.permissions import missing
from bot.ui.interactions.visit import Visit


class Publisher:
    """Keeps one table's message current, whatever Discord does."""

    def __init__(self, table: Table, calls: MessageCalls, clock: Clock, pacer: RequestPacer) -> None:
        self._table = table
        self._tried = 0
        """The latest version of the table whose edit has landed or failed."""
        table.unshown.watched = True
        self._calls = calls
        self._clock = clock
        self._pacer = pacer
        self._state: Messages | None = None
        """The state is None until the first event, since a publisher is made before its table is loaded."""
        self._timers: dict[int, Timer] = {}
        self._reposts_expected = 0

    @property
    def caught_up(self) -> bool:
        """Whether no call is in flight or planned."""
        return self._state is None or all(message.status is Status.IDLE for message in self._state.tracked)

    @property
    def bet_shown(self) -> Cents:
        """The amount on the message's Bet button, or 0 if it shows none."""
        shown = self._calls.bet_shown
        return self._table.state.lone_bet if shown is None else shown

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
        """Wraps a change that `repost` will show, so that nothing else posts the table meanwhile."""
        self._reposts_expected += 1
        try:
            yield
        finally:
            self._reposts_expected -= 1

    async def answer(self, visit: Visit) -> None:
        """Shows the table in answer to a click on one of its messages."""
        assert visit.interaction.message
        self._note_permissions(visit)
        version = self._table.version
        visit.showing.shown_elsewhere = lambda: self._tried >= version or self.caught_up
        await self._run(self._handle(Clicked(visit.interaction.message.id)), visit)

    async def repost(self, visit: Visit) -> None:
        """Brings the table to the bottom of the channel."""
        self._note_permissions(visit)
        await self._run(self._handle(RepostAsked()), visit)

    def refresh_after(self, visit: Visit) -> None:
        """Shows the table after a click that is answered elsewhere."""
        self._note_permissions(visit)
        self.refresh()

    def refresh(self) -> None:
        """Shows the table when there is no click to answer."""
        self._handle(Changed())

    def retry(self) -> None:
        """Shows the table although Discord refused it, since the cause may have gone."""
        self._handle(Unblocked())
        self.refresh()

    def _note_permissions(self, visit: Visit) -> None:
        if self.blocked and not missing(visit, for_table=True):
            self._handle(Unblocked())

    async def _run(self, call: Call | None, visit: Visit | None = None) -> None:
        """Makes a call, and those that follow it for the same message, so that a stop waits for them all."""
        while call and (event := await self._call(call, visit)):
            call = self._handle(event, event.key)

    def _handle(self, event: Event, key: int | None = None) -> Call | None:
        """Starts an event's calls, but returns one that answers the interaction or is for message `key`."""
        own = None
        for call in self._advance(event):
            if isinstance(call, Acknowledge) or (
                isinstance(call, Send) and (call.via is Via.RESPONSE or call.key == key)
            ):
                own = call
            else:
                self._clock.start(partial(self._run, call))
        return own

    def _advance(self, event: Event) -> list[Call]:
        """Moves the state on, and does at once what needs no call to Discord. Returns the calls."""
        table, posted = self._table, self._table.state.posted
        conditions = Conditions(
            self._clock.now(), table.version, table.state.in_use, self._reposts_expected > 0
        )
        before = self._state or initial(posted.message, id_lost=posted.moving)
        if table.needs_new_message:
            before, table.needs_new_message = before._replace(id_lost=True), False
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
                await self._run(self._handle(TimerFired(wait.key), wait.key))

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
                return await self._send(call, visit if call.via is Via.RESPONSE else None)
            case Acknowledge():
                assert visit
                await visit.acknowledge()
                return None if call.key is None else Acknowledged(call.key, visit.token)
            case Delete():
                await self._calls.delete(call.id)
                return None

    async def _send(self, call: Send, visit: Visit | None) -> Sent | Failed:
        message = self._state and self._state.find(call.key)
        assert message
        try:
            outcome = await self._calls.send(message, call.via, visit)
        except BaseException:
            self._advance(Failed(call.key, call.via, Fault.INTERRUPTED))
            raise
        if isinstance(outcome, Sent):
            self._table.mark_shown(outcome.shown)
        self._tried = max(self._tried, outcome.shown if isinstance(outcome, Sent) else self._table.version)
        return outcome

    async def _save_id(self) -> None:
        if (state := self._state) and (live := state.live):
            posting = self._reposts_expected > 0 or any(m.role is Role.NEW for m in state.tracked)
            posted = Posted(live.id, moving=posting or state.id_lost)
            # If the id cannot be saved, a restart posts the table afresh.
            with suppress(Refusal):
                await self._table.apply(lambda turn: turn.update(posted=posted), quiet=True)
