"""An amount that a user asked for, before it is worked out from their balance."""

from fractions import Fraction
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents

MAX_CHIPS = 10**12


class Amount(NamedTuple):
    """A number of chips or a share of the balance. With neither, it means the least that is allowed."""

    chips: Cents | None = None
    share: Fraction | None = None

    def resolve(self, balance: Cents, least: Cents, most: Cents) -> Cents:
        """The amount in chips. A share is rounded down to whole chips, and capped at `most`."""
        if self.share is not None:
            return min(int(balance * self.share) // CHIP * CHIP, most)
        return least if self.chips is None else self.chips
