"""Drawing entrants into tables, and their places at the end."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import SEATS
from bot.tournaments.rules.heat import Out, Tier, tier_of

MIN_ENTRANTS = 2
MAX_ENTRANTS = 200


class Finish(NamedTuple):
    """How far an entrant has got, and how they stand at their last table."""

    account: int
    stage: int = 0
    played: bool = False
    """Whether the entrant has played in any stage."""
    through: bool = False
    rank: int = 0
    """The entrant's rank at the final table, or 0 if they did not reach it."""
    out_in: int = 0
    stack: Cents = 0
    """The entrant's stack. For an entrant who is out, it is the stack before the hand that put them out."""
    out: Out | None = None
    banned: bool = False
    tied_stack: Cents = 0
    """The stack with which they began a play-off at their last table."""

    @property
    def tier(self) -> Tier:
        return tier_of(played=self.played, out=self.out, banned=self.banned)

    @property
    def score(self) -> tuple[int, ...]:
        """The key by which the entrant is ranked in the whole tournament. Higher is better."""
        # A play-off settles only who goes through, so its hands cost nobody a place.
        out_in, stack = (0, self.tied_stack) if self.tied_stack else (self.out_in, self.stack)
        at_table = (-self.rank,) if self.rank else (self.through, not out_in, out_in, stack)
        return (self.tier, self.stage, *at_table)


def draw(accounts: Sequence[int], chance: Random) -> list[list[int]]:
    """Draws the accounts at random into the fewest tables that seat everyone, as evenly as possible."""
    drawn, count = chance.sample(accounts, len(accounts)), -(-len(accounts) // SEATS)
    return [drawn[table::count] for table in range(count)]


def seats_from_each(tables: int) -> int:
    """How many players go through from each table of a stage. At the final it is 1, for the winner."""
    return max(1, SEATS // tables) if tables > 1 else 1


def places(finishes: Iterable[Finish]) -> list[list[Finish]]:
    """Everyone from first to last, in groups that are tied."""
    ordered = sorted(finishes, key=lambda each: each.score, reverse=True)
    return [list(tied) for _, tied in groupby(ordered, lambda each: each.score)]


def prize_winners(ordered: Sequence[Sequence[Finish]]) -> list[list[int]]:
    """The accounts that may have a prize, in the groups that `places` gave.

    They are those who played and stayed or, if nobody did, those who played and were not banned.
    """
    best = ordered[0][0].tier
    groups = (tied for tied in ordered if tied[0].tier is best and best >= Tier.GONE)
    return [[each.account for each in tied] for tied in groups]
