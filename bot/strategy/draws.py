"""Every hand as a row of arrays, and the ways from one hand to another by drawing.

Wherever an axis runs over card points or up cards, the ace comes first.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.blackjack.cards import total_of_points
from bot.strategy.hands import ALL_POINTS, Points, hand_rows

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Bools: TypeAlias = NDArray[np.bool_]


def row_of(points: Points) -> int:
    return hand_rows()[tuple(sorted(points))]


COUNTS: Ints = np.array([[hand.count(point) for point in ALL_POINTS] for hand in hand_rows()])
SIZES: Ints = COUNTS.sum(axis=1)
TOTALS: Ints = np.array([total_of_points(hand).points for hand in hand_rows()])
SOFT: Bools = COUNTS @ np.array(ALL_POINTS) != TOTALS
BLACKJACK: Bools = (SIZES == 2) & (TOTALS == 21)
ONE_CARD: Ints = np.eye(len(ALL_POINTS), dtype=np.int64)
BY_SIZE: list[Ints] = [np.flatnonzero(size == SIZES) for size in np.unique(SIZES)]


def _neighbours() -> tuple[Ints, Ints]:
    rows = hand_rows()
    before, after = np.full((2, len(ALL_POINTS), len(rows)), len(rows))
    for hand, row in rows.items():
        for place, point in enumerate(hand):
            if shorter := hand[:place] + hand[place + 1 :]:
                before[point - 1, row], after[point - 1, rows[shorter]] = rows[shorter], row
    return before, after


# Indexed by point value and hand, these give the row of the hand with one such card less, or one more. Where
# there is no such hand, they give the row that `padded` adds.
BEFORE, AFTER = _neighbours()


def blank() -> Floats:
    """An array with a zero for each hand and up card."""
    return np.zeros(COUNTS.shape)


def padded(amounts: Floats) -> Floats:
    """`amounts` with a last row of zeros added, which stands for a bust or for no hand at all."""
    return np.vstack([amounts, np.zeros(len(ALL_POINTS))])


def draw_on(hit: Floats, hits: Bools) -> Floats:
    """Counts the orders of cards that end in standing on each hand.

    Drawing starts from the hands in `hit`, and goes on from every hand for which `hits` is true.
    """
    stood, drawing = blank(), padded(hit)
    for rows in BY_SIZE[1:]:
        reached = drawing.take(BEFORE[:, rows], axis=0).sum(axis=0)
        drawing[rows] += reached * hits[rows]
        stood[rows] = reached * ~hits[rows]
    return stood


def draw_once(hit: Floats) -> Floats:
    """Counts the ways to reach each hand by drawing one more card to the hands in `hit`."""
    reached = padded(blank())
    for row in np.unique(hit.nonzero()[0]):
        reached[AFTER[:, row]] += hit[row]
    return reached[:-1]
