"""Sharing out a tournament's pool."""

from collections.abc import Sequence

from bot.blackjack.chips import CHIP, Cents


def percentages(entrants: int) -> tuple[int, ...]:
    """The percentage of the pool that each paid place gets, from first place down."""
    return (100,) if entrants < 5 else (70, 30) if entrants < 10 else (50, 30, 20)


def prizes(pool: Cents, entrants: int, places: Sequence[Sequence[int]]) -> dict[int, Cents]:
    """Each account's prize.

    The prizes add up to the pool. `places` holds the accounts that may have a prize, from first to last, in
    groups that are tied.
    """
    shares = [_whole(pool * percent // 100) for percent in percentages(entrants)]
    won: dict[int, Cents] = {}
    for tied in places:
        won |= dict.fromkeys(tied, _whole(sum(shares[len(won) : len(won) + len(tied)]) // len(tied)))
    first = places[0]
    extra = _whole((pool - sum(won.values())) // len(first))
    for account in first:
        won[account] += extra
    won[first[0]] += pool - sum(won.values())
    return won


def _whole(cents: Cents) -> Cents:
    return cents // CHIP * CHIP
