"""A round as it is stored, and its conversions from and to the engine's types.

Cards and moves are written as words with spaces between, such as `Ts 6d`.
"""

import sys
from dataclasses import dataclass
from typing import ClassVar, Literal, Self, cast

from pydantic import ConfigDict

from bot.blackjack.cards import Card, Cards
from bot.blackjack.round import Hand, Move, Seat, Step
from bot.blackjack.settlement import HandResult, Outcome, SeatResult
from bot.strategy.coach import Decision, Manner, Spot, Verdict


class Stored:
    """The base of every stored type. An unknown field is an error, and is never ignored."""

    __slots__: tuple[str, ...] = ()
    __pydantic_config__: ClassVar = ConfigDict(extra="forbid")


def load_cards(text: str) -> Cards:
    # The cards are interned, or each loaded shoe would hold hundreds of strings of its own.
    return cast(Cards, tuple(map(sys.intern, text.split())))


@dataclass(slots=True, kw_only=True)
class StoredHand(Stored):
    """A stored `Hand`."""

    cards: str
    stake: int
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    done: bool = True

    @classmethod
    def of(cls, hand: Hand) -> Self:
        return cls(
            cards=" ".join(hand.cards),
            stake=hand.stake,
            split=hand.split,
            doubled=hand.doubled,
            surrendered=hand.surrendered,
            done=hand.done,
        )

    def load(self) -> Hand:
        return Hand(
            cards=load_cards(self.cards),
            stake=self.stake,
            split=self.split,
            doubled=self.doubled,
            surrendered=self.surrendered,
            done=self.done,
        )


@dataclass(slots=True, kw_only=True)
class StoredSeat(Stored):
    """A stored `Seat`."""

    bet: int
    dealt: str
    hands: list[StoredHand]
    insurance: int | None = 0

    @classmethod
    def of(cls, seat: Seat) -> Self:
        hands = [StoredHand.of(hand) for hand in seat.hands]
        return cls(bet=seat.bet, dealt=" ".join(seat.dealt), hands=hands, insurance=seat.insurance)

    def load(self) -> Seat:
        hands = tuple(hand.load() for hand in self.hands)
        return Seat(bet=self.bet, dealt=load_cards(self.dealt), hands=hands, insurance=self.insurance)


@dataclass(slots=True, kw_only=True)
class StoredStep(Stored):
    """A stored `Step`."""

    seat: int = 0
    hand: int = 0
    held: str
    move: str | None = None
    stake: int = 0
    drawn: str | None = None

    @classmethod
    def of(cls, step: Step) -> Self:
        return cls(
            seat=step.seat,
            hand=step.hand,
            held=" ".join(step.held),
            move=step.move,
            stake=step.stake,
            drawn=step.drawn,
        )

    def load(self) -> Step:
        return Step(
            seat=self.seat,
            hand=self.hand,
            held=load_cards(self.held),
            move=Move(self.move) if self.move else None,
            stake=self.stake,
            drawn=Card(self.drawn) if self.drawn else None,
        )


@dataclass(slots=True, kw_only=True)
class StoredDecision(Stored):
    """A stored `Decision`, with the fields of its `Spot`."""

    seat: int = 0
    cards: str
    up: str
    moves: str
    bet: int
    spare: int
    hands: int = 1
    move: str
    stake: int = 0
    manner: str = "own"

    @classmethod
    def of(cls, decision: Decision) -> Self:
        spot = decision.spot
        return cls(
            seat=decision.seat,
            cards=" ".join(spot.cards),
            up=spot.up,
            moves=" ".join(spot.moves),
            bet=spot.bet,
            spare=spot.spare,
            hands=spot.hands,
            move=decision.move,
            stake=decision.stake,
            manner=decision.manner,
        )

    def load(self) -> Decision:
        spot = Spot(
            cards=load_cards(self.cards),
            up=Card(self.up),
            moves=tuple(map(Move, self.moves.split())),
            bet=self.bet,
            spare=self.spare,
            hands=self.hands,
        )
        return Decision(
            seat=self.seat, spot=spot, move=Move(self.move), stake=self.stake, manner=Manner(self.manner)
        )


@dataclass(slots=True, kw_only=True)
class StoredHandResult(Stored):
    """A stored `HandResult`."""

    outcome: str
    net: int


@dataclass(slots=True, kw_only=True)
class StoredResult(Stored):
    """A stored `SeatResult`."""

    hands: list[StoredHandResult]
    insurance: int = 0

    @classmethod
    def of(cls, result: SeatResult) -> Self:
        hands = [StoredHandResult(outcome=hand.outcome, net=hand.net) for hand in result.hands]
        return cls(hands=hands, insurance=result.insurance)

    def load(self) -> SeatResult:
        hands = tuple(HandResult(outcome=Outcome(hand.outcome), net=hand.net) for hand in self.hands)
        return SeatResult(hands=hands, insurance=self.insurance)


@dataclass(slots=True, kw_only=True)
class StoredRound(Stored):
    """A finished round: the `facts` column of `rounds`."""

    version: Literal[2]
    season: int
    accounts: list[int]
    dealer: str
    seats: list[StoredSeat]
    steps: list[StoredStep]
    decisions: list[StoredDecision]
    results: list[StoredResult]
    tournament: int = 0


@dataclass(slots=True, kw_only=True)
class StoredVerdict(Stored):
    """A stored `Verdict`."""

    best: str
    cost: float = 0.0
    shortfall: float = 0.0

    @classmethod
    def of(cls, verdict: Verdict) -> Self:
        return cls(best=verdict.best, cost=verdict.cost, shortfall=verdict.shortfall)

    def load(self) -> Verdict:
        return Verdict(best=Move(self.best), cost=self.cost, shortfall=self.shortfall)


@dataclass(slots=True, kw_only=True)
class StoredVerdicts(Stored):
    """The coach's marks on a round's decisions: the `verdicts` column of `rounds`."""

    version: Literal[2]
    verdicts: list[StoredVerdict]
