"""The daily challenge: each day's rules, and the choice of its ten hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from bot.blackjack.cards import Cards, total_of_points
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.coach import Situation, by_chart, options, situation
from bot.strategy.drill import SET, cards_for, drill_spot
from bot.strategy.hands import ALL_POINTS, Points
from bot.strategy.odds import Odds

STRIP = Rules()
RULES = (
    Rules(charlie=5),
    Rules(surrender=True, dealer_hits_soft_17=True, double_after_split=False),
    Rules(dealer_peeks=False, double_after_split=False),
    Rules(charlie=6, surrender=True),
    Rules(decks=1, dealer_hits_soft_17=True, double_after_split=False),
    Rules(charlie=5, dealer_peeks=False),
    Rules(surrender=True, double_after_split=False),
    Rules(decks=1, dealer_peeks=False),
    Rules(charlie=5, surrender=True, dealer_hits_soft_17=True),
    Rules(charlie=6, double_after_split=False),
    Rules(decks=1, surrender=True, dealer_hits_soft_17=True),
    Rules(charlie=5, decks=1),
    Rules(dealer_peeks=False, dealer_hits_soft_17=True, double_after_split=False),
    Rules(charlie=6, dealer_peeks=False),
    Rules(decks=1, surrender=True, double_after_split=False),
)
"""The challenge's rule sets, which the days take in turn.

Their number is no multiple of seven, so that no weekday always has the same rules.
"""
CLEAR = 0.02
"""The least margin, in bets, by which the best move must beat the next best in a challenge's hand."""
_EASY, _MIDDLING, _TRIVIAL = 0.12, 0.05, 0.45
_KEPT_FOR_A_CELL = 8


class Question(NamedTuple):
    """One hand of a challenge."""

    cards: Cards
    """The dealer's up card, and then the hand."""
    usual: Move | None
    """The move that the Strip chart gives, if the day's rules make that move wrong. Otherwise it is None."""


class _Candidate(NamedTuple):
    margin: float
    points: Points
    usual: Move | None


Pool = dict[str, list[tuple[Situation, list[_Candidate]]]]
"""The hands that suit a rule set, by their part in a challenge and then by their cell of the chart."""


def rules_of(day: int) -> Rules:
    """The rules of the day with this ordinal."""
    return RULES[day % len(RULES)]


def pool_for(rules: Rules, odds: Odds, strip_odds: Odds) -> Pool:
    """Finds the hands that suit a challenge under these rules.

    It weighs thousands of hands, so it is a job for the helper process. The result serves every server.
    """
    pool: dict[str, dict[Situation, list[_Candidate]]] = defaultdict(lambda: defaultdict(list))
    chance = Random(0)
    charts: dict[tuple[Situation, int], tuple[set[Move], set[Move]]] = {}
    for points in _hands(rules):
        spot = drill_spot(rules, cards_for(points, chance))
        (best, most), (_, second), *_ = options(rules, odds, spot).items()
        if (key := (situation(spot), len(spot.cards))) not in charts:
            charts[key] = by_chart(rules, odds, spot), by_chart(STRIP, strip_odds, spot)
        accepted, advice = charts[key]
        # The coach accepts what the day's own chart says, so that must be the best move too.
        if (margin := most - second) < CLEAR or accepted - {best}:
            continue
        usual = min(advice) if advice and best not in advice else None
        if usual and best is next(
            iter(options(STRIP, strip_odds, drill_spot(STRIP, (spot.up, *spot.cards))))
        ):
            continue  # the chart is wrong for these very cards under any rules
        if usual or margin < _TRIVIAL:
            band = "easy" if margin >= _EASY else "middling" if margin >= _MIDDLING else "hard"
            part = "turning" if usual else "long" if len(spot.cards) > 2 else band
            pool[part][situation(spot)].append(_Candidate(margin, points, usual))
    return {
        part: [(cell, chance.sample(all_, min(len(all_), _KEPT_FOR_A_CELL))) for cell, all_ in cells.items()]
        for part, cells in pool.items()
    }


def choose(pool: Pool, chance: Random) -> list[Question]:
    """Ten hands from different cells of the chart, from easy to hard."""
    parts = ["turning"] * chance.choice((2, 3))
    parts += [part for part in ("long", "easy", "middling", "hard") for _ in range(2)]
    chosen: dict[Situation, _Candidate] = {}
    for part in parts[:SET]:
        cell, candidates = chance.choice([each for each in pool[part] if each[0] not in chosen])
        chosen[cell] = chance.choice(candidates)
    return [
        Question(cards_for(each.points, chance), each.usual)
        for each in sorted(chosen.values(), key=_ease, reverse=True)
    ]


def _ease(candidate: _Candidate) -> float:
    """How easy a hand is: the wider its best move's margin, the easier.

    The margin is capped if a player must first notice that the day's rules have changed the best move.
    """
    return min(candidate.margin, _MIDDLING) if candidate.usual else candidate.margin


def _hands(rules: Rules) -> Iterator[Points]:
    """Yields each candidate as an up card followed by a hand, with at most three cards of one value."""
    for size in {2, 3, (rules.charlie or 3) - 1}:
        for hand in combinations_with_replacement(ALL_POINTS, size):
            if total_of_points(hand).points < 21:
                yield from ((up, *hand) for up in ALL_POINTS if max(Counter((up, *hand)).values()) <= 3)
