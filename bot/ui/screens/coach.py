"""The hint and the drill."""

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.deprecation import keep_released_names
from bot.store.admin.rule_sets import RuleSet
from bot.strategy.coach import Spot, Verdict, bust_chance, options, stake_for, ten_chance
from bot.strategy.odds import Odds
from bot.ui import control_ids
from bot.ui.card_emojis import Draw
from bot.ui.controls import Screen, panel
from bot.ui.screens.hands import cards_words
from bot.ui.screens.table_buttons import move_button, play_moves
from bot.ui.text.language import Language, chips

DRILL_BET = 10_000


def hint_screen(say: Language, draw: Draw, rules: Rules, odds: Odds, spot: Spot) -> Screen:
    values = options(rules, odds, spot)
    lines = [_spot_words(say, draw, spot), ""]
    for place, (move, value) in enumerate(values.items()):
        stake = stake_for(rules, spot, move) or 0
        name = (
            say("hint-for-less", chips=chips(stake))
            if move is Move.DOUBLE and stake < spot.bet
            else say(f"move-{move}")
        )
        lines.append(f"{'▫️' if place else '✅'} {name} · **{say.signed(value * spot.bet)}**")
    lines += [f"🚫 {say('hint-unaffordable', move=say(f'move-{m}'))}" for m in spot.moves if m not in values]
    if Move.DECLINE in spot.moves:
        lines += ["", say("hint-insurance", chance=say.percent(ten_chance(rules, spot), 1))]
    elif Move.HIT in spot.moves:
        lines += ["", say("hint-bust", chance=say.percent(bust_chance(rules, spot)))]
    title = say("hint-title", move=say(f"move-{next(iter(values))}"))
    return Screen(embed=panel(title, "\n".join(lines), say("hint-footer", chips=chips(spot.bet))))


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
        "practice-wrong" if verdict.cost else "practice-right",
        move=say(f"move-{move}"),
        best=say(f"move-{verdict.best}"),
        chips=chips(max(verdict.cost * DRILL_BET, 1)),
        bet=chips(DRILL_BET),
    )
    return f"{words}\n{_spot_words(say, draw, spot)}"


def _spot_words(say: Language, draw: Draw, spot: Spot) -> str:
    return say("coach-spot", hand=cards_words(say, draw, spot.cards), up=draw([spot.up]))


keep_released_names(__name__)
