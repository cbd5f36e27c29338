"""The daily challenge: its hands, its ending, and the row that a member shares."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from discord import ButtonStyle

from bot.blackjack.rules import Rules
from bot.learning import ids
from bot.learning.screens.drill import question_screen, squares
from bot.learning.store.challenges import Attempt, Challenge
from bot.store.rule_sets import RuleSet
from bot.strategy.drill import SET, drill_spot
from bot.text.language import Language, moment
from bot.text.literal import literal
from bot.ui.card_emojis import Draw
from bot.ui.controls import GOLD, Button, Screen, panel
from bot.ui.screens.rule_summary import variables

_TOPICS = {
    "summary-charlie": ("charlie",),
    "challenge-surrender": ("surrender",),
    "challenge-peek": ("dealer_peeks",),
    "challenge-decks": ("decks",),
    "challenge-soft-17": ("dealer_hits_soft_17",),
    "challenge-double": ("double_on", "double_with_ace"),
    "challenge-double-after-split": ("double_after_split",),
    "summary-split": ("split_by", "max_hands"),
    "summary-aces": ("resplit_aces", "hit_split_aces"),
}
"""The rules that can change a best move, by the message that states them."""


def challenge_screen(
    say: Language, draw: Draw, challenge: Challenge, usual: RuleSet, marks: str, above: Sequence[str]
) -> Screen:
    spot = drill_spot(challenge.rules, challenge.questions[len(marks)].cards)
    lines = [
        _differences(say, challenge.rules, usual),
        "",
        *(above or [say("challenge-intro", when=moment(challenge.ends_at))]),
    ]
    id_of = partial(ids.CHALLENGE_ANSWER, challenge.day.toordinal(), len(marks))
    screen = question_screen(
        say, draw, _title(say, challenge.day), lines, challenge.rules, spot, marks, id_of
    )
    assert screen.embed
    screen.embed.colour = GOLD
    return screen


def ending_screen(
    say: Language,
    challenge: Challenge,
    attempt: Attempt,
    leaders: Sequence[tuple[str, int]],
    above: Sequence[str],
) -> Screen:
    right, finished = attempt.marks.count("1"), sum(challenge.scores)
    lines = [*above, f"# {say('challenge-score', right=right, count=SET)}", f"### {squares(attempt.marks)}"]
    if attempt.score is not None:
        lines.append(say("challenge-place", place=challenge.place(right), count=finished))
    embed = panel(
        _title(say, challenge.day), "\n".join([*lines, say("challenge-next", when=moment(challenge.ends_at))])
    )
    embed.colour = GOLD
    if finished > 1:
        counts = [
            f"#{number}:\u00a0**{say.number(count)}**" for number, count in enumerate(challenge.solved, 1)
        ]
        embed.add_field(
            name=say("challenge-solved", count=finished),
            value=f"{' · '.join(counts[:5])}\n{' · '.join(counts[5:])}",
            inline=False,
        )
        best = (f"`{challenge.place(score)}` {literal(name, 20)} · {score}/{SET}" for name, score in leaders)
        embed.add_field(name=say("challenge-leaders"), value="\n".join(best) or "\u200b", inline=False)
    share = Button(say("button-share"), ids.CHALLENGE_SHARE(challenge.day.toordinal()), ButtonStyle.success)
    return Screen(embed=embed, rows=[[] if attempt.shared else [share]])


def shared_row(say: Language, name: str, day: date, marks: str) -> Screen:
    words = say(
        "challenge-shared", name=literal(name), right=marks.count("1"), count=SET, day=say.day(day, "MMMd")
    )
    return Screen(f"{words}\n{squares(marks)}", rows=[[challenge_button(say)]])


def challenge_button(say: Language) -> Button:
    return Button(say("button-challenge"), ids.CHALLENGE(), ButtonStyle.primary)


def _differences(say: Language, rules: Rules, usual: RuleSet) -> str:
    values = variables(say, rules)
    changed = [
        key
        for key, names in _TOPICS.items()
        if any(getattr(rules, n) != getattr(usual.rules, n) for n in names)
    ]
    said = [
        say("challenge-no-charlie" if key == "summary-charlie" and not rules.charlie else key, **values)
        for key in changed
    ]
    return (
        say("challenge-rules", usual=say.rule_set(usual.name), rules=". ".join(said))
        if said
        else say("challenge-usual-rules")
    )


def _title(say: Language, day: date) -> str:
    return say("challenge-title", day=say.day(day, "MMMd"))
