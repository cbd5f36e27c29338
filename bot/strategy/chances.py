"""The chance that a full shoe begins with certain cards in a given order.

Every order is equally likely. A set of cards is a row that counts the cards of each point value. A row with
more of a value than the shoe holds has a chance of zero.
"""

import numpy as np

from bot.strategy.draws import Floats, Ints
from bot.strategy.hands import PER_DECK

# This is more cards than a hand and the dealer's hold, yet far enough below a deck to leave room for a run.
_MOST_CARDS = 40
# Columns of `_with_size` that take few distinct values together, so that their product tabulates well.
_GROUPS = ([0, 10], [1, 2], [3, 4, 5, 6, 7, 8, 9])


class Chances:
    """The chances of drawing given cards from a full shoe, for many hands at once."""

    def __init__(self, decks: int) -> None:
        self._shoe = decks * np.array(list(PER_DECK.values()))
        # The rows are a falling factorial for each point value, then the reciprocal of the whole shoe's.
        self._factors = _falling(_with_size(self._shoe), _MOST_CARDS)
        self._factors[-1] **= -1

    def of(self, cards: Ints) -> Floats:
        chances: Floats = self._factors[np.arange(len(self._factors)), _with_size(cards)].prod(axis=-1)
        return chances

    def of_both(self, cards: Ints, more: Ints) -> Floats:
        """The chance of each row of `cards` together with each row of `more`.

        The result equals `of(cards[:, None] + more)`, but is built from three small tables.
        """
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
        """The chance of each point value coming next, once `cards` have been drawn."""
        left = (self._shoe - cards).clip(min=0)
        chances: Floats = left / left.sum(axis=-1, keepdims=True)
        return chances

    def of_runs(self, point: int, longest: int) -> Floats:
        """The chance that the next cards are a run of the one value `point`.

        The axes are the cards of that value already drawn, all cards already drawn, and the run's length from
        1 to `longest`.
        """
        gone = np.arange(_MOST_CARDS)
        ways = _falling(self._shoe[point - 1] - gone, longest)[:, None]
        return (ways / _falling(self._shoe.sum() - gone, longest))[..., 1:]


def _falling(counts: Ints, longest: int) -> Floats:
    """The falling factorials of each count n: 1, n, n(n-1) and so on."""
    products = np.ones((len(counts), longest + 1))
    products[:, 1:] = (counts[:, None] - np.arange(longest, dtype=np.float64)).clip(min=0).cumprod(axis=1)
    return products


def _with_size(cards: Ints) -> Ints:
    return np.concatenate([cards, cards.sum(axis=-1, keepdims=True)], axis=-1)
