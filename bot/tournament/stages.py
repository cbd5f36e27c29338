"""Drawing entrants into tables, and their places at the end."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.round import SEATS

MIN_ENTRANTS = 2
MAX_ENTRANTS = 200


class Finish(NamedTuple):
    """How far an entrant has got, and how they stand at their last table."""

    account: int
    stage: int = 0
    played: bool = False
    """In any stage."""
    through: bool = False
    rank: int = 0
    """At the final. Elsewhere, 0."""
    out_in: int = 0
    stack: Cents = 0
    """Of someone who is out, the stack before that hand."""

    @property
    def score(self) -> tuple[int, ...]:
        """What ranks them in the whole tournament. Higher is better."""
        at_table = (-self.rank,) if self.rank else (self.through, not self.out_in, self.out_in, self.stack)
        return (self.played, self.stage, *at_table)


def draw(accounts: Sequence[int], chance: Random) -> list[list[int]]:
    """The fewest tables that seat everyone, as even as possible."""
    drawn, count = chance.sample(accounts, len(accounts)), -(-len(accounts) // SEATS)
    return [drawn[table::count] for table in range(count)]


def seats_from_each(tables: int) -> int:
    """How many go through from each table of a stage. One wins at the last."""
    return max(1, SEATS // tables) if tables > 1 else 1


def places(finishes: Iterable[Finish]) -> list[list[Finish]]:
    """Everyone from first to last, in groups that are tied."""
    ordered = sorted(finishes, key=lambda each: each.score, reverse=True)
    return [list(tied) for _, tied in groupby(ordered, lambda each: each.score)]
