"""An amount that a user asked for, before it is set against a balance."""

from fractions import Fraction
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents

MAX_CHIPS = 10**12


class Amount(NamedTuple):
    """So many chips, a share of the balance or, with neither, the least allowed."""

    chips: Cents | None = None
    share: Fraction | None = None

    def resolve(self, balance: Cents, least: Cents, most: Cents) -> Cents:
        """The chips that it comes to. A share rounds down to whole chips, and stops at `most`."""
        if self.share is not None:
            return min(int(balance * self.share) // CHIP * CHIP, most)
        return least if self.chips is None else self.chips
