"""Settling a finished round: its chips, its place in history, and what the table says of each result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.blackjack.round import Seat
from bot.blackjack.settlement import SeatResult, settle
from bot.economy.store import allowances
from bot.records.store import badges, careers, goals, grading, history, scoring
from bot.store import ledger
from bot.store.books import Books
from bot.store.rule_sets import RuleSet
from bot.tables.state import Deal, Dealt, Payout, Sitter

if TYPE_CHECKING:
    from bot.tables.turn import Turn

_LOW_BETS = 5
"""A balance is low if it covers fewer than this many minimum bets."""


def pay(turn: Turn, deal: Deal) -> tuple[Payout, ...]:
    """Pays every seat of a round that is over, and records it."""
    books, round = turn.books, deal.round
    results = settle(round)
    payouts = tuple(
        _pay_seat(turn, deal.number, *each) for each in zip(deal.players, round.seats, results, strict=True)
    )
    past = past_round(books, deal, results)
    scoring.score(books, past)
    odds = turn.known_odds(round.rules)
    past = past._replace(verdicts=grading.grade(books, past, odds)) if odds else past
    history.add(books, past)
    return tuple(_reward(turn, past, seat, payout) for seat, payout in enumerate(payouts))


def _reward(turn: Turn, past: history.PastRound, seat: int, payout: Payout) -> Payout:
    """Counts a seat's round towards today's goals, and notes in its payout what it has earned."""
    books, facts, account = turn.books, past.facts, past.facts.accounts[seat]
    other_rules = past.rule_set.name != turn.state.terms.rules
    finished = goals.note_round(
        books, account, grading.best_plays(past, seat), company=len(facts.seats) > 1, other_rules=other_rules
    )
    return payout._replace(badge=badges.award(books, account, facts.seats[seat]), goals=len(finished))


def past_round(
    books: Books, deal: Deal, results: tuple[SeatResult, ...], tournament: int = 0
) -> history.PastRound:
    """A finished deal as history keeps it, not yet graded."""
    round, accounts = deal.round, tuple(player.account for player in deal.players)
    facts = history.Facts(
        books.season, accounts, round.dealer, round.seats, round.steps, deal.decisions, results, tournament
    )
    return history.PastRound(deal.number, int(books.now), RuleSet(deal.rule_name, round.rules), facts, None)


def _pay_seat(turn: Turn, number: int, player: Dealt, seat: Seat, result: SeatResult) -> Payout:
    books, net = turn.books, result.net
    ledger.pay_out(books, turn.state.account, player.account, seat.staked, net, number)
    balance = ledger.balance(books, player.account)
    sitter = turn.state.sitter(player.user or 0)
    if sitter is None:
        return Payout(result, balance)
    best_win, streak = careers.best_win_and_streak(books, player.account) if net > 0 else (0, -1)
    short = balance < turn.state.terms.clamp(sitter.last_bet)
    daily_due = _should_mention_daily(
        turn, sitter, low=short or balance < _LOW_BETS * turn.state.terms.min_bet
    )
    turn.update_sitter(
        sitter.user, net=sitter.net + net, short=short, told_daily=sitter.told_daily or daily_due
    )
    return Payout(result, balance, sitter.net + net, streak + 1, 0 < best_win < net, daily_due)


def _should_mention_daily(turn: Turn, sitter: Sitter, *, low: bool) -> bool:
    """Whether to tell a player who is low on chips that they can claim their daily chips.

    A player is told once a sitting, and never while they are leaving, as they are for a break.
    """
    return (
        low
        and not (sitter.told_daily or sitter.leaving)
        and allowances.may_claim_daily(turn.books, sitter.user)
    )
