"""Telling a player who is low on chips that they can claim their daily chips."""

from functools import partial

from bot.economy.store import allowances
from bot.tables.state import Deal, Dealt, Payout
from bot.tables.turn import Turn

_LOW_BETS = 5
"""A balance is low if it covers fewer than this many minimum bets."""


def mention_daily(turn: Turn, deal: Deal, payouts: tuple[Payout, ...]) -> tuple[Payout, ...]:
    """Marks the payouts that should mention the daily. It is a `RoundListener`."""
    return tuple(map(partial(_marked, turn), deal.players, payouts))


def _marked(turn: Turn, player: Dealt, payout: Payout) -> Payout:
    # A player is told once a sitting, and never while they are leaving, as they are for a break.
    if not (sitter := turn.state.sitter(player.user or 0)) or sitter.told_daily or sitter.leaving:
        return payout
    is_low = sitter.short or payout.balance < _LOW_BETS * turn.state.terms.min_bet
    if not (is_low and allowances.may_claim_daily(turn.books, sitter.user)):
        return payout
    turn.update_sitter(sitter.user, told_daily=True)
    return payout._replace(daily_due=True)
