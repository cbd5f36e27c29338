"""Cards in their two-letter notation, such as `Th`, and what they add up to."""

import re
from collections.abc import Iterable
from enum import auto
from functools import lru_cache
from typing import NamedTuple, NewType

from bot.blackjack.refusal import Reason, Refusal

Card = NewType("Card", str)
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "shdc"
DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)

ACE = 1
TEN = 10
POINTS = {card: min(RANKS.index(card[0]) + 1, TEN) for card in DECK}


class BadCard(Reason):
    """Why text is not a card."""

    NOT_A_CARD = auto()


class Total(NamedTuple):
    """What a hand adds up to. It is soft while an ace counts 11."""

    points: int
    soft: bool


def rank(card: Card) -> str:
    return card[0]


def total(cards: Iterable[Card]) -> Total:
    return _total(tuple(cards))


@lru_cache(maxsize=256)  # a click asks many times about the same few hands
def _total(cards: Cards) -> Total:
    return total_of_points([POINTS[card] for card in cards])


def total_of_points(points: Iterable[int]) -> Total:
    """The total of cards given as points. One ace counts 11 unless that busts the hand."""
    values = list(points)
    hard = sum(values)
    soft = ACE in values and hard <= 11
    return Total(hard + 10 if soft else hard, soft)


def parse_card(text: str) -> Card:
    word = text.strip().replace("10", "T")
    card = Card(word[:1].upper() + word[1:].lower())
    if card not in POINTS:
        raise Refusal(BadCard.NOT_A_CARD, text=text)
    return card


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in re.findall(r"[^\s,;]+", text))
