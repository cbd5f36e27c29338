"""The secret bets at a tournament's table. `heat_policy.py` has the rest of how such a table differs."""

from enum import auto
from fractions import Fraction

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.tables.model import TableModel
from bot.tables.state import Sitter
from bot.tables.turn import Turn
from bot.tournaments.heat_policy import heat_of
from bot.tournaments.rules.heat import MAX_BET, MIN_BET


class NotInHeat(Reason):
    """Why a tournament's table refuses something."""

    CLOSE_TOURNAMENT_TABLE = auto()
    HEAT_OVER = auto()
    HEAT_SPECTATOR = auto()
    HEAT_OUT = auto()
    HEAT_NOT_IN_PLAY_OFF = auto()
    HEAT_HAND_LIVE = auto()
    HEAT_BET_RANGE = auto()


def sitter_in(state: TableModel, id_: int, user: int) -> tuple[Sitter, Cents]:
    """Returns the user's `Sitter` and the most that they may bet.

    Refuses a user who has no seat in the heat.
    """
    if not state.running_heat or (heat := heat_of(state)).id != id_:
        raise Refusal(NotInHeat.HEAT_OVER)
    if sitter := state.sitter(user):
        return sitter, most_bet(heat.contest.contender(sitter.account).stack)
    account = next((player.account for player in heat.players if player.user == user), None)
    if account is None:
        raise Refusal(NotInHeat.HEAT_SPECTATOR)
    raise Refusal(
        NotInHeat.HEAT_OUT if heat.contest.contender(account).out else NotInHeat.HEAT_NOT_IN_PLAY_OFF
    )


def bet(turn: Turn, id_: int, user: int, amount: Amount | None) -> None:
    """Places or changes a secret bet. With no amount, it repeats the last bet as far as the stack allows."""
    sitter, _ = sitter_in(turn.state, id_, user)
    if turn.state.live:
        raise Refusal(NotInHeat.HEAT_HAND_LIVE)
    stack = heat_of(turn.state).contest.contender(sitter.account).stack
    turn.update_sitter(user, bet=bet_within(stack, amount, sitter.bet or sitter.last_bet))
    turn.policy.note_present(turn, user)


def most_bet(stack: Cents) -> Cents:
    return min(stack // CHIP * CHIP, MAX_BET)


def bet_within(stack: Cents, amount: Amount | None, last: Cents) -> Cents:
    """The chips for a bet from this stack. With no amount, it is the last bet as far as the stack allows."""
    most = most_bet(stack)
    chips = amount.resolve(stack, MIN_BET, most) if amount else min(last, most)
    if not MIN_BET <= chips <= most:
        raise Refusal(NotInHeat.HEAT_BET_RANGE, chips=MIN_BET, limit=most)
    return chips


def amount_on_button(size: str) -> Amount | None:
    """Reads the last part of a bet button's id."""
    return (
        Amount(chips=int(size) * CHIP)
        if size.isdecimal()
        else Amount(share=Fraction(1))
        if size == "max"
        else None
    )
