"""The shoe. Randomness is handed in, so that a round can also be played from known cards."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable
from random import Random, SystemRandom

from bot.blackjack.cards import DECK, Card, Cards
from bot.blackjack.rules import Rules

Shuffle = Callable[[Cards], Cards]


def shuffler(source: Random) -> Shuffle:
    return lambda cards: tuple(source.sample(cards, len(cards)))


fair_shuffle = shuffler(SystemRandom())


def new_shoe(rules: Rules, shuffle: Shuffle) -> Cards:
    return shuffle(DECK * rules.decks)


def needs_shuffle(rules: Rules, shoe: Cards) -> bool:
    return not cards_until_shuffle(rules, shoe)


def cards_until_shuffle(rules: Rules, shoe: Cards) -> int:
    """How many more cards must be dealt before the share that is gone reaches the penetration."""
    full = len(DECK) * rules.decks
    cut = bisect_left(range(full), rules.penetration, key=lambda dealt: dealt / full)
    return max(cut - (full - len(shoe)), 0)


def refill(rules: Rules, on_table: Iterable[Card], shuffle: Shuffle) -> Cards:
    """A shoe to replace one that ran out during a round.

    It holds the shuffled discards. If there are no discards, it is a whole new shoe.
    """
    discards = Counter(DECK * rules.decks) - Counter(on_table)
    return shuffle(tuple(discards.elements())) if discards else new_shoe(rules, shuffle)
