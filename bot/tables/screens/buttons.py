"""The table's buttons.

Every layout of one round has the same number of rows. Moves use all but the last, and only the last holds
buttons that bet, so no change of layout can put a bet under a finger that was on its way to a move.
"""

from collections.abc import Callable, Collection

from discord import ButtonStyle

from bot.blackjack.cards import ACE, POINTS
from bot.blackjack.chips import Cents
from bot.blackjack.round import INSURANCE_MOVES, Move, Phase
from bot.blackjack.rules import Rules
from bot.tables import ids
from bot.tables.screens.layout import TableLayout
from bot.tables.view import DealView, TableView
from bot.text.language import Language, chips
from bot.ui.controls import Button, Form, Row

_ROW_LETTERS = 23  # the most letters that fit on a row of four buttons, on a screen 390 px wide
_MOST_IN_PLAY = 8
_STYLES = dict.fromkeys((Move.HIT, Move.STAND, *INSURANCE_MOVES), ButtonStyle.primary)


def move_button(say: Language, move: Move, id_: str, *, enabled: bool = True) -> Button:
    return Button(say(f"move-{move}"), id_, _STYLES.get(move, ButtonStyle.secondary), enabled)


def play_moves(rules: Rules) -> tuple[Move, ...]:
    return (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, *([Move.SURRENDER] if rules.surrender else []))


def public_rows(say: Language, layout: TableLayout, table: TableView, moves: Collection[Move]) -> list[Row]:
    """The table's buttons. `moves` are those that some seat may use, as far as everyone can see."""
    if not _rules(table).cards_face_down:
        return private_rows(say, layout, table, moves)
    return _rows(say, layout, table, [[Button(say("button-my-hand"), ids.MY_HAND(), ButtonStyle.primary)]])


def private_rows(say: Language, layout: TableLayout, table: TableView, moves: Collection[Move]) -> list[Row]:
    """The buttons for cards that the reader can see. No row is wider than a phone."""
    number = table.deal.number if table.deal else 0
    plays = move_rows(
        say,
        _rules(table),
        table.deal,
        moves,
        lambda move: ids.MOVE(number, move),
        ids.DOUBLE_FOR_LESS(number),
    )
    return _rows(say, layout, table, plays)


def less_form(say: Language, id_: str, bet: Cents) -> Form:
    """Asks how much to double for."""
    return Form(
        id_, say("form-less"), say("form-less.label", most=chips(bet)), say("form-less.help"), say.amount(bet)
    )


def move_rows(
    say: Language,
    rules: Rules,
    deal: DealView | None,
    moves: Collection[Move],
    id_of: Callable[[Move], str],
    less_id: str,
) -> list[list[Button]]:
    """The rows of moves, of which `moves` are enabled."""

    def button(move: Move) -> Button:
        return move_button(say, move, id_of(move), enabled=move in moves)

    hit, stand, double, split, *rare = map(button, play_moves(rules))
    if rules.double_for_less:
        rare.append(Button(say("button-double-for-less"), less_id, enabled=Move.DOUBLE in moves))
    insuring = deal and deal.round.phase is Phase.INSURANCE
    first = [button(Move.DECLINE), button(Move.INSURE)] if insuring else [hit, stand]
    # Insurance is wider than Hit and Stand, so beside them Double would appear where Insure was.
    up_card = deal and deal.round.dealer.cards[0]
    had_insurance = up_card and POINTS[up_card] == ACE and rules.insurance != "none"
    if _fits(hit, stand, double, split) and not had_insurance:
        plays = [[*first, double, split]]
    else:
        plays = [first, [double, split]]
    return [*plays, rare] if rare else plays


def _rows(say: Language, layout: TableLayout, table: TableView, plays: list[list[Button]]) -> list[Row]:
    """Lays out all the rows of buttons.

    Between rounds, buttons that stake nothing replace the rows of moves.
    """
    rules = Button(say("button-rules"), ids.RULES())
    leave = Button(say("button-leave"), ids.LEAVE())
    why = [Button(say("button-why"), ids.WHY())] if table.deal else []
    if parting := layout.parting_buttons(say, table):
        return [[*parting, *why, rules]]
    change, bets = layout.bet_buttons(say, table)
    if not table.live:
        spread = {1: [[change, rules, leave]], 2: [[change], [rules, leave]], 3: [[change], [rules], [leave]]}
        first, *rest = spread[len(plays)]
        if table.heat and why:  # a heat's row of bets has no room for Why
            return [[change, *why, *first[2:]], *rest, bets]
        return [first, *rest, [bets[0], *why, *bets[1:]]]
    last = [] if table.heat else [bets[0]]
    last += [Button(say("button-hint"), ids.HINT())] if table.terms.hints else []
    if sum(map(len, plays)) + len(last) + 2 > _MOST_IN_PLAY:  # Rules is back between rounds
        return [*plays, [*last, leave]]
    if _fits(*last, rules, leave):
        return [*plays, [*last, rules, leave]]
    plays[min(len(plays) - 1, 1)].append(rules)
    return [*plays, [*last, leave]]


def _fits(*buttons: Button) -> bool:
    return len(buttons) < 4 or sum(len(button.label) for button in buttons) <= _ROW_LETTERS


def _rules(table: TableView) -> Rules:
    return table.deal.rule_set.rules if table.deal else table.rule_set.rules
