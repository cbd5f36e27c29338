"""What a player who stands can expect against the dealer's hand.

Every amount here is multiplied by the chance of the player's cards and the up card. So amounts can simply be
added up over draws, and nothing is divided until a value is reported.
"""

from typing import NamedTuple

import numpy as np

from bot.blackjack.rules import Rules
from bot.strategy.chances import Chances
from bot.strategy.draws import (
    BLACKJACK,
    COUNTS,
    ONE_CARD,
    SIZES,
    SOFT,
    TOTALS,
    Bools,
    Floats,
    Ints,
    blank,
    draw_on,
    row_of,
)
from bot.strategy.hands import ALL_POINTS, HOLE_FOR_BLACKJACK

# How many rivals are summed at a time. For more, BLAS starts threads, which cost more than they save.
_PART = 32


class _Showdown(NamedTuple):
    """The player's hands of one total, and their rivals: the dealer's hands that beat or equal that total.

    Subtracting the rivals from a certain win skips the dealer's busts and lower totals, which are most of the
    work.
    """

    hands: Ints
    rivals: Ints
    chances: Floats
    """The chance of drawing a rival and a hand together, indexed by rival and hand."""
    taken: Floats
    """The number of orders in which a rival can be drawn, times what it takes off a win's return.

    The array is indexed by rival and up card.
    """


class Dealer:
    """The odds of the dealer's hand.

    In its methods, `cards` are all that the player drew, and the result's last axis is the up card.
    """

    def __init__(self, rules: Rules) -> None:
        self._peeks = rules.dealer_peeks
        self._charlies: Bools = np.equal(SIZES, rules.charlie or 0)
        self._chances = Chances(rules.decks)
        orders = _dealer_orders(rules)
        strengths = TOTALS + BLACKJACK
        self._showdowns = []
        for total in range(16, 22):
            hands = np.flatnonzero(TOTALS.clip(min=16) == total)
            rivals = np.flatnonzero(orders.any(axis=1) & (strengths >= total))
            taken = orders[rivals] * np.where(strengths[rivals] == total, 1, 2)[:, None]
            chances = self._chances.of_both(COUNTS[rivals], COUNTS[hands])
            self._showdowns.append(_Showdown(hands, rivals, chances, taken))

    def dealt(self, cards: Ints) -> Floats:
        """The chance of those cards and the up card."""
        return self._chances.of(cards)[..., None] * self._chances.of_next(cards)

    def blackjack(self, cards: Ints) -> Floats:
        """The chance of those cards, the up card and a dealer blackjack."""
        shows = [up in HOLE_FOR_BLACKJACK for up in ALL_POINTS]
        return self._chances.of(cards + COUNTS[BLACKJACK][0])[..., None] * shows

    def played(self, cards: Ints) -> Floats:
        """The chance of those cards and the up card in a round that no peek ends."""
        return self.dealt(cards) - self.blackjack(cards) * self._peeks

    def returns(self) -> Floats:
        """What a stake of 1 on each hand brings back on standing: 2 for a win and 1 for a push."""
        returns = 2 * self.dealt(COUNTS)
        for showdown in self._showdowns:
            parts = [slice(start, start + _PART) for start in range(0, len(showdown.rivals), _PART)]
            returns[showdown.hands] -= sum(showdown.chances[part].T @ showdown.taken[part] for part in parts)
        returns[self._charlies] = self._charlie_returns(COUNTS[self._charlies])
        return returns

    def returns_beside(self, wanted: Bools, point: int, most: int) -> Floats:
        """The wanted hands' `returns` when 1 to `most` more cards worth `point` are out of the shoe.

        Cards taken out first are as likely as the same cards coming last. That chance depends only on how
        many cards went before, and how many of that value, so rivals alike in both are summed once.
        """
        held, runs = COUNTS[:, point - 1], self._chances.of_runs(point, most)
        kinds = held * len(COUNTS) + SIZES
        returns = 2 * self.dealt(beside(COUNTS[wanted], point, most))
        for showdown in self._showdowns:
            columns = np.flatnonzero(wanted[showdown.hands])
            hands = showdown.hands[columns]
            chances = showdown.chances.take(columns, axis=1, mode="clip")  # Faster than checking bounds.
            alike = _alike(kinds[showdown.rivals])
            sums = np.array([chances[places].T @ showdown.taken[places] for places in alike])
            rivals = showdown.rivals[[places[0] for places in alike]]
            last = runs[held[hands, None] + held[rivals], SIZES[hands, None] + SIZES[rivals]]
            returns[np.flatnonzero(wanted).searchsorted(hands)] -= last.mT @ sums.swapaxes(0, 1)
        charlies = beside(COUNTS[wanted & self._charlies], point, most)
        returns[self._charlies[wanted]] = self._charlie_returns(charlies)
        return returns

    def _charlie_returns(self, cards: Ints) -> Floats:
        """What a stake of 1 on a Charlie brings back. A Charlie wins against everything but a blackjack."""
        return 2 * (self.dealt(cards) - self.blackjack(cards))


def beside(cards: Ints, point: int, most: int) -> Ints:
    """Each row of `cards` with 1 to `most` more cards of the value `point` added."""
    more: Ints = np.outer(np.arange(1, most + 1), ONE_CARD[point - 1])
    return cards[:, None] + more


def _dealer_orders(rules: Rules) -> Floats:
    """In how many orders the dealer comes to stand on each hand, from each up card."""
    starts = blank()
    for up in ALL_POINTS:
        starts[row_of((up,)), up - 1] = 1
    hits = (TOTALS < 17) | ((TOTALS == 17) & SOFT & rules.dealer_hits_soft_17)
    return draw_on(starts, hits[:, None])


def _alike(keys: Ints) -> list[Ints]:
    """The indices of `keys`, in one group for each distinct key."""
    places = keys.argsort(kind="stable")
    return np.split(places, np.flatnonzero(np.diff(keys[places])) + 1)
