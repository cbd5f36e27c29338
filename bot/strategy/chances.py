"""The chance that a full shoe begins with certain cards in one given order, which is alike for all orders.

Cards are rows of counts by point. More of a point than the shoe holds simply has no chance.
"""

import numpy as np

from bot.strategy.draws import Floats, Ints
from bot.strategy.hands import PER_DECK

# More than a hand and the dealer's come to, yet short enough of a deck to leave room for a run.
_MOST_CARDS = 40
# Columns of `_with_size` that take few distinct values together, so that their product tabulates well.
_GROUPS = ([0, 10], [1, 2], [3, 4, 5, 6, 7, 8, 9])


class Chances:
    """The chances of drawing given cards from a full shoe, for many hands at once."""

    def __init__(self, decks: int) -> None:
        self._shoe = decks * np.array(list(PER_DECK.values()))
        # A falling factorial for each point, then one over that of the whole shoe.
        self._factors = _falling(_with_size(self._shoe), _MOST_CARDS)
        self._factors[-1] **= -1

    def of(self, cards: Ints) -> Floats:
        chances: Floats = self._factors[np.arange(len(self._factors)), _with_size(cards)].prod(axis=-1)
        return chances

    def of_both(self, cards: Ints, more: Ints) -> Floats:
        """`of(cards[:, None] + more)`, from three small tables."""
        cards, more = _with_size(cards), _with_size(more)
        chances = np.ones((len(cards), len(more)))
        for group in _GROUPS:
            keys = cards[:, group] @ _MOST_CARDS ** np.arange(len(group))
            _, distinct, places = np.unique(keys, return_index=True, return_inverse=True)
            table = np.ones((len(distinct), len(more)))
            for column in group:
                counts = cards[distinct, column]
                table *= self._factors[column][np.arange(counts.max() + 1)[:, None] + more[:, column]][counts]
            chances *= table[places]
        return chances

    def of_next(self, cards: Ints) -> Floats:
        """Given those cards, the chance of each point coming next."""
        left = (self._shoe - cards).clip(min=0)
        chances: Floats = left / left.sum(axis=-1, keepdims=True)
        return chances

    def of_runs(self, point: int, longest: int) -> Floats:
        """The chance that only that point comes next: by those gone, all cards gone, and run from 1."""
        gone = np.arange(_MOST_CARDS)
        ways = _falling(self._shoe[point - 1] - gone, longest)[:, None]
        return (ways / _falling(self._shoe.sum() - gone, longest))[..., 1:]


def _falling(counts: Ints, longest: int) -> Floats:
    """For each count n: 1, n, n(n-1) and so on."""
    products = np.ones((len(counts), longest + 1))
    products[:, 1:] = (counts[:, None] - np.arange(longest, dtype=np.float64)).clip(min=0).cumprod(axis=1)
    return products


def _with_size(cards: Ints) -> Ints:
    return np.concatenate([cards, cards.sum(axis=-1, keepdims=True)], axis=-1)
