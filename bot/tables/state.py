"""A table as an immutable value: who sits there, and the round being played or last played."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import Phase, Round
from bot.blackjack.settlement import SeatResult
from bot.store.admin.rule_sets import RuleSet
from bot.store.admin.settings import Place, Terms
from bot.strategy.coach import Decision

RESULT_SECONDS = 3
IDLE_SECONDS = 120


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


class Dealt(NamedTuple):
    """Who holds a seat of the round. `user` and `name` are None once they have deleted their data."""

    user: int | None
    name: str | None
    account: int


class Payout(NamedTuple):
    """A seat's result, and the player's balance after it."""

    result: SeatResult
    balance: Cents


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


@dataclass(frozen=True, slots=True)
class TableState:
    """All that is saved of a table, hidden cards included. Players see a `TableView` of it."""

    place: Place
    account: int
    terms: Terms
    rule_set: RuleSet
    """For the next deal."""
    locale: str = ""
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

    @property
    def live(self) -> Deal | None:
        return self.deal if self.deal and self.deal.round.phase is not Phase.OVER else None

    def sitter(self, user: int) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.user == user), None)

    def playing(self, user: int) -> bool:
        return self.live is not None and self.live.seat_of(user) is not None

    def stakes(self) -> dict[int, Cents]:
        """The chips on the table, by account."""
        stakes = Counter({sitter.account: sitter.bet for sitter in self.sitters if sitter.bet})
        if deal := self.live:
            for player, seat in zip(deal.players, deal.round.seats, strict=True):
                stakes[player.account] += seat.staked
        return dict(stakes)

    def deal_at(self) -> float | None:
        """When the next round is due to be dealt, if anyone has bet."""
        bets = sum(1 for sitter in self.sitters if sitter.bet)
        if self.live or not bets:
            return None
        if bets < len(self.sitters):
            return max(self.first_bet_at, self.since) + self.terms.bet_timer
        watching = {sitter.account for sitter in self.sitters}
        watching.update(player.account for player in (self.deal.players if self.deal else ()))
        return self.since + RESULT_SECONDS if self.deal and len(watching) > 1 else 0

    def idle_at(self) -> float | None:
        """When the seats with no bet are freed."""
        idle = not self.live and any(not sitter.bet for sitter in self.sitters)
        return self.since + IDLE_SECONDS if idle else None

    def deadline(self) -> float | None:
        """When the table next acts by itself."""
        if self.live:
            return self.since + self.terms.move_timer
        return min((at for at in (self.deal_at(), self.idle_at()) if at is not None), default=None)
