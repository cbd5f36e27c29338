"""Advice on one decision, from the player's own cards and the up card against a full shoe."""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from bot.blackjack.cards import ACE, POINTS, TEN, Card, Cards, total
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.legality import price
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import INSURANCE_ODDS
from bot.blackjack.view import RoundView
from bot.strategy.chart import chart_moves
from bot.strategy.hands import full_shoe
from bot.strategy.odds import Odds

_TIE = 1e-12


class Spot(NamedTuple):
    """All that a player knows when deciding."""

    cards: Cards
    up: Card
    moves: tuple[Move, ...]
    bet: Cents
    spare: Cents
    """How much more the player can stake, up to one more bet."""
    hands: int = 1


class Manner(StrEnum):
    """How a move came about: by the player alone, after a hint, or made for them by the table."""

    OWN = auto()
    HINTED = auto()
    FORCED = auto()
    """The move was made for the player through no doing of theirs, as when an admin closes the table."""
    TIMED_OUT = "timed-out"
    LEFT = auto()

    @property
    def ranked(self) -> bool:
        """Whether the move counts towards the player's skill.

        Moves made by a timeout or by leaving count, or those would be ways to skip hard hands.
        """
        return self in (Manner.OWN, Manner.TIMED_OUT, Manner.LEFT)


class Decision(NamedTuple):
    """A move that was made, with what the player knew."""

    seat: int
    spot: Spot
    move: Move
    stake: Cents
    manner: Manner


class Verdict(NamedTuple):
    """The coach's mark on a decision."""

    best: Move
    """The best move for these exact cards."""
    cost: float
    """The expected loss in bets against the best move that the player could afford.

    Following the chart costs nothing.
    """
    shortfall: float
    """The expected loss in bets against the best move of all, whether or not the player could afford it."""


def spot_of(seen: RoundView, seat: int, balance: Cents) -> Spot:
    """The decision in front of a seat, from that seat's own view."""
    own = seen.seats[seat]
    cards = tuple(card for card in own.hands[own.in_play or 0].cards if card)
    up = next(card for card in seen.dealer.cards if card)
    return Spot(cards, up, own.moves, own.bet, min(balance, own.bet), len(own.hands))


def covers(rules: Rules, spot: Spot) -> bool:
    """Whether the odds have values for this hand.

    They have none for a hand that was drawn across two shoes, and has more of a card than one shoe holds.
    """
    return min(_unseen(rules, spot).values()) >= 0


def stake_for(rules: Rules, spot: Spot, move: Move) -> Cents | None:
    """What the move would stake, or None if the player cannot afford it."""
    if move is Move.DOUBLE and rules.double_for_less:
        return spot.spare // CHIP * CHIP or None
    stake = price(rules, spot.bet, move)
    return stake if stake <= spot.spare else None


def worth(rules: Rules, odds: Odds, spot: Spot, move: Move, stake: Cents) -> float:
    """A move's expected gain in bets. For insurance, it is the gain of that side bet alone."""
    if move is Move.DECLINE:
        return 0.0
    if move is Move.INSURE:
        return stake / spot.bet * ((INSURANCE_ODDS + 1) * ten_chance(rules, spot) - 1)
    value = odds.value([POINTS[card] for card in spot.cards], POINTS[spot.up], move, spot.hands)
    return value / 2 * (1 + stake / spot.bet) if move is Move.DOUBLE else value


def options(rules: Rules, odds: Odds, spot: Spot) -> dict[Move, float]:
    """The moves that the player can make and afford, best first."""
    stakes = {move: stake_for(rules, spot, move) for move in spot.moves}
    values = {
        move: worth(rules, odds, spot, move, stake) for move, stake in stakes.items() if stake is not None
    }
    return dict(sorted(values.items(), key=lambda option: -option[1]))


def judge(rules: Rules, odds: Odds, spot: Spot, move: Move, stake: Cents) -> Verdict:
    if not covers(rules, spot):
        return Verdict(move, 0.0, 0.0)
    got = worth(rules, odds, spot, move, stake)
    best, most = next(iter(options(rules, odds, spot).items()))
    ideal = most
    if spot.spare < spot.bet:
        ideal = max(options(rules, odds, spot._replace(spare=spot.bet)).values())
    if most - got < _TIE:
        return Verdict(move, 0.0, max(ideal - got, 0.0))
    if move in by_chart(rules, odds, spot) and (
        move is not Move.DOUBLE or stake == stake_for(rules, spot, move)
    ):
        return Verdict(best, 0.0, ideal - got)
    return Verdict(best, most - got, ideal - got)


def by_chart(rules: Rules, odds: Odds, spot: Spot) -> set[Move]:
    """The moves that the strategy chart advises.

    The chart does not cover insurance. It ignores the number of cards, so it does not cover a hand that is
    close to a Charlie either.
    """
    if rules.charlie and len(spot.cards) >= rules.charlie - 2:
        return set()
    possible = [move for move in spot.moves if stake_for(rules, spot, move) is not None]
    return chart_moves(rules, odds, [POINTS[card] for card in spot.cards], POINTS[spot.up], possible)


def tests_the_chart(rules: Rules, odds: Odds, spot: Spot) -> bool:
    """Whether the move on this hand's square of the chart could be made. A third card rules out a double."""
    anything = {*spot.moves, Move.DOUBLE, Move.SURRENDER}
    charted = chart_moves(rules, odds, [POINTS[card] for card in spot.cards], POINTS[spot.up], anything)
    return all(move in spot.moves and stake_for(rules, spot, move) is not None for move in charted)


def ten_chance(rules: Rules, spot: Spot) -> float:
    unseen = _unseen(rules, spot)
    return unseen[TEN] / unseen.total()


def bust_chance(rules: Rules, spot: Spot) -> float:
    unseen = _unseen(rules, spot)
    room = 21 - sum(POINTS[card] for card in spot.cards)
    return sum(count for points, count in unseen.items() if points > room) / unseen.total()


class Situation(NamedTuple):
    """A cell of the strategy chart, or the offer of insurance."""

    kind: str
    points: int
    up: int


def situation(spot: Spot) -> Situation:
    up = POINTS[spot.up]
    if Move.DECLINE in spot.moves:
        return Situation("insurance", 0, ACE)
    if Move.SPLIT in spot.moves:
        return Situation("pair", POINTS[spot.cards[0]], up)
    points, soft = total(spot.cards)
    return Situation("soft" if soft else "hard", points, up)


def _unseen(rules: Rules, spot: Spot) -> Counter[int]:
    unseen = Counter(full_shoe(rules))
    unseen.subtract(POINTS[card] for card in (*spot.cards, spot.up))
    return unseen
