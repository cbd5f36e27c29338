import random
from collections import Counter
from itertools import permutations

import pytest

from bot.blackjack.cards import DECK
from bot.blackjack.shoe import fair_shuffle, shuffler


def swap_with_any(cards, chance=random.Random(1)):  # noqa: B008
    """The classic mistake."""
    cards = list(cards)
    for place in range(len(cards)):
        other = chance.randrange(len(cards))
        cards[place], cards[other] = cards[other], cards[place]
    return tuple(cards)


def excess(counts, cells, freedom):
    """How many standard deviations chi-squared lies above its mean."""
    expected = counts.total() / len(cells)
    chi_squared = sum((counts[cell] - expected) ** 2 for cell in cells) / expected
    return (chi_squared - freedom) / (2 * freedom) ** 0.5


def orders_of_five(shuffle):
    return excess(Counter(shuffle(DECK[:5]) for _ in range(24_000)), list(permutations(DECK[:5])), 119)


def places_in_a_deck(shuffle):
    counts = Counter(cell for _ in range(4000) for cell in enumerate(shuffle(DECK)))
    return excess(counts, [(place, card) for place in range(52) for card in DECK], 51 * 52)


@pytest.mark.parametrize("measure", [orders_of_five, places_in_a_deck])
def test_the_shuffle_is_uniform_and_a_biased_one_is_not(measure):
    # The real one cannot be seeded; by chance it fails this less than once in a billion runs.
    assert measure(fair_shuffle) < 9
    assert measure(shuffler(random.Random(1))) < 4
    assert measure(swap_with_any) > 9


def test_the_shuffle_does_not_follow_pythons_own_generator():
    orders = set()
    for _ in range(2):
        random.seed(1)
        orders.add(fair_shuffle(DECK))
    assert len(orders) == 2
