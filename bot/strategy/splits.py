"""The value of splitting a pair, where each hand is played as the same cards would be without a split.

With the play fixed, what the other hands draw does not change a hand's expected gain. Only knowing whether
their second cards matched the pair changes it. "Did not match" is "any card" less "matched", so a split's
value is a signed sum of one hand's gains with more of the pair's cards out of the shoe.
"""

from math import comb

import numpy as np

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.dealer import Dealer, beside
from bot.strategy.draws import COUNTS, Floats, blank, draw_on, draw_once, row_of
from bot.strategy.hands import ALL_POINTS, may_resplit, opening_moves
from bot.strategy.odds import MOST_HANDS
from bot.strategy.unsplit import Unsplit

# What a split hand's second card is: of the pair's kind or another.
_PAIRED, _UNPAIRED = 0, 1


def split_values(rules: Rules, dealer: Dealer, unsplit: Unsplit, pair: int) -> Floats:
    """The value of splitting `pair`, indexed by how many hands the seat holds (from 1) and by up card."""
    most = rules.max_hands if may_resplit(rules, pair) else 2
    depth = 2 * (most - 2) + 1
    gains = _gains(rules, dealer, unsplit, pair, depth)
    played = dealer.played(COUNTS[row_of((pair, pair))])
    always = {
        limit: np.tensordot(_terms(limit, depth), gains, axes=2) / played for limit in range(2, most + 1)
    }
    return np.array([np.maximum(always[2], always[max(2, most - others)]) for others in range(MOST_HANDS)])


def _terms(limit: int, depth: int) -> Floats:
    """How often each of `_gains` counts, for a player who resplits while holding under `limit` hands."""
    terms = np.zeros((2, depth))

    def count(kind: int, hands: int, paired: int, unpaired: int) -> None:
        for more in range(unpaired + 1):
            terms[kind, paired + more] += hands * (-1) ** more * comb(unpaired, more)

    def deal(hands: int, unpaired: int) -> None:
        if unpaired < hands < limit:
            deal(hands + 1, unpaired)
            deal(hands, unpaired + 1)
            return
        count(_UNPAIRED, unpaired, hands - 2, unpaired - 1)
        if unpaired < hands:  # At the limit, the hands still waiting keep whatever card they get.
            for kind in (_PAIRED, _UNPAIRED):
                count(kind, hands - unpaired, hands - 2, unpaired)

    deal(hands=2, unpaired=0)
    return terms


def _gains(rules: Rules, dealer: Dealer, unsplit: Unsplit, pair: int, depth: int) -> Floats:
    """One split hand's gain times its chance.

    The axes are whether its second card matches the pair, how many more of the pair's cards are out of the
    shoe, and the up card.
    """
    kinds = ([pair], [point for point in ALL_POINTS if point != pair])
    stakes, ends = np.stack([_play(rules, unsplit, pair, seconds) for seconds in kinds], axis=1)
    starts, stands = stakes.any(axis=0).any(axis=1), ends.any(axis=0).any(axis=1)
    returns = dealer.returns_beside(stands, pair, depth)
    played = dealer.played(beside(COUNTS[starts], pair, depth))
    won: Floats = np.einsum("khu,hdu->kdu", ends[:, stands], returns)
    staked: Floats = np.einsum("khu,hdu->kdu", stakes[:, starts], played)
    return won - staked


def _play(rules: Rules, unsplit: Unsplit, pair: int, seconds: list[int]) -> Floats:
    """Plays one split hand with each of the second cards in `seconds`.

    Returns the stake on each two-card hand and the stake on each hand that is stood on, both summed over the
    orders of cards that make the hand.
    """
    made = {move: blank() for move in unsplit.values}
    for second in seconds:
        row = row_of((pair, second))
        moves = opening_moves(rules, (pair, second), split=True)
        best = np.argmax([unsplit.values[move][row] for move in moves], axis=0)
        for place, move in enumerate(moves):
            made[move][row] = best == place
    stood, hit, doubled = made[Move.STAND], made[Move.HIT], 2 * made[Move.DOUBLE]
    return np.array([stood + hit + doubled, stood + draw_on(hit, unsplit.hits) + draw_once(doubled)])
