"""What each hand of a finished round won or lost, and why."""

from enum import StrEnum
from typing import NamedTuple

from bot.blackjack.cards import Cards, total
from bot.blackjack.chips import Cents
from bot.blackjack.round import Hand, Round, Seat, is_blackjack
from bot.blackjack.rules import Rules

INSURANCE_ODDS = 2


class Outcome(StrEnum):
    """Why a hand won, lost or pushed."""

    BLACKJACK = "blackjack"
    CHARLIE = "charlie"
    HIGHER = "higher"
    DEALER_BUST = "dealer-bust"
    PUSH = "push"
    LOWER = "lower"
    BUST = "bust"
    DEALER_BLACKJACK = "dealer-blackjack"
    SURRENDER = "surrender"


class HandResult(NamedTuple):
    """One hand's outcome, and its gain or loss."""

    outcome: Outcome
    net: Cents


class SeatResult(NamedTuple):
    """What one seat's hands and insurance came to."""

    hands: tuple[HandResult, ...]
    insurance: Cents
    """The insurance bet's own gain or loss."""

    @property
    def net(self) -> Cents:
        return sum(hand.net for hand in self.hands) + self.insurance


def settle(round: Round) -> tuple[SeatResult, ...]:
    return tuple(_settle_seat(round, seat) for seat in round.seats)


def _settle_seat(round: Round, seat: Seat) -> SeatResult:
    insurance = (seat.insurance or 0) * (INSURANCE_ODDS if is_blackjack(round.dealer) else -1)
    return SeatResult(tuple(_settle_hand(round.rules, hand, round.dealer) for hand in seat.hands), insurance)


def _settle_hand(rules: Rules, hand: Hand, dealer: Cards) -> HandResult:
    mine, theirs = total(hand.cards).points, total(dealer).points
    if hand.surrendered:
        return HandResult(Outcome.SURRENDER, -hand.stake // 2)
    if hand.bust:
        return HandResult(Outcome.BUST, -hand.stake)
    if is_blackjack(dealer) and not hand.blackjack:
        return HandResult(Outcome.DEALER_BLACKJACK, -hand.stake)
    if hand.blackjack and not is_blackjack(dealer):
        return HandResult(Outcome.BLACKJACK, int(hand.stake * rules.blackjack_odds))
    if hand.is_charlie(rules):
        return HandResult(Outcome.CHARLIE, hand.stake)
    if theirs > 21:
        return HandResult(Outcome.DEALER_BUST, hand.stake)
    if mine == theirs:
        return HandResult(Outcome.PUSH, 0)
    return HandResult(Outcome.HIGHER, hand.stake) if mine > theirs else HandResult(Outcome.LOWER, -hand.stake)
