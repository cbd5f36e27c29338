"""The immutable values that a `TableModel` is made of."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import Round
from bot.blackjack.settlement import SeatResult
from bot.strategy.coach import Decision

RESULT_SECONDS = 3
REVEAL_SECONDS = 1.2
"""How long a table with several players shows the dealer's hole card, before the draws and the result."""
IDLE_SECONDS = 120
ALONE_SECONDS = 180
"""The time to move for a player who is alone at the table, and so keeps nobody waiting."""
WARNING_SECONDS = 10


class Sitter(NamedTuple):
    """A member who holds a seat at the table, from round to round."""

    user: int
    account: int
    name: str
    last_bet: Cents
    bet: Cents = 0
    """The chips that the player has staked on the next round."""
    leaving: bool = False
    """Whether the player gives up the seat when the live round ends."""
    standing: bool = False
    """Whether the player makes no more decisions, because they pressed Leave or the table was closed."""
    hinted: bool = False
    sent_off: bool = False
    """Whether the player is standing because the table was closed, and not by their own choice."""
    away: bool = False
    """Whether the player ran out of time, so that the next deal does not wait for them."""
    short: bool = False
    """Whether the last round left the player with too few chips to make the same bet again."""
    net: Cents = 0
    """What the player has won or lost since they sat down."""
    told_daily: bool = False
    language: str = ""
    title: str = ""


class Guest(NamedTuple):
    """A member with no stake who is on the waiting list, or for whom a seat is held."""

    user: int
    account: int
    name: str
    bet: Cents
    """What the member asked to bet."""
    until: float
    held: bool = False


class Cause(StrEnum):
    """Why the table did something for a player. Its value names the message that says so."""

    TIMER_STOOD = "timer-stood"
    TIMER_DECLINED = "timer-declined"
    LEFT_STOOD = "left-stood"
    LEFT = "left"
    CLOSED = "closed"
    LIMITS = "limits"
    CHANNEL = "channel"
    SEASON = "season"
    MISSED_DEAL = "missed-deal"
    IDLE = "idle"
    TOURNAMENT = "tournament"
    MISSED_BET = "missed-bet"


class Notice(NamedTuple):
    """Something that the table did for a player, which it shows until the next deal."""

    user: int
    account: int
    name: str
    cause: Cause
    round: int = 0
    """The number of the round, if the notice is about a timeout."""


class Dealt(NamedTuple):
    """A player who was dealt into a round. `user` and `name` are None once they have deleted their data."""

    user: int | None
    name: str | None
    account: int
    title: str = ""


class Payout(NamedTuple):
    """A seat's result, and the player's balance after it."""

    result: SeatResult
    balance: Cents
    total: Cents | None = None
    """What the player has won or lost since they sat down."""
    streak: int = 0
    """The player's wins in a row, or 0 if they did not win this round."""
    best: bool = False
    """Whether this is the player's biggest win yet."""
    daily_due: bool = False
    """Whether to mention that their daily chips can be claimed."""
    badge: str = ""
    """A badge that this round has earned, if there is one."""
    goals: int = 0
    """How many of the day's goals this round has finished."""


@dataclass(frozen=True, slots=True)
class Deal:
    """A round at a table, with who is in it and what they decided."""

    number: int
    rule_name: str
    players: tuple[Dealt, ...]
    round: Round
    shuffled: bool
    decisions: tuple[Decision, ...] = ()
    payouts: tuple[Payout, ...] = ()

    def seat_of(self, user: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.user == user), None)


class Timers(NamedTuple):
    """The moments from which a table's deadlines are worked out."""

    since: float = 0
    """The time of a live round's last move, or of a finished one's settlement."""
    first_bet_at: float = 0
    due: float = 0
    """The moment by which the players of a live round must move."""
    warned: bool = False
    """Whether the table says that its countdown is nearly over."""


class Posted(NamedTuple):
    """Where the table is shown in its channel."""

    message: int | None = None
    moving: bool = False
    """Whether a new message is on its way to the bottom of the channel."""
