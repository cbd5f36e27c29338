"""A table as an immutable value: who sits there, and the round being played or last played."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import SEATS, Phase, Round
from bot.blackjack.settlement import SeatResult
from bot.store.admin.rule_sets import RuleSet
from bot.store.admin.settings import Place, ServerSettings, Terms
from bot.strategy.coach import Decision
from bot.tournament.heat import Heat

RESULT_SECONDS = 3
REVEAL_SECONDS = 1.2
"""For which a table of several shows the dealer's hole card, before the draws and the result."""
IDLE_SECONDS = 120
ALONE_SECONDS = 180
"""To move, for a player who keeps nobody waiting."""
WARNING_SECONDS = 10
FIRST_BET_SECONDS = 60
"""At a tournament's table."""
_DEFAULT_MOVE_TIMER = ServerSettings().move_timer


class Sitter(NamedTuple):
    """A member who holds a seat at the table, from round to round."""

    user: int
    account: int
    name: str
    last_bet: Cents
    bet: Cents = 0
    """Staked on the next round."""
    leaving: bool = False
    """Gives up the seat when the live round ends."""
    standing: bool = False
    """Has pressed Leave, and makes no more decisions."""
    hinted: bool = False
    sent_off: bool = False
    """Is standing because the table was closed, not by their own choice."""
    away: bool = False
    """Ran out of time, so the next deal does not wait for them."""
    short: bool = False
    """Could not cover their last bet again after its round."""
    net: Cents = 0
    """Won or lost since they sat down."""
    told_daily: bool = False
    language: str = ""
    title: str = ""


class Guest(NamedTuple):
    """A member with no stake who is on the waiting list, or for whom a seat is held."""

    user: int
    account: int
    name: str
    bet: Cents
    """What they asked to bet."""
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
    BARRED = "barred"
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


class Dealt(NamedTuple):
    """Who holds a seat of the round. `user` and `name` are None once they have deleted their data."""

    user: int | None
    name: str | None
    account: int
    title: str = ""


class Payout(NamedTuple):
    """A seat's result, and the player's balance after it."""

    result: SeatResult
    balance: Cents
    total: Cents | None = None
    """Won or lost since they sat down."""
    streak: int = 0
    """Wins in a row, if this round is one."""
    best: bool = False
    """Whether it is their biggest win yet."""
    daily_due: bool = False
    """Whether to mention that their daily chips can be claimed."""
    badge: str = ""
    """One that this round has earned."""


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


class TableHeat(NamedTuple):
    """A tournament's heat at a table: which it is, who is in it, and how it stands."""

    id: int
    tournament: int
    stage: int
    number: int
    rule_set: RuleSet
    players: tuple[Dealt, ...]
    """In the order of the contest's contenders."""
    contest: Heat
    cancelled: bool = False


@dataclass(frozen=True)
class TableState:
    """All that is saved of a table, hidden cards included. Players see a `TableView` of it."""

    place: Place
    account: int
    terms: Terms
    rule_set: RuleSet
    """For the next deal."""
    locale: str = ""
    """The server's language on Discord, unless that is just the default."""
    sitters: tuple[Sitter, ...] = ()
    deal: Deal | None = None
    since: float = 0
    """The time of a live round's last move, or of a finished one's settlement."""
    first_bet_at: float = 0
    message: int | None = None
    moving: bool = False
    """A new message is on its way to the bottom of the channel."""
    voided: bool = False
    """The last round could not be read back, and its stakes were returned."""
    due: float = 0
    """When a live round's players must have moved by."""
    warned: bool = False
    """Whether the table says that its countdown is nearly over."""
    guests: tuple[Guest, ...] = ()
    """In order of arrival."""
    notices: tuple[Notice, ...] = ()
    chosen_by: int = 0
    """The account of the player who chose the rule set, if one did."""
    shared_language: str = ""
    """The one that all its players have, or its last players had."""
    reserved_for: int = 0
    """The id of a heat that has the table, or will once its ordinary round is over."""
    heat: TableHeat | None = None
    """The heat being played, or else the last one, until an ordinary bet."""

    @property
    def running_heat(self) -> TableHeat | None:
        """While there is one, every stake at the table is in tournament chips."""
        return self.heat if self.heat and self.heat.contest.next_up else None

    @property
    def next_rules(self) -> RuleSet:
        return self.heat.rule_set if self.heat else self.rule_set

    @property
    def live(self) -> Deal | None:
        return self.deal if self.deal and self.deal.round.phase is not Phase.OVER else None

    def sitter(self, user: int) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.user == user), None)

    def guest(self, user: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.user == user), None)

    @property
    def language(self) -> str:
        return self.terms.language or self.locale or self.shared_language

    @property
    def in_use(self) -> bool:
        return bool(self.sitters or self.guests or self.reserved_for)

    def free_seats(self) -> int:
        return SEATS - len(self.sitters) - sum(guest.held for guest in self.guests)

    def move_seconds(self) -> int:
        """The time that a new decision gets."""
        alone = len(self.sitters) == 1 and not (self.guests or self.reserved_for)
        return (
            ALONE_SECONDS if alone and self.terms.move_timer == _DEFAULT_MOVE_TIMER else self.terms.move_timer
        )

    def playing(self, user: int) -> bool:
        return self.live is not None and self.live.seat_of(user) is not None

    def awaits(self, user: int) -> bool:
        """Whether the table is waiting for this member's move or, between rounds, their bet."""
        if deal := self.live:
            seat = deal.seat_of(user)
            return seat is not None and bool(legal_moves(deal.round, seat))
        return any(sitter.user == user and not sitter.bet for sitter in self.sitters)

    def stakes(self) -> dict[int, Cents]:
        """The ledger's chips on the table, by account."""
        if self.heat:
            return {}
        stakes = Counter({sitter.account: sitter.bet for sitter in self.sitters if sitter.bet})
        if deal := self.live:
            for player, seat in zip(deal.players, deal.round.seats, strict=True):
                stakes[player.account] += seat.staked
        return dict(stakes)

    def deal_at(self) -> float | None:
        """When the next round is due to be dealt, if anyone has bet."""
        if self.running_heat and not self.live:
            if self._awaits_bets() or not any(sitter.bet for sitter in self.sitters):
                return self.since + (self.terms.bet_timer if self.deal else FIRST_BET_SECONDS)
            return self._result_shown_at()
        if self.live or not any(sitter.bet for sitter in self.sitters):
            return None
        if self._awaits_bets():
            return max(self.first_bet_at, self.since) + self.terms.bet_timer
        watching = {sitter.account for sitter in self.sitters}
        watching.update(player.account for player in (self.deal.players if self.deal else ()))
        return 0 if len(watching) == 1 else self._result_shown_at()

    def heat_at(self) -> float | None:
        """When a heat that waits for the table takes it."""
        waits = self.reserved_for and not (self.heat and self.heat.id == self.reserved_for)
        return self._result_shown_at() if waits and not self.live else None

    def idle_at(self) -> float | None:
        """When the seats with no bet are freed."""
        idle = not (self.live or self.heat) and any(not sitter.bet for sitter in self.sitters)
        return self.since + IDLE_SECONDS if idle else None

    def deadline(self) -> float | None:
        """When the table next moves, deals or frees a seat by itself."""
        if self.live:
            return self.due or self.since + self.terms.move_timer
        return min((at for at in (self.deal_at(), self.idle_at()) if at is not None), default=None)

    def warn_at(self) -> float | None:
        """When the countdown to a move or a bet is nearly over, if one is running."""
        ends = self.deadline() if self.live else self.deal_at() if self._awaits_bets() else None
        return None if ends is None else ends - WARNING_SECONDS

    def wake_at(self) -> float | None:
        """When the table next has anything to do."""
        moments = [
            self.deadline(),
            self.heat_at(),
            None if self.warned else self.warn_at(),
            *(g.until for g in self.guests),
        ]
        return min((at for at in moments if at is not None), default=None)

    def _result_shown_at(self) -> float:
        if not self.deal:
            return 0
        return self.since + RESULT_SECONDS + (REVEAL_SECONDS if len(self.deal.players) > 1 else 0)

    def _awaits_bets(self) -> bool:
        return any(not (sitter.bet or sitter.away) for sitter in self.sitters)
