"""A set of ten hands, as practice and the daily challenge both show it.

`marks` has a character for each answer so far: 1 for right and 0 for wrong.
"""

from collections.abc import Callable, Sequence

from discord import ButtonStyle

from bot.blackjack.cards import total
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.blackjack.view import HandView
from bot.learning import ids
from bot.store.rule_sets import RuleSet
from bot.strategy.coach import Spot
from bot.strategy.drill import SET, Focus
from bot.tables.screens.buttons import move_button, play_moves
from bot.tables.screens.seats import dealer_lines
from bot.text.language import Language
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button, Menu, Screen, panel
from bot.ui.screens.hands import total_words


def squares(marks: str) -> str:
    return "".join("✅" if mark == "1" else "❌" for mark in marks).ljust(SET, "⬜")


def question_screen(
    say: Language,
    draw: Draw,
    title: str,
    above: Sequence[str],
    rules: Rules,
    spot: Spot,
    marks: str,
    id_of: Callable[[Move], str],
) -> Screen:
    """One hand with its moves, under the lines `above`."""
    is_insurance = Move.DECLINE in spot.moves
    question = "practice-question-insurance" if is_insurance else "practice-question"
    lines = [
        *above,
        f"### {say('drill-hand', number=len(marks) + 1, count=SET)}",
        *dealer_lines(say, draw, HandView((spot.up, None), total((spot.up,)))),
        f"👉 {say(question, total=total_words(say, total(spot.cards)))}",
        f"# {draw(spot.cards)}",
    ]
    moves = spot.moves if is_insurance else play_moves(rules)
    buttons = [move_button(say, move, id_of(move), enabled=move in spot.moves) for move in moves]
    # No colour favours a move here.
    buttons = [button._replace(style=ButtonStyle.primary) for button in buttons]
    rows = [buttons[:2], buttons[2:4], buttons[4:]]
    return Screen(embed=panel(title, "\n".join(lines).strip(), squares(marks)), rows=rows)


def practice_screen(
    say: Language,
    draw: Draw,
    rule_set: RuleSet,
    focus: Focus,
    marks: str,
    above: Sequence[str],
    spot: Spot,
    question: int,
) -> Screen:
    cards, narrowed = "".join((spot.up, *spot.cards)), list(Focus).index(focus)

    def id_of(move: Move) -> str:
        return ids.ANSWER(move, cards, marks, narrowed, question, rule_set.name)

    screen = question_screen(say, draw, _title(say, rule_set), above, rule_set.rules, spot, marks, id_of)
    return screen if marks else screen._replace(rows=[*screen.rows, [_menu(say, rule_set, focus)]])


def practice_summary(
    say: Language, rule_set: RuleSet, focus: Focus, marks: str, above: Sequence[str], to_mend: int
) -> Screen:
    lines = [*above, "", f"## {say('practice-score', right=marks.count('1'), count=SET)}", squares(marks)]
    lines += [say("practice-to-mend", count=to_mend)] if to_mend else []
    again = Button(say("button-another-set"), ids.PRACTICE(focus, rule_set.name), ButtonStyle.success)
    return Screen(
        embed=panel(_title(say, rule_set), "\n".join(lines)), rows=[[again], [_menu(say, rule_set, focus)]]
    )


def _title(say: Language, rule_set: RuleSet) -> str:
    return say("practice-title", rules=say.rule_set(rule_set.name))


def _menu(say: Language, rule_set: RuleSet, focus: Focus) -> Menu:
    options = tuple((say(f"focus-{each}"), each.value) for each in Focus)
    return Menu(say("focus-menu"), ids.PRACTICE_FOCUS(rule_set.name), options, focus)
