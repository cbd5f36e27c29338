"""Standing, hitting and doubling on a hand that was not split."""

from typing import NamedTuple

import numpy as np

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.dealer import Dealer
from bot.strategy.draws import AFTER, BLACKJACK, BY_SIZE, COUNTS, SIZES, TOTALS, Bools, Floats, blank, padded


class Unsplit(NamedTuple):
    """The values of the moves on unsplit hands, by hand and up card."""

    values: dict[Move, Floats]
    """Each move's values, with NaN where the shoe cannot hold the cards."""
    hits: Bools
    """True for each hand and up card where a hit is allowed and is better than standing."""


def play_unsplit(rules: Rules, dealer: Dealer) -> Unsplit:
    stand = padded(dealer.returns())
    may_hit = (TOTALS < 21) & ((rules.card_limit or np.inf) > SIZES)
    best, hit = stand.copy(), blank()
    for rows in reversed(BY_SIZE):
        hit[rows] = best[AFTER[:, rows]].sum(axis=0)
        best[rows] = np.maximum(stand[rows], hit[rows] * may_hit[rows, None])

    played = dealer.played(COUNTS)
    played[played == 0] = np.nan
    values = {
        Move.STAND: stand[:-1] / played - 1,
        Move.HIT: hit / played - 1,
        Move.DOUBLE: 2 * (stand[AFTER].sum(axis=0) / played - 1),
    }
    unmatched = dealer.dealt(COUNTS[BLACKJACK]) - dealer.blackjack(COUNTS[BLACKJACK])
    values[Move.STAND][BLACKJACK] = float(rules.blackjack_odds) * unmatched / played[BLACKJACK]
    return Unsplit(values, may_hit[:, None] & (hit > stand[:-1]))
