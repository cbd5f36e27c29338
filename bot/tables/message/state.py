"""The states of a table's messages, the events that change them, and the actions that follow.

`transitions.py` has the rules, and `publisher.py` carries the actions out.
"""

from enum import Enum, auto
from typing import NamedTuple

from bot.ui.interactions.tokens import Token

NOTHING, DELETED = -1, -2
"""What a message can show besides a version of the table."""


class Role(Enum):
    """What a message is for."""

    NEW = auto()
    """The message is yet to be posted."""
    LIVE = auto()
    """The message shows the table."""
    RETIRED = auto()
    """A lower message shows the table, so this one is to be deleted."""


class Status(Enum):
    """Where a message's next call to Discord stands."""

    IDLE = auto()
    SENDING = auto()
    """One call is in flight, and no other starts, so an older picture never lands on a newer one."""
    PACED = auto()
    """The message is waiting for its turn on the bot's token."""
    BACKING_OFF = auto()
    """The message is waiting to be tried again after a failure."""
    RECHECKING = auto()
    """The message is current, but will be sent again in case an edit that timed out lands on top of it."""
    REVEALING = auto()
    """The message shows the dealer's hole card, and the result follows in a moment."""


class Doubt(NamedTuple):
    """Edits that timed out, which Discord may still carry out."""

    shown: int
    """The version of the table that the earliest of these edits showed."""
    at: float
    """When the latest of these edits timed out."""


class TableMessage(NamedTuple):
    """One of a table's messages."""

    key: int
    """Identifies the message, even before Discord has given it an id."""
    role: Role = Role.NEW
    id: int = 0
    status: Status = Status.IDLE
    shown: int = NOTHING
    token: Token | None = None
    failures: int = 0
    doubt: Doubt | None = None


class Messages(NamedTuple):
    """The whole state: the live message, and any other that still has a call to come."""

    tracked: tuple[TableMessage, ...] = ()
    next_key: int = 0
    blocked: bool = False
    """Whether Discord has refused the bot's own token, for a reason that trying again cannot mend."""
    id_lost: bool = False
    """Whether a new message is needed, because a new game has begun or the bot stopped while posting.

    After such a stop, there may be a lower message whose id the bot never learnt.
    """

    @property
    def live(self) -> TableMessage | None:
        return next((message for message in self.tracked if message.role is Role.LIVE), None)

    def find(self, key: int) -> TableMessage | None:
        return next((message for message in self.tracked if message.key == key), None)


class Conditions(NamedTuple):
    """What is true outside the state machine as an event comes."""

    now: float
    version: int
    """The table's latest version."""
    seated: bool
    """Whether the table is in use: someone sits at it or waits for a seat, or a tournament has it."""
    repost_expected: bool = False
    """Whether a command is about to be answered with a new message."""


class Via(Enum):
    """How a call reaches Discord."""

    RESPONSE = auto()
    """The call is the answer to the interaction in hand."""
    TOKEN = auto()
    """The call uses an earlier interaction's token."""
    BOT = auto()
    """The call uses the bot's own token, which is rate limited."""


class Fault(Enum):
    """The kinds of failure of a call."""

    TRANSIENT = auto()
    TIMED_OUT = auto()
    """The call may have been carried out, or may yet be."""
    MESSAGE_GONE = auto()
    TOO_OLD = auto()
    CHANNEL_CLOSED = auto()
    """The channel is deleted, or the thread archived."""
    INVALID = auto()
    """Discord will never take this content."""
    REFUSED = auto()
    """The token or the permissions do not allow the call."""
    INTERRUPTED = auto()
    """The call was cancelled, or failed in the bot's own code."""


class Clicked(NamedTuple):
    """Event: a click on this message is to be answered with the table."""

    id: int


class RepostAsked(NamedTuple):
    """Event: a command is to be answered with the table, at the bottom of the channel."""


class Changed(NamedTuple):
    """Event: the table may have changed, and there is no interaction to answer with it."""


class Unblocked(NamedTuple):
    """Event: the bot may have regained its permissions."""


class Acknowledged(NamedTuple):
    """Event: a click was answered without an edit, so its token is free to edit the message."""

    key: int
    token: Token


class TimerFired(NamedTuple):
    """Event: a message's wait is over."""

    key: int


class Sent(NamedTuple):
    """Event: a call succeeded."""

    key: int
    id: int
    shown: int
    token: Token | None = None
    """The token of the interaction that the call answered."""
    reveal: bool = False
    """Whether the call held back the dealer's draws and the result."""


class Failed(NamedTuple):
    """Event: a call failed."""

    key: int
    via: Via
    fault: Fault
    token: Token | None = None
    """The token that the message had when the call was made."""
    unanswered: bool = False
    """Whether the interaction in hand can still take a response."""
    shown: int = NOTHING
    """The version of the table that the call would have shown."""


class Send(NamedTuple):
    """Action: post or edit a message, or delete a retired one."""

    key: int
    via: Via


class Acknowledge(NamedTuple):
    """Action: answer the click without an edit. With `key`, its token then goes to that message."""

    key: int | None = None


class Delete(NamedTuple):
    """Action: delete a message that can no longer be edited."""

    id: int


class Wait(NamedTuple):
    """Action: set a message's timer. With no seconds, it waits for a turn on the bot's token."""

    key: int
    seconds: float | None = None


class SaveId(NamedTuple):
    """Action: store the live message's id with the table."""


Event = Clicked | RepostAsked | Changed | Unblocked | Acknowledged | TimerFired | Sent | Failed
Call = Send | Acknowledge | Delete
Action = Call | Wait | SaveId
