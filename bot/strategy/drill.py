"""Choosing hands to practise on."""

from collections.abc import Collection, Iterator, Sequence
from enum import StrEnum, auto
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

from bot.blackjack.cards import DECK, POINTS, SUITS, Card, Cards, total, total_of_points
from bot.blackjack.chips import CHIP
from bot.blackjack.legality import hand_objection
from bot.blackjack.round import Hand, Move
from bot.blackjack.rules import Rules
from bot.strategy.coach import Situation, Spot, covers, options, situation
from bot.strategy.hands import ALL_POINTS, two_card_hands
from bot.strategy.odds import Odds

SET = 10
"""How many hands a set of practice has. A challenge has as many."""
_MISTAKE_SHARE = 1 / 3
_NEW_SHARE = 1 / 2
"""Of the hands that are not past mistakes, the share taken from chart cells that are not yet mastered."""
_CANDIDATES = 4
_GAP = 2
"""How many other hands come between two of one situation."""
_MOST_VARIED, _TRIES = 3, 20
_BY_VALUE = {value: [card for card in DECK if POINTS[card] == value] for value in ALL_POINTS}


class Focus(StrEnum):
    """The kind of hand that a set of practice is limited to."""

    ALL = auto()
    HARD = auto()
    SOFT = auto()
    PAIR = auto()
    MISTAKES = auto()


class Miss(NamedTuple):
    """A decision that a player got wrong. The up card comes first."""

    cards: Cards
    is_insurance: bool


def drill_spot(rules: Rules, cards: Cards, is_insurance: bool = False) -> Spot:
    """The decision to practise on, from the up card followed by the hand."""
    hand = Hand(cards[1:], CHIP)
    moves = tuple(move for move in Move if hand_objection(rules, hand, 1, move) is None)
    if is_insurance and rules.insurance != "none":
        moves = Move.DECLINE, Move.INSURE
    return Spot(hand.cards, cards[0], moves, CHIP, CHIP)


def next_spot(
    rules: Rules,
    odds: Odds,
    mistakes: Sequence[Miss],
    chance: Random,
    recent: Sequence[Spot],
    focus: Focus,
    unmastered: Collection[Situation],
) -> Spot:
    """Picks the next hand to practise: a past mistake, a hand not yet mastered, or a close decision.

    It repeats none of the `recent` hands, nor the situation of the last few.
    """
    avoided, dealt = set(map(situation, recent[-_GAP:])), {each[:2] for each in recent}

    def wanted(spot: Spot) -> bool:
        kind, _ = _row_of([POINTS[card] for card in spot.cards])
        return (
            focus in (Focus.ALL, Focus.MISTAKES, kind)
            and situation(spot) not in avoided
            and spot[:2] not in dealt
        )

    if focus is Focus.MISTAKES or chance.random() < _MISTAKE_SHARE:
        for miss in chance.sample(mistakes, len(mistakes)):
            is_due = (spot := spot_of_miss(rules, miss)) and situation(spot) not in avoided
            alike = _in_other_cards(rules, odds, spot, chance) if spot and is_due else ()
            if found := next(filter(wanted, alike), None):
                return found
    hands = [hand for hand in two_card_hands() if total_of_points(hand).points < 21]
    if unmastered and chance.random() < _NEW_SHARE:
        for cell in chance.sample(list(unmastered), len(unmastered)):
            if focus in (Focus.ALL, Focus.MISTAKES, cell.kind):
                fitting = [hand for hand in hands if _row_of(hand) == (cell.kind, cell.points)]
                if wanted(spot := drill_spot(rules, cards_for((cell.up, *chance.choice(fitting)), chance))):
                    return spot
    deals = filter(wanted, _deals(rules, chance))
    return min(islice(deals, _CANDIDATES), key=lambda spot: margin(rules, odds, spot))


def spot_of_miss(rules: Rules, miss: Miss) -> Spot | None:
    """The decision that was missed, or None if it cannot come up under these rules."""
    spot = drill_spot(rules, *miss)
    is_possible = covers(rules, spot) and len(spot.cards) < (rules.card_limit or 22)
    return spot if is_possible and miss.is_insurance == (Move.DECLINE in spot.moves) else None


def _in_other_cards(rules: Rules, odds: Odds, spot: Spot, chance: Random) -> Iterator[Spot]:
    """Hands with the same situation, size and best move. The same values come last, in other suits."""
    own, is_insurance = tuple(sorted(POINTS[card] for card in spot.cards)), Move.DECLINE in spot.moves
    hands = [
        hand
        for hand in (combinations_with_replacement(ALL_POINTS, len(own)) if len(own) <= _MOST_VARIED else ())
        if hand != own
        and (total_of_points(hand).points < 21 if is_insurance else _row_of(hand) == _row_of(own))
    ]
    for hand in (*chance.sample(hands, len(hands)), *[own] * _TRIES):
        values = POINTS[spot.up], *chance.sample(hand, len(hand))
        if max(map(values.count, values)) > len(SUITS):  # more than one deck holds
            yield spot
            continue
        other = drill_spot(rules, cards_for(values, chance), is_insurance)
        is_alike = situation(other) == situation(spot) and other[:2] != spot[:2]
        if is_alike and next(iter(options(rules, odds, other))) is next(iter(options(rules, odds, spot))):
            yield other


def cards_for(points: Sequence[int], chance: Random) -> Cards:
    """Cards of these values from one deck. An ace is 1."""
    cards: list[Card] = []
    for value in points:
        cards.append(chance.choice([card for card in _BY_VALUE[value] if card not in cards]))
    return tuple(cards)


def _row_of(hand: Sequence[int]) -> tuple[str, int]:
    """The kind and the points of the chart's row for cards of these values."""
    if len(hand) == 2 and hand[0] == hand[1]:
        return "pair", hand[0]
    points, soft = total_of_points(hand)
    return "soft" if soft else "hard", points


def margin(rules: Rules, odds: Odds, spot: Spot) -> float:
    best, second, *_ = options(rules, odds, spot).values()
    return best - second


def _deals(rules: Rules, chance: Random) -> Iterator[Spot]:
    while True:
        cards = tuple(chance.sample(DECK, 3))
        if total(cards[1:]).points < 21:
            yield drill_spot(rules, cards)
