"""A round as an immutable value. The `dealing` module makes the round's next state."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from bot.blackjack.cards import ACE, POINTS, Card, Cards, total
from bot.blackjack.chips import Cents
from bot.blackjack.rules import Rules

SEATS = 7


class Move(StrEnum):
    """What a player can do."""

    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)


class Phase(StrEnum):
    """How far a round has got."""

    INSURANCE = auto()
    PLAY = auto()
    OVER = auto()


def is_blackjack(cards: Cards) -> bool:
    return len(cards) == 2 and total(cards).points == 21


class Hand(NamedTuple):
    """One hand's cards, and the chips staked on it."""

    cards: Cards
    stake: Cents
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    done: bool = False

    @property
    def blackjack(self) -> bool:
        return not self.split and is_blackjack(self.cards)

    @property
    def bust(self) -> bool:
        return total(self.cards).points > 21

    def is_charlie(self, rules: Rules) -> bool:
        """Whether the hand is a Charlie: one that wins by reaching a set number of cards without busting."""
        return len(self.cards) == rules.charlie and not self.bust

    @property
    def split_ace(self) -> bool:
        return self.split and POINTS[self.cards[0]] == ACE


class Seat(NamedTuple):
    """One player's part of a round: a hand, or several after a split."""

    bet: Cents
    dealt: Cards
    hands: tuple[Hand, ...]
    insurance: Cents | None
    """The seat's insurance bet, or 0 for no bet. It is None until the seat has answered the offer."""

    @property
    def in_play(self) -> int | None:
        """The index of the hand that is being played, or None if every hand is done."""
        for index, hand in enumerate(self.hands):
            if not hand.done:
                return index
        return None

    @property
    def staked(self) -> Cents:
        return sum(hand.stake for hand in self.hands) + (self.insurance or 0)


class Step(NamedTuple):
    """One step of a round: a player's move or, if `move` is None, a split hand getting its second card."""

    seat: int
    hand: int
    held: Cards
    move: Move | None
    stake: Cents = 0
    drawn: Card | None = None


@dataclass(frozen=True, slots=True)
class Round:
    """One deal and its play, with the hole card and the rest of the shoe. Players see a `RoundView` of it."""

    rules: Rules
    shoe: Cards
    dealer: Cards
    seats: tuple[Seat, ...]
    phase: Phase
    steps: tuple[Step, ...] = ()
    ran_dry: bool = False

    def on_table(self) -> Iterator[Card]:
        yield from self.dealer
        for seat in self.seats:
            for hand in seat.hands:
                yield from hand.cards
