"""How the blackjacks that were dealt compare with those of a fair shoe."""

import math
from typing import NamedTuple

_ENOUGH_EXPECTED = 10
_NEGLIGIBLE = 1e-9


def blackjack_chance(decks: int) -> float:
    """The chance that two cards from a full shoe are a blackjack."""
    cards = 52 * decks
    return 2 * (4 * decks) * (16 * decks) / (cards * (cards - 1))


class Tally(NamedTuple):
    """A count of hands, the blackjacks among them, and how many blackjacks a fair shoe gives on average."""

    hands: int = 0
    seen: int = 0
    expected: float = 0

    @property
    def is_small(self) -> bool:
        return self.expected < _ENOUGH_EXPECTED

    def gap_chance(self) -> float:
        """How often luck alone gives a gap this large between the blackjacks seen and expected, either way.

        The figure is twice the binomial distribution's tail.
        """
        hands, seen, expected = self
        if not hands:
            return 1
        chance, step = expected / hands, 1 if seen > expected else -1
        ways = math.lgamma(hands + 1) - math.lgamma(seen + 1) - math.lgamma(hands - seen + 1)
        term, tail = math.exp(ways + seen * math.log(chance) + (hands - seen) * math.log1p(-chance)), 0.0
        while term > tail * _NEGLIGIBLE:
            tail += term
            more = (hands - seen) / (seen + 1) if step > 0 else seen / (hands - seen + 1)
            term *= more * (chance / (1 - chance)) ** step
            seen += step
        return min(2 * tail, 1)
