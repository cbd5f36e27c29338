"""The hint and the drill."""

from bot.blackjack.cards import POINTS, total
from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.blackjack.rules import Rules
from bot.store.admin.rule_sets import RuleSet
from bot.strategy.coach import Spot, Verdict, bust_chance, by_chart, options, stake_for, ten_chance
from bot.strategy.odds import Odds
from bot.ui import control_ids
from bot.ui.card_emojis import Draw
from bot.ui.controls import Screen, panel
from bot.ui.screens.hands import cards_words
from bot.ui.screens.tables.buttons import move_button, play_moves
from bot.ui.text.language import Language, chips

DRILL_BET = 10_000


def hint_screen(say: Language, draw: Draw, rules: Rules, odds: Odds, spot: Spot) -> Screen:
    values = options(rules, odds, spot)
    best, value = next(iter(values.items()))
    chance = ten_chance(rules, spot) if best in INSURANCE_MOVES else bust_chance(rules, spot)
    why = say(f"hint-why-{_reason(rules, spot, best, value)}", chance=say.percent(chance))
    lines = [_spot_words(say, draw, spot), "", why, ""]
    if (usual := by_chart(rules, odds, spot)) and best not in usual:
        lines.insert(-1, say("hint-exception", move=say(f"move-{min(usual)}")))
    lines.append(
        say(
            "hint-figures" if value >= 0 or best in INSURANCE_MOVES else "hint-figures-losing",
            chips=chips(spot.bet),
        )
    )
    for move, each in values.items():
        stake = stake_for(rules, spot, move) or 0
        less = move is Move.DOUBLE and stake < spot.bet
        name = say("hint-for-less", chips=chips(stake)) if less else say(f"move-{move}")
        gain = round(each * spot.bet)
        key = "hint-gains" if gain > 0 else "hint-loses" if gain < 0 else "hint-even"
        lines.append(f"- {say(key, move=f'**{name}**' if move is best else name, chips=chips(abs(gain)))}")
    lines += [f"- {say('hint-unaffordable', move=say(f'move-{m}'))}" for m in spot.moves if m not in values]
    return Screen(
        embed=panel(say("hint-title", move=say(f"move-{best}")), "\n".join(lines), say("hint-footer"))
    )


def _reason(rules: Rules, spot: Spot, best: Move, value: float) -> str:
    """Which sentence says why this move is the best."""
    safe = bust_chance(rules, spot) == 0
    match best:
        case Move.HIT if len(spot.cards) + 1 == rules.charlie:
            return "hit-charlie"
        case Move.HIT:
            return "hit-safe" if safe else "hit"
        case Move.STAND if safe or Move.HIT not in spot.moves:
            return "stand-good"
        case Move.STAND if total(spot.cards).points < 17 and 2 <= POINTS[spot.up] <= 6:
            return "stand-weak-dealer"
        case Move.SPLIT:
            return "split" if value > 0 else "split-to-save"
    return best.value


def drill_screen(
    say: Language, draw: Draw, rule_set: RuleSet, spot: Spot, score: tuple[int, int], last: str
) -> Screen:
    """A hand to practise.

    `score` is right answers and hands so far; `last` is the verdict on the one before.
    """
    embed = panel(
        say("practice-title", rules=say.rule_set(rule_set.name)),
        last or say("practice-intro"),
        say("practice-score", right=score[0], count=score[1]) if score[1] else None,
    )
    embed.add_field(name=say("practice-question"), value=_spot_words(say, draw, spot))
    cards = "".join((spot.up, *spot.cards))
    row = [
        move_button(
            say,
            move,
            control_ids.DRILL(move, cards, *score, rule_set.name),
            enabled=move in spot.moves,
        )
        for move in play_moves(rule_set.rules)
    ]
    return Screen(embed=embed, rows=[row])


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
