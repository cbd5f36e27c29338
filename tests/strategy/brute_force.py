"""Odds the slow and obvious way: every card in turn, each split hand after the other, the dealer last.

It shares no code with the solver. A shoe is a tuple of counts, aces first.
"""

from collections import Counter
from functools import cache
from math import perm, prod

from bot.blackjack.round import Move

BLACKJACK, BUST = 22, 0
CHARLIE = 21.5  # beats every total, and loses to a blackjack


def total(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def without(shoe, cards):
    return tuple(count - cards.count(point) for point, count in enumerate(shoe, 1))


def draws(shoe):
    size = sum(shoe)
    for place, count in enumerate(shoe):
        if count:
            yield place + 1, count / size, (*shoe[:place], count - 1, *shoe[place + 1 :])


def plus(cards, card):
    return tuple(sorted((*cards, card)))


class BruteForce:
    """Inside, a value counts the rounds that a peek ends too, as the loss of one bet."""

    def __init__(self, rules, up):
        self.rules = rules
        self.up = up
        self.full = without((4 * rules.decks,) * 9 + (16 * rules.decks,), [up])
        self.dealer_draws = Counter(self.dealer_stands((up,)))
        self.dealer = cache(self.dealer)
        self.unsplit = cache(self.unsplit)
        self.next_hand = cache(self.next_hand)

    def value(self, cards, move):
        shoe = without(self.full, cards)
        if move is Move.SPLIT:
            limits = {2, self.rules.max_hands if cards[0] != 1 or self.rules.resplit_aces else 2}
            value = max(self.next_hand(cards[0], shoe, (), 2, limit) for limit in limits)
        else:
            value = self.unsplit(tuple(sorted(cards)), move)
        peeked = self.dealer(shoe)[BLACKJACK] * self.rules.dealer_peeks
        return (value + peeked) / (1 - peeked)

    def dealer(self, shoe):
        ends = Counter()
        for (end, size, counts), orders in self.dealer_draws.items():
            ways = prod([perm(shoe[point - 1], count) for point, count in counts])
            ends[end] += orders * ways / perm(sum(shoe), size)
        ends[BUST] = 1 - ends.total()
        return ends

    def dealer_stands(self, cards):
        """Each run of draws that the dealer stands on: its total, length and points."""
        points = total(cards)
        if points < 17 or (points == 17 and sum(cards) == 7 and self.rules.dealer_hits_soft_17):
            for card in range(1, 11):
                yield from self.dealer_stands((*cards, card))
        elif points <= 21:
            end = BLACKJACK if points == 21 and len(cards) == 2 else points
            yield end, len(cards) - 1, frozenset(Counter(cards[1:]).items())

    def strength(self, cards):
        return CHARLIE if len(cards) == self.rules.charlie and total(cards) <= 21 else total(cards)

    def settle(self, hands, shoe):
        """`hands` are totals with their stakes."""
        value = 0
        for end, chance in self.dealer(shoe).items():
            net = sum(
                stake * (-1 if mine > CHARLIE else (mine > end) - (mine < end)) for mine, stake in hands
            )
            value += chance * (-1 if end == BLACKJACK and self.rules.dealer_peeks else net)
        return value

    def unsplit(self, cards, move):
        shoe = without(self.full, cards)
        if move is Move.STAND:
            return self.settle([(self.strength(cards), 1)], shoe)
        value = 0
        for card, chance, rest in draws(shoe):
            drawn = plus(cards, card)
            if move is Move.DOUBLE:
                value += chance * self.settle([(total(drawn), 2)], rest)
            else:
                value += chance * self.unsplit(drawn, self.best(drawn))
        return value

    def best(self, cards):
        """For a hand that has drawn or was split."""
        rules = self.rules
        if total(cards) >= 21 or len(cards) in (rules.max_cards, rules.charlie):
            return Move.STAND
        moves = [Move.STAND, Move.HIT]
        allowed = rules.double_after_split and (rules.double_with_ace or 1 not in cards)
        if len(cards) == 2 and allowed and rules.doubles_on(sum(cards)):
            moves.append(Move.DOUBLE)
        return max(moves, key=lambda move: self.unsplit(cards, move))

    def next_hand(self, pair, shoe, done, hands, limit):
        if len(done) == hands:
            return self.settle(done, shoe)

        def end(cards, stake, shoe):
            return self.next_hand(pair, shoe, plus(done, (self.strength(cards), stake)), hands, limit)

        def play(cards, shoe):
            move = self.best(cards) if pair != 1 or self.rules.hit_split_aces else Move.STAND
            if move is Move.STAND:
                return end(cards, 1, shoe)
            if move is Move.DOUBLE:
                return sum(chance * end((*cards, card), 2, rest) for card, chance, rest in draws(shoe))
            return sum(chance * play(plus(cards, card), rest) for card, chance, rest in draws(shoe))

        value = 0
        for card, chance, rest in draws(shoe):
            if card == pair and hands < limit:
                value += chance * self.next_hand(pair, rest, done, hands + 1, limit)
            else:
                value += chance * play(plus((pair,), card), rest)
        return value
