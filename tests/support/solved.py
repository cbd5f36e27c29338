"""Odds that several tests share, each solved once."""

from functools import cache

from bot.blackjack.cards import POINTS, parse_cards
from bot.strategy.solver import solve

solved = cache(solve)


def points(text):
    """From ranks such as `A 7 T`."""
    return tuple(POINTS[card] for card in parse_cards(" ".join(f"{rank}s" for rank in text.split())))
