"""A table as an immutable value: who sits there, and the round being played or last played."""

from dataclasses import dataclass
from typing import Protocol

from bot.blackjack.chips import Cents
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import SEATS, Move, Phase
from bot.store.formats.tables import StoredHeat
from bot.store.rule_sets import RuleSet
from bot.store.settings import Place, Terms, public_locale
from bot.tables.policy import ORDINARY, RESERVED, TablePolicy
from bot.tables.state import WARNING_SECONDS, Deal, Dealt, Guest, Notice, Posted, Sitter, Timers


class TableHeat(Protocol):
    """A contest that has taken a table over, such as a tournament's heat. Its feature supplies the rules."""

    @property
    def id(self) -> int: ...

    @property
    def rule_set(self) -> RuleSet: ...

    @property
    def players(self) -> tuple[Dealt, ...]: ...

    @property
    def limits(self) -> tuple[Cents, Cents]:
        """The least and the most that may be bet."""

    @property
    def policy(self) -> TablePolicy | None:
        """How the table plays, or None once the heat is over."""

    def with_players(self, players: tuple[Dealt, ...]) -> "TableHeat": ...

    def before_last_hand(self) -> "TableHeat": ...

    def stored(self) -> StoredHeat: ...


@dataclass(frozen=True)
class TableModel:
    """All that is saved of a table, hidden cards included. Players see a `TableView` of it."""

    place: Place
    account: int
    terms: Terms
    rule_set: RuleSet
    """The rules of the next ordinary deal."""
    chosen_by: int = 0
    """The account of the player who chose the rule set, if one did."""

    sitters: tuple[Sitter, ...] = ()
    guests: tuple[Guest, ...] = ()
    """The members who are waiting for a seat or have one held, in order of arrival."""
    deal: Deal | None = None
    notices: tuple[Notice, ...] = ()
    untold: tuple[Notice, ...] = ()
    """The timeouts that their players are yet to be told of in private."""
    voided: bool = False
    """Whether the last round could not be read back, so that its stakes were returned."""

    timers: Timers = Timers()
    posted: Posted = Posted()
    locale: str = ""
    """The server's language on Discord, unless that is just the default."""
    shared_language: str = ""
    """The language that all the table's players have, or that its last players had."""

    reserved_for: int = 0
    """The id of the heat that has the table, or that will have it once the ordinary round is over."""
    heat: TableHeat | None = None
    """The heat that is being played. A finished heat stays here until someone makes an ordinary bet."""

    @property
    def policy(self) -> TablePolicy:
        return (self.heat and self.heat.policy) or (RESERVED if self.reserved_for else ORDINARY)

    @property
    def running_heat(self) -> TableHeat | None:
        return self.heat if self.heat and self.heat.policy else None

    @property
    def live(self) -> Deal | None:
        return self.deal if self.deal and self.deal.round.phase is not Phase.OVER else None

    @property
    def language(self) -> str:
        return public_locale(self.terms.language, self.locale, self.shared_language)

    @property
    def in_use(self) -> bool:
        return bool(self.sitters or self.guests) or not self.policy.is_open

    @property
    def has_lone_player(self) -> bool:
        """Whether one player has the table, and keeps nobody waiting."""
        return len(self.sitters) == 1 and not self.guests and self.policy.is_open

    def sitter(self, user: int) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.user == user), None)

    def guest(self, user: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.user == user), None)

    def has_seat(self, user: int) -> bool:
        """Whether the member sits here, or has a seat held."""
        return bool(self.sitter(user)) or any(guest.held and guest.user == user for guest in self.guests)

    def free_seats(self) -> int:
        return SEATS - len(self.sitters) - sum(guest.held for guest in self.guests)

    def playing(self, user: int) -> bool:
        return self.live is not None and self.live.seat_of(user) is not None

    def moves_of(self, user: int) -> tuple[Move, ...]:
        """The moves that this member may make now."""
        seat = self.deal.seat_of(user) if self.deal else None
        return legal_moves(self.deal.round, seat) if self.deal and seat is not None else ()

    def awaits(self, user: int) -> bool:
        """Whether the table is waiting for this member's move or, between rounds, their bet."""
        if self.live:
            return bool(self.moves_of(user))
        return any(sitter.user == user and not sitter.bet for sitter in self.sitters)

    def awaits_bets(self) -> bool:
        return any(not (sitter.bet or sitter.away) for sitter in self.sitters)

    @property
    def lone_bet(self) -> Cents:
        """The amount on the Bet button.

        It is 0 unless one player has the table and can bet the same again.
        """
        if self.live or not self.has_lone_player:
            return 0
        [sitter] = self.sitters
        return 0 if sitter.bet or sitter.short else self.terms.clamp(sitter.last_bet)

    def stakes(self) -> dict[int, Cents]:
        """The ledger's chips on the table, by account."""
        return self.policy.stakes(self)

    def deal_at(self) -> float | None:
        """When the next round is due to be dealt, if one is."""
        return None if self.live else self.policy.deal_at(self)

    def deadline(self) -> float | None:
        """When the table next moves, deals or frees a seat by itself."""
        if self.live:
            return self.timers.due or self.timers.since + self.terms.move_timer
        return _earliest(self.deal_at(), self.policy.idle_at(self))

    def warn_at(self) -> float | None:
        """When the countdown to a move or a bet is nearly over, if one is running."""
        ends = self.deadline() if self.live else self.deal_at() if self.awaits_bets() else None
        return None if ends is None else ends - WARNING_SECONDS

    def wake_at(self) -> float | None:
        """When the table next has anything to do."""
        warning = None if self.timers.warned else self.warn_at()
        holds = (guest.until for guest in self.guests)
        return _earliest(self.deadline(), self.policy.handover_at(self), warning, *holds)


def _earliest(*moments: float | None) -> float | None:
    return min((at for at in moments if at is not None), default=None)
