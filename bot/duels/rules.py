"""Who wins a duel, and which hand decided it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import zip_longest
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.tournaments.rules.heat import MIN_BET

HANDS = 10
SECONDS = 48 * 3600
"""The time to accept, and then the time to play."""


class Ending(StrEnum):
    """How a duel ended. Its value names the message that says so."""

    DECLINED = auto()
    LAPSED = auto()
    WITHDRAWN = auto()
    CALLED_OFF = "called-off"
    UNPLAYED = auto()
    """Neither player finished in time."""
    TIED = auto()
    WON = auto()
    WALKOVER = auto()
    """Only the winner finished in time."""
    FORFEIT = auto()


WITH_WINNER = (Ending.WON, Ending.WALKOVER, Ending.FORFEIT)
WITH_RESULT = (*WITH_WINNER, Ending.TIED)


class Run(NamedTuple):
    """How far one player has got."""

    stack: Cents
    played: int
    banned: bool = False

    @property
    def is_finished(self) -> bool:
        return self.played >= HANDS or self.stack < MIN_BET


def decide(first: Run, second: Run, *, time_is_up: bool) -> tuple[Ending, int | None] | None:
    """The ending, and the winner's index if there is one. It is None while the duel goes on."""
    if first.banned or second.banned:
        return (
            (Ending.CALLED_OFF, None)
            if first.banned == second.banned
            else (Ending.FORFEIT, int(first.banned))
        )
    if first.is_finished and second.is_finished:
        return (
            (Ending.TIED, None)
            if first.stack == second.stack
            else (Ending.WON, int(second.stack > first.stack))
        )
    if not time_is_up:
        return None
    if first.is_finished or second.is_finished:
        return Ending.WALKOVER, int(second.is_finished)
    return Ending.UNPLAYED, None


def deciding_hand(winners_nets: Sequence[Cents], losers_nets: Sequence[Cents]) -> int:
    """The index of the hand in which the winner gained most on the loser. Of equal ones, it is the latest."""
    pairs = enumerate(zip_longest(winners_nets, losers_nets, fillvalue=0))
    return max((won - lost, index) for index, (won, lost) in pairs)[1]
