"""Choosing hands to practise on."""

from collections.abc import Sequence
from itertools import islice, repeat
from random import Random

from bot.blackjack.cards import DECK, Cards, total
from bot.blackjack.chips import CHIP
from bot.blackjack.legality import hand_objection
from bot.blackjack.round import Hand, Move
from bot.blackjack.rules import Rules
from bot.strategy.coach import Spot, covers, options, situation
from bot.strategy.odds import Odds

_MISTAKE_SHARE = 1 / 3
_CANDIDATES = 4


def drill_spot(rules: Rules, cards: Cards) -> Spot:
    """The decision to practise on, from the up card followed by the hand."""
    hand = Hand(cards[1:], CHIP)
    moves = tuple(move for move in Move if hand_objection(rules, hand, 1, move) is None)
    return Spot(hand.cards, cards[0], moves, CHIP, CHIP)


def next_spot(
    rules: Rules, odds: Odds, mistakes: Sequence[Cards], chance: Random, last: Spot | None = None
) -> Spot:
    """A past mistake, or the closest decision among a few fresh deals. Never the `last` one again."""
    avoided = last and situation(last)
    if mistakes and chance.random() < _MISTAKE_SHARE:
        spot = drill_spot(rules, chance.choice(mistakes))
        if covers(rules, spot) and len(spot.cards) < (rules.card_limit or 22) and situation(spot) != avoided:
            return spot
    deals = (spot for spot in map(_deal, repeat(rules), repeat(chance)) if situation(spot) != avoided)
    return min(islice(deals, _CANDIDATES), key=lambda spot: margin(rules, odds, spot))


def margin(rules: Rules, odds: Odds, spot: Spot) -> float:
    best, second, *_ = options(rules, odds, spot).values()
    return best - second


def _deal(rules: Rules, chance: Random) -> Spot:
    while True:
        cards = tuple(chance.sample(DECK, 3))
        if total(cards[1:]).points < 21:
            return drill_spot(rules, cards)
