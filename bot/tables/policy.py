"""How an ordinary table plays. A heat's policy overrides what it does differently."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import Seat
from bot.blackjack.settlement import SeatResult, settle
from bot.store import holds, ledger
from bot.store.ledger import Kind
from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings
from bot.tables.state import (
    ALONE_SECONDS,
    IDLE_SECONDS,
    RESULT_SECONDS,
    REVEAL_SECONDS,
    Cause,
    Deal,
    Dealt,
    Payout,
    Sitter,
)

if TYPE_CHECKING:
    from bot.tables.model import TableModel
    from bot.tables.turn import Turn

_DEFAULT_MOVE_TIMER = ServerSettings().move_timer


class Position(NamedTuple):
    """Something that a table's players must be shown before their time to answer it can run out."""

    game: int
    step: int
    late_after: float = 5
    """If the position takes more seconds than this to be shown, the players' timer starts again."""


class TablePolicy:
    """Decides a table's stakes, settlement, deadlines, timeouts and leaving. This class is ordinary play."""

    is_open = True
    """Whether members may sit down, or wait for a seat."""
    is_casual = True
    """Whether players stake their own chips, have the coach, and can be sent off without losing a contest."""
    wording = ""
    """The prefix of the messages that take the place of the usual ones at this table."""

    def rules(self, state: TableModel) -> RuleSet:
        """The rules of the next deal."""
        return state.rule_set

    def stakes(self, state: TableModel) -> dict[int, Cents]:
        stakes = Counter({sitter.account: sitter.bet for sitter in state.sitters if sitter.bet})
        if deal := state.live:
            for player, seat in zip(deal.players, deal.round.seats, strict=True):
                stakes[player.account] += seat.staked
        return dict(stakes)

    def balance(self, turn: Turn, account: int) -> Cents:
        """What a player in the live round can still stake."""
        return ledger.balance(turn.books, account)

    def stake(self, turn: Turn, account: int, amount: Cents, number: int | None) -> None:
        ledger.transfer(turn.books, Kind.STAKE, account, turn.state.account, amount, account, number)

    def give_back(self, turn: Turn, account: int, amount: Cents) -> None:
        ledger.transfer(turn.books, Kind.RETURN, turn.state.account, account, amount, account)

    def close_bets(self, turn: Turn) -> None:
        """Decides who is dealt in, just before the deal."""
        books = turn.books
        turn.unseat(lambda sitter: not sitter.bet, Cause.MISSED_DEAL)
        # A break, ban or season's end has already returned these bets, unless a crash came in between.
        turn.unseat(lambda _: books.ending, Cause.SEASON)
        turn.unseat(lambda sitter: holds.bar_on_betting(books, sitter.user) is not None, Cause.LEFT)

    def pay(self, turn: Turn, deal: Deal) -> tuple[Payout, ...]:
        """Pays every seat of a round that is over, and then hands the round to the listeners."""
        seats = zip(deal.players, deal.round.seats, settle(deal.round), strict=True)
        payouts = tuple(_pay_seat(turn, deal.number, *each) for each in seats)
        for listener in turn.setup.round_listeners:
            payouts = listener(turn, deal, payouts)
        return payouts

    def move_seconds(self, state: TableModel) -> int:
        """The seconds that players get for a new decision."""
        timer = state.terms.move_timer
        return alone_seconds(timer) if state.has_lone_player else timer

    def deal_at(self, state: TableModel) -> float | None:
        """When the next round is due, at a table with none in play."""
        if not any(sitter.bet for sitter in state.sitters):
            return None
        if state.awaits_bets():
            return max(state.timers.first_bet_at, state.timers.since) + state.terms.bet_timer
        watching = {sitter.account for sitter in state.sitters}
        watching.update(player.account for player in (state.deal.players if state.deal else ()))
        return 0 if len(watching) == 1 else result_shown_at(state)

    def idle_at(self, state: TableModel) -> float | None:
        """When the seats with no bet are freed."""
        idle = not state.live and any(not sitter.bet for sitter in state.sitters)
        return state.timers.since + IDLE_SECONDS if idle else None

    def handover_at(self, state: TableModel) -> float | None:
        """When a heat takes the table over, or None if no heat is about to."""
        return None

    def position(self, state: TableModel) -> Position | None:
        """Returns what the players have to answer, or None if not answering costs them nothing."""
        return Position(deal.number, len(deal.round.steps)) if (deal := state.live) else None

    def time_out_unseen(self, turn: Turn) -> None:
        """Acts when the time to bet has run out at a table that could not be shown."""

    def absent(self, state: TableModel) -> list[Sitter]:
        """The players whose hands are stood at once, without waiting for them."""
        return []

    def is_missed(self, sitter: Sitter) -> bool:
        """Whether any press by this player, even one that is refused, ends an absence."""
        return False

    def note_present(self, turn: Turn, user: int) -> None:
        """Notes that a player has pressed something, so that they are waited for again."""
        if (sitter := turn.state.sitter(user)) and sitter.away:
            turn.update_sitter(user, away=False)

    def note_locale(self, turn: Turn, locale: str) -> None:
        """Notes the server's language on Discord."""
        if turn.state.locale != locale:
            turn.update(locale=locale)

    def free_seat(self, turn: Turn, sitter: Sitter, cause: Cause | None) -> None:
        """Takes a player who is not in a live round off the table."""
        turn.unseat(lambda each: each.user == sitter.user, cause if sitter.bet else None)

    def cause_to_leave(self, turn: Turn, sitter: Sitter) -> Cause | None:
        """Returns why this player must leave after an outside change such as a ban, or else None."""
        books, state = turn.books, turn.state
        if sitter.bet and not books.settings.allows(state.place):
            return Cause.CHANNEL
        if sitter.bet not in (0, books.settings.terms(state.place).clamp(sitter.bet)):
            return Cause.LIMITS
        if not self.is_open:
            return Cause.TOURNAMENT
        if books.ending:
            return Cause.SEASON
        return Cause.LEFT if holds.bar_on_betting(books, sitter.user) else None


class ReservedPolicy(TablePolicy):
    """The policy of a table that is kept for a heat. Any ordinary round there is finished first."""

    is_open = False

    def handover_at(self, state: TableModel) -> float | None:
        has_begun = state.heat and state.heat.id == state.reserved_for
        return None if has_begun or state.live else result_shown_at(state)


def _pay_seat(turn: Turn, number: int, player: Dealt, seat: Seat, result: SeatResult) -> Payout:
    ledger.pay_out(turn.books, turn.state.account, player.account, seat.staked, result.net, number)
    balance = ledger.balance(turn.books, player.account)
    if (sitter := turn.state.sitter(player.user or 0)) is None:
        return Payout(result, balance)
    net, short = sitter.net + result.net, balance < turn.state.terms.clamp(sitter.last_bet)
    turn.update_sitter(sitter.user, net=net, short=short)
    return Payout(result, balance, net)


def alone_seconds(timer: int) -> int:
    """A lone player's time to move. With a timer below the default, an admin wants quick play from all."""
    return timer if timer < _DEFAULT_MOVE_TIMER else max(timer, ALONE_SECONDS)


def result_shown_at(state: TableModel) -> float:
    """When the last round's result has been on show for long enough."""
    if not state.deal:
        return 0
    return state.timers.since + RESULT_SECONDS + (REVEAL_SECONDS if len(state.deal.players) > 1 else 0)


ORDINARY, RESERVED = TablePolicy(), ReservedPolicy()
