"""The odds that the solver produces. This module is plain Python, so that reading odds never loads numpy."""

import json
import math
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Self

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.hands import ALL_POINTS, hand_rows, two_card_hands

# Raise this with any change to the layout or to the values, so that stored odds are solved anew.
VERSION = 1

MOST_HANDS = 4
SURRENDER_VALUE = -0.5

# These rule keys do not change the odds: best play from a full shoe never insures, never doubles for less and
# never splits tens.
_IDLE_KEYS = {
    "penetration",
    "cards_face_down",
    "insurance",
    "insure_blackjack",
    "double_for_less",
    "split_by",
}
_NUMBER = struct.Struct("<d")


def odds_key(rules: Rules) -> str:
    """The name of a rule set's odds in a cache. Rule sets with the same key have the same odds."""
    unused = set() if rules.charlie else {"charlie"}  # so that odds which were saved without it still serve
    keys = json.dumps(rules.model_dump(exclude=_IDLE_KEYS | unused), sort_keys=True, separators=(",", ":"))
    return f"{VERSION}:{keys}"


@cache
def _table_rows() -> Mapping[Move, int]:
    """How many rows each move's table has, in stored order. A row has one value for each up card."""
    return {
        Move.STAND: len(hand_rows()),
        Move.HIT: len(hand_rows()),
        Move.DOUBLE: len(ALL_POINTS) + len(two_card_hands()),
        Move.SPLIT: MOST_HANDS * len(ALL_POINTS),
    }


@cache
def _first_row(move: Move) -> int:
    rows = _table_rows()
    return sum(list(rows.values())[: list(rows).index(move)])


@dataclass(frozen=True, slots=True)
class Odds:
    """The value of every move under one rule set, as the player's expected gain per unit of the first bet."""

    _blob: bytes = field(repr=False)

    def __post_init__(self) -> None:
        if len(self._blob) != _NUMBER.size * (1 + sum(_table_rows().values()) * len(ALL_POINTS)):
            raise ValueError("not odds of this version")

    @classmethod
    def from_tables(cls, ev: float, tables: Mapping[Move, Sequence[Sequence[float]]]) -> Self:
        """Packs a round's expected gain and each move's table of values into `Odds`.

        Rows follow `hand_rows`, but the split table's go by hands held and then by pair. NaN marks an
        impossible hand.
        """
        numbers = [
            value for move, rows in _table_rows().items() for row in tables[move][:rows] for value in row
        ]
        return cls(struct.pack(f"<{1 + len(numbers)}d", ev, *numbers))

    def to_bytes(self) -> bytes:
        return self._blob

    @property
    def ev(self) -> float:
        """The expected gain of a round under best play."""
        return self._number(0)

    def value(self, points: Sequence[int], up: int, move: Move, hands: int = 1) -> float:
        """What a move is worth, legal or not, at a seat that holds `hands` hands. An ace is 1.

        Raises KeyError for cards that are bust or that a full shoe cannot hold, and for a move that
        no rules allow on them.
        """
        hand = tuple(sorted(points))
        row = hand_rows()[hand]
        if len(hand) < 2 or up not in ALL_POINTS or math.isnan(self._cell(Move.STAND, row, up)):
            raise KeyError((hand, up))
        match move, hand:
            case (Move.STAND | Move.HIT, _) | (Move.DOUBLE, (_, _)):
                return self._cell(move, row, up)
            case Move.SPLIT, (first, second) if first == second and 1 <= hands <= MOST_HANDS:
                return self._cell(move, (hands - 1) * len(ALL_POINTS) + first - 1, up)
            case Move.SURRENDER, _:
                return SURRENDER_VALUE
        raise KeyError((hand, move))

    def _cell(self, move: Move, row: int, up: int) -> float:
        return self._number((_first_row(move) + row) * len(ALL_POINTS) + up)

    def _number(self, place: int) -> float:
        number: float = _NUMBER.unpack_from(self._blob, place * _NUMBER.size)[0]
        return number
