"""The rules that keep a table's messages current, as pure functions from a state and an event to actions."""

from bot.runtime.clock import back_off
from bot.tables.message.state import (
    DELETED,
    NOTHING,
    Acknowledge,
    Acknowledged,
    Action,
    Changed,
    Clicked,
    Conditions,
    Delete,
    Doubt,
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
from bot.tables.state import REVEAL_SECONDS
from bot.ui.discord_api.discord_time import made_at

EDITABLE_FOR = 3600
"""The age in seconds at which a message is replaced, since Discord caps the edits to an older message."""
LATE_EDIT_SECONDS = 120
"""The seconds for which an edit that timed out is assumed to be still able to land."""


def recheck_after(since_timeout: float) -> float | None:
    """Returns the seconds until a message is sent again after a timeout.

    It returns None once the edit that timed out can no longer land.
    """
    return min(max(since_timeout / 2, 2), 30) if since_timeout < LATE_EDIT_SECONDS else None


def initial(message: int | None, *, id_lost: bool) -> Messages:
    """The state of a table that has just been loaded."""
    return Messages((TableMessage(0, Role.LIVE, message),) if message else (), next_key=1, id_lost=id_lost)


def transition(state: Messages, event: Event, conditions: Conditions) -> tuple[Messages, list[Action]]:
    """The state after the event, and what is to be done about it."""
    step = _Transition(state, conditions)
    step.handle(event)
    kept = tuple(m for m in step.messages.values() if m.role is Role.LIVE or m.status is not Status.IDLE)
    return Messages(kept, step.next_key, step.blocked, step.id_lost), step.actions


def wanted(message: TableMessage, version: int) -> int:
    """What the message ought to show."""
    return DELETED if message.role is Role.RETIRED else version


class _Transition:
    """A working copy of the state, for the length of one event."""

    def __init__(self, state: Messages, conditions: Conditions) -> None:
        self.messages = {message.key: message for message in state.tracked}
        self.next_key = state.next_key
        self.blocked = state.blocked
        self.id_lost = state.id_lost
        self.conditions = conditions
        self.actions: list[Action] = []

    def handle(self, event: Event) -> None:
        match event:
            case Clicked():
                self.clicked(event.id)
            case Sent():
                self.sent(self.messages[event.key], event)
            case Failed():
                self.failed(self.messages[event.key], event)
            case RepostAsked():
                self.repost()
            case Changed():
                self.refresh()
            case Unblocked():
                self.blocked = False
            case Acknowledged() if message := self.messages.get(event.key):
                self.start(self.put(message._replace(token=event.token)))
            case TimerFired() if message := self.messages.get(event.key):
                self.waited(message)

    def waited(self, message: TableMessage) -> None:
        if message.status in (Status.RECHECKING, Status.REVEALING):
            self.proceed(message._replace(shown=NOTHING))
        elif message.status in (Status.PACED, Status.BACKING_OFF):
            self.proceed(message, has_turn=message.status is Status.PACED)

    def clicked(self, id_: int) -> None:
        message = self.with_id(id_) or self.promote(self.add()._replace(id=id_))
        if message.role is Role.RETIRED:
            self.refresh()
        if self.too_old(message):
            # However many members click on the old message, only one new message is posted.
            if message.role is Role.RETIRED or any(m.status is Status.SENDING for m in self.having(Role.NEW)):
                self.actions.append(Acknowledge())
            else:
                self.repost()
        elif message.status is Status.SENDING:
            # The edit in flight is followed by another, which shows this click too.
            self.actions.append(Acknowledge(message.key))
        else:
            self.send(message, Via.RESPONSE)

    def repost(self) -> None:
        waiting = (message for message in self.having(Role.NEW) if message.status is not Status.SENDING)
        self.send(next(waiting, None) or self.add(), Via.RESPONSE)

    def refresh(self) -> None:
        live = next(iter(self.having(Role.LIVE)), None)
        lost = live is None or self.id_lost or self.too_old(live)
        # With its id lost, even an empty table is posted: the lowest message may show a hand still in play.
        if lost and (self.conditions.seated or self.id_lost) and not self.blocked:
            if not self.posting():
                self.start(self.add())
        elif live:
            self.start(live)

    def sent(self, message: TableMessage, event: Sent) -> None:
        is_new = message.role is Role.NEW
        # A second try at posting may be handed the message that the first try made, with an older picture.
        shown = NOTHING if is_new and message.failures else event.shown
        message = message._replace(id=event.id, shown=shown, token=event.token or message.token, failures=0)
        if is_new:
            self.id_lost = False
            if self.with_id(event.id):  # a click on it came before Discord's word that it was posted
                del self.messages[message.key]
                self.actions.append(SaveId())
                return
            message = self.promote(message)
        if not event.reveal:
            self.proceed(message)
        elif event.shown == self.conditions.version:
            self.put(message._replace(status=Status.REVEALING, shown=NOTHING))
            self.actions.append(Wait(message.key, REVEAL_SECONDS))
        else:
            self.proceed(message._replace(shown=NOTHING))

    def failed(self, message: TableMessage, event: Failed) -> None:
        message, fault = self.put(message._replace(status=Status.IDLE)), event.fault
        if fault in (Fault.MESSAGE_GONE, Fault.TOO_OLD) and message.role is not Role.NEW:
            self.abandon(message, event)
        elif fault is Fault.MESSAGE_GONE and event.via is Via.BOT:
            # An earlier try arrived and has been deleted. A new key gives the next try a new nonce.
            del self.messages[message.key]
            self.start(self.add())
        elif fault in (Fault.TRANSIENT, Fault.TIMED_OUT):
            if fault is Fault.TIMED_OUT and message.role is not Role.NEW:
                earliest = message.doubt.shown if message.doubt else event.shown
                message = message._replace(doubt=Doubt(earliest, self.conditions.now))
            self.put(message._replace(status=Status.BACKING_OFF, failures=message.failures + 1))
            self.actions.append(Wait(message.key, back_off(message.failures + 1)))
        elif fault is Fault.INVALID:
            self.put(message._replace(shown=wanted(message, self.conditions.version)))
        elif fault is Fault.INTERRUPTED:
            return
        elif fault is Fault.CHANNEL_CLOSED or event.via is Via.BOT:
            self.blocked = True
            self.put(message._replace(token=None))
        else:
            spent = event.via is Via.TOKEN and message.token == event.token
            self.proceed(message._replace(token=None) if spent else message)

    def abandon(self, message: TableMessage, event: Failed) -> None:
        del self.messages[message.key]
        if message.role is Role.LIVE and event.unanswered and not self.posting():
            self.repost()
        else:
            self.refresh()
        if event.fault is Fault.TOO_OLD and not self.blocked:
            self.actions.append(Delete(message.id))

    def promote(self, message: TableMessage) -> TableMessage:
        """Gives a newly known message its role. Of two messages, the lower in the channel shows the table."""
        for live in self.having(Role.LIVE):
            if live.id > message.id:
                return self.put(message._replace(role=Role.RETIRED))
            self.start(self.put(live._replace(role=Role.RETIRED)))
        self.actions.append(SaveId())
        return self.put(message._replace(role=Role.LIVE))

    def start(self, message: TableMessage) -> None:
        outdated = message.shown != wanted(message, self.conditions.version)
        resting = message.status in (Status.RECHECKING, Status.REVEALING)
        if message.status is Status.IDLE or (resting and outdated):
            self.proceed(message)

    def proceed(self, message: TableMessage, *, has_turn: bool = False) -> None:
        """Makes the message's next call, if the message is out of date and the bot has a way to reach it."""
        has_token = message.token is not None and self.conditions.now <= message.token.expires
        if self.blocked and not has_token:
            self.put(message._replace(status=Status.IDLE))
        elif message.shown == wanted(message, self.conditions.version):
            self.rest(message)
        elif has_token or has_turn:
            self.send(message, Via.TOKEN if has_token else Via.BOT)
        else:
            self.put(message._replace(status=Status.PACED, token=None))
            self.actions.append(Wait(message.key))

    def rest(self, message: TableMessage) -> None:
        """Lets an up-to-date message go idle, or plans a recheck if an edit that timed out may still land."""
        doubt = message.doubt
        seconds = recheck_after(self.conditions.now - doubt.at) if doubt else None
        if doubt and seconds and message.shown not in (doubt.shown, DELETED):
            self.put(message._replace(status=Status.RECHECKING))
            self.actions.append(Wait(message.key, seconds))
        else:
            self.put(message._replace(status=Status.IDLE, doubt=doubt if seconds else None))

    def send(self, message: TableMessage, via: Via) -> None:
        self.put(message._replace(status=Status.SENDING))
        self.actions.append(Send(message.key, via))

    def too_old(self, message: TableMessage) -> bool:
        return self.conditions.now - made_at(message.id) > EDITABLE_FOR

    def posting(self) -> bool:
        return self.conditions.repost_expected or bool(self.having(Role.NEW))

    def having(self, role: Role) -> list[TableMessage]:
        return [message for message in self.messages.values() if message.role is role]

    def with_id(self, id_: int) -> TableMessage | None:
        return next((message for message in self.messages.values() if message.id == id_), None)

    def add(self) -> TableMessage:
        self.next_key += 1
        return TableMessage(self.next_key - 1)

    def put(self, message: TableMessage) -> TableMessage:
        self.messages[message.key] = message
        return message
