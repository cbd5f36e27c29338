"""What the coach says: a hint, and the verdict on an answer."""

from collections.abc import Sequence

from bot.blackjack.cards import POINTS, total
from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.blackjack.rules import Rules
from bot.strategy.coach import Spot, Verdict, bust_chance, by_chart, options, stake_for, ten_chance
from bot.strategy.odds import Odds
from bot.text.language import Language, chips
from bot.ui.card_emojis import Draw
from bot.ui.controls import Screen, panel
from bot.ui.screens.hands import cards_words, total_words

DRILL_BET = 10_000
_AGAINST: dict[tuple[Move | None, Move], str] = {
    (Move.DOUBLE, Move.HIT): "hit-not-double",
    (Move.DOUBLE, Move.STAND): "stand-not-double",
    **{(Move.SPLIT, best): "not-split" for best in (Move.HIT, Move.STAND, Move.DOUBLE)},
    **{(Move.SURRENDER, best): "not-surrender" for best in (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT)},
}
"""By the move made and the best move, the reason to give where the best move's own would miss the point."""


def hint_screen(
    say: Language, draw: Draw, rules: Rules, odds: Odds, spot: Spot, footer: str, above: Sequence[str] = ()
) -> Screen:
    values = options(rules, odds, spot)
    best, value = next(iter(values.items()))
    lines = [*above, _spot_words(say, draw, spot), "", why_words(say, rules, odds, spot), ""]
    if (usual := by_chart(rules, odds, spot)) and best not in usual:
        lines.insert(-1, say("hint-exception", move=say(f"move-{min(usual)}")))
    figures = "hint-figures" if value >= 0 or best in INSURANCE_MOVES else "hint-figures-losing"
    lines.append(say(figures, chips=chips(spot.bet)))
    for move, each in values.items():
        stake = stake_for(rules, spot, move) or 0
        less = move is Move.DOUBLE and stake < spot.bet
        name = say("hint-for-less", chips=chips(stake)) if less else say(f"move-{move}")
        gain = round(each * spot.bet)
        key = "hint-gains" if gain > 0 else "hint-loses" if gain < 0 else "hint-even"
        lines.append(f"- {say(key, move=f'**{name}**' if move is best else name, chips=chips(abs(gain)))}")
    lines += [f"- {say('hint-unaffordable', move=say(f'move-{m}'))}" for m in spot.moves if m not in values]
    return Screen(embed=panel(say("hint-title", move=say(f"move-{best}")), "\n".join(lines), footer))


def why_words(say: Language, rules: Rules, odds: Odds, spot: Spot, made: Move | None = None) -> str:
    """One sentence on why the best move is the best or, if another was `made`, better than that one."""
    best, value = next(iter(options(rules, odds, spot).items()))
    # Insurance is compared with one in three, so a whole percentage would not do.
    is_insurance = best in INSURANCE_MOVES
    chance = (
        say.percent(ten_chance(rules, spot), 1) if is_insurance else say.percent(bust_chance(rules, spot))
    )
    reason = _AGAINST.get((made, best)) or _reason(rules, spot, best, value)
    return say(f"hint-why-{reason}", chance=chance, total=total_words(say, total(spot.cards)))


def _reason(rules: Rules, spot: Spot, best: Move, value: float) -> str:
    """Which sentence says why this move is the best."""
    safe = bust_chance(rules, spot) == 0
    match best:
        case Move.HIT if len(spot.cards) + 1 == rules.charlie:
            return "hit-charlie-safe" if safe else "hit-charlie"
        case Move.HIT:
            return "hit-safe" if safe else "hit"
        case Move.STAND if safe or Move.HIT not in spot.moves:
            return "stand-good"
        case Move.STAND if total(spot.cards).points < 17 and 2 <= POINTS[spot.up] <= 6:
            return "stand-weak-dealer"
        case Move.SPLIT:
            return "split" if value > 0 else "split-to-save"
    return best.value


def verdict_words(say: Language, draw: Draw, spot: Spot, move: Move, verdict: Verdict) -> str:
    words = say(
        "practice-wrong" if verdict.cost else "practice-right" if verdict.best is move else "practice-tip",
        move=say(f"move-{move}"),
        best=say(f"move-{verdict.best}"),
        chips=chips(max(verdict.cost * DRILL_BET, 1)),
        bet=chips(DRILL_BET),
    )
    return f"{words}\n{_spot_words(say, draw, spot)}"


def _spot_words(say: Language, draw: Draw, spot: Spot) -> str:
    return say("coach-spot", hand=cards_words(say, draw, spot.cards), up=draw([spot.up]))
