"""Hands as the odds see them: card points, whatever their order, suit or face."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from bot.blackjack.cards import ACE, DECK, POINTS, TEN, Card
from bot.blackjack.legality import hand_objection
from bot.blackjack.round import Hand, Move
from bot.blackjack.rules import Rules

Points: TypeAlias = tuple[int, ...]

ALL_POINTS = range(ACE, TEN + 1)
PER_DECK = {point: sum(POINTS[card] == point for card in DECK) for point in ALL_POINTS}
HOLE_FOR_BLACKJACK = {ACE: TEN, TEN: ACE}

# Of two moves that are worth the same, the earlier is made.
MOVES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)

_CARDS: dict[int, Card] = {POINTS[card]: card for card in DECK}


@cache
def hand_rows() -> Mapping[Points, int]:
    """The row number of every hand that has not bust, shortest first. A hand's points are in rising order."""
    hands: list[Points] = [(point,) for point in ALL_POINTS]
    for hand in hands:  # The list grows as it is read.
        hands.extend((*hand, point) for point in range(hand[-1], min(TEN, 21 - sum(hand)) + 1))
    return {hand: row for row, hand in enumerate(hands)}


def full_shoe(rules: Rules) -> dict[int, int]:
    return {point: count * rules.decks for point, count in PER_DECK.items()}


def two_card_hands() -> list[Points]:
    return [(first, second) for first in ALL_POINTS for second in range(first, TEN + 1)]


def opening_moves(rules: Rules, points: Points, *, split: bool = False) -> tuple[Move, ...]:
    """The legal moves on two cards.

    After a split, the first card must be the one from the pair, and splitting again is not listed.
    """
    hand = Hand(tuple(_CARDS[point] for point in points), stake=0, split=split)
    if sorted(points) == [ACE, TEN]:
        return (Move.STAND,)
    hands = rules.max_hands if split else 1
    return tuple(move for move in MOVES if hand_objection(rules, hand, hands, move) is None)


def may_resplit(rules: Rules, point: int) -> bool:
    hand = Hand((_CARDS[point],) * 2, stake=0, split=True)
    return hand_objection(rules, hand, 2, Move.SPLIT) is None
