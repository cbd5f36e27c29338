"""How often best play wins and loses a round, and how often losses come in a run.

The shares are close estimates. The dealer draws as if no card had left the shoe, and no pair is split twice.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from bot.blackjack.cards import ACE, total_of_points
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.hands import ALL_POINTS, Points, full_shoe, opening_moves
from bot.strategy.odds import Odds

# How strongly a finished hand ranks, if not by its total.
_LOST, _DEALER_BUST, _CHARLIE, _BLACKJACK = -1, 0, 22, 23
_Endings = dict[tuple[int, int], float]
"""The chance of each way for a hand to end: its strength, and how many bets are on it."""


class Shares(NamedTuple):
    """The shares of rounds that are won and lost. The rest are ties."""

    won: float
    lost: float


def shares(rules: Rules, odds: Odds) -> Shares:
    shoe, won, lost = full_shoe(rules), 0.0, 0.0
    for up in ALL_POINTS:
        whole, splits = _endings(rules, odds, up, ())
        hands = [(1.0, [whole])]
        hands += [(chance, [_endings(rules, odds, up, (pair,))[0]] * 2) for pair, chance in splits.items()]
        for (dealer, likely), (chance, endings) in product(_dealer(rules, (up,)).items(), hands):
            weight = shoe[up] / sum(shoe.values()) * likely * chance
            nets = _nets(endings, dealer)
            won += weight * sum(each for net, each in nets.items() if net > 0)
            lost += weight * sum(each for net, each in nets.items() if net < 0)
    return Shares(won, lost)


def run_chance(length: int, rounds: int, loss: float) -> float:
    """The chance of at least `length` losses in a row in so many rounds, each lost with the chance `loss`."""
    runs = [1.0] + [0.0] * (length - 1)  # by the current run, while none has been long enough
    for _ in range(rounds):
        runs = [sum(runs) * (1 - loss), *(each * loss for each in runs[:-1])]
    return 1 - sum(runs)


def _nets(hands: list[_Endings], dealer: int) -> dict[int, float]:
    """The chance of each net result of a seat's hands, in bets."""
    nets = {0: 1.0}
    for endings in hands:
        before, nets = nets, defaultdict(float)
        for (net, so_far), ((strength, bets), chance) in product(before.items(), endings.items()):
            nets[net + bets * ((strength > dealer) - (strength < dealer))] += so_far * chance
    return nets


def _endings(rules: Rules, odds: Odds, up: int, start: Points) -> tuple[_Endings, dict[int, float]]:
    """Plays out a hand, which starts with one card if it is split. Also gives the chance of each split."""
    shoe, endings, splits = full_shoe(rules), defaultdict[tuple[int, int], float](float), {}
    open_ = {(start, 1): 1.0}
    while open_:
        hands, open_ = open_, defaultdict(float)
        for (hand, bets), chance in hands.items():
            move = Move.STAND if bets > 1 else _best_move(rules, odds, hand, up, start)
            if move is Move.SPLIT:
                splits[hand[0]] = chance
            elif move in (Move.STAND, Move.SURRENDER):
                strength = _strength(rules, hand, is_split=bool(start)) if move is Move.STAND else _LOST
                endings[strength, bets] += chance
            else:
                left = {card: shoe[card] - (*hand, up).count(card) for card in ALL_POINTS}
                for card in (card for card in ALL_POINTS if left[card] > 0):
                    drawn = tuple(sorted((*hand, card))), 2 if move is Move.DOUBLE else 1
                    open_[drawn] += chance * left[card] / sum(left.values())
    return endings, splits


def _best_move(rules: Rules, odds: Odds, hand: Points, up: int, split: Points) -> Move:
    if len(hand) < 2:
        return Move.HIT
    is_lone_ace = split == (ACE,) and not rules.hit_split_aces
    if total_of_points(hand).points >= 21 or len(hand) == rules.card_limit or is_lone_ace:
        return Move.STAND
    moves = set(opening_moves(rules, hand)) if len(hand) == 2 else {Move.HIT, Move.STAND}
    if split:
        moves -= {Move.SPLIT, Move.SURRENDER, *([] if rules.double_after_split else [Move.DOUBLE])}
    return max(sorted(moves), key=partial(odds.value, hand, up))


def _strength(rules: Rules, hand: Points, *, is_split: bool) -> int:
    points = total_of_points(hand).points
    if points > 21:
        return _LOST
    if points == 21 and len(hand) == 2 and not is_split:
        return _BLACKJACK
    return _CHARLIE if len(hand) == rules.charlie else points


def _dealer(rules: Rules, start: Points) -> dict[int, float]:
    """The chance of each strength that the dealer ends with."""
    shoe = full_shoe(rules)

    @cache
    def ends(hand: Points) -> dict[int, float]:
        points, soft = total_of_points(hand)
        if points > 17 or (points == 17 and not (soft and rules.dealer_hits_soft_17)):
            return {
                _DEALER_BUST if points > 21 else _BLACKJACK if (points, len(hand)) == (21, 2) else points: 1
            }
        found: dict[int, float] = defaultdict(float)
        for card in ALL_POINTS:
            for strength, chance in ends(tuple(sorted((*hand, card)))).items():
                found[strength] += chance * shoe[card] / sum(shoe.values())
        return found

    return ends(start)
