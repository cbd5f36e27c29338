"""The table's buttons. Each keeps its place and its id, so a fast thumb never lands on a different one."""

from collections.abc import Collection

from discord import ButtonStyle

from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.blackjack.rules import Rules
from bot.deprecation import keep_released_names
from bot.tables.view import TableView
from bot.ui import control_ids
from bot.ui.controls import Button, Row
from bot.ui.text.language import Language

_STYLES = dict.fromkeys((Move.HIT, Move.STAND, *INSURANCE_MOVES), ButtonStyle.primary)


def move_button(say: Language, move: Move, id_: str, *, enabled: bool = True) -> Button:
    return Button(say(f"move-{move}"), id_, _STYLES.get(move, ButtonStyle.secondary), enabled)


def play_moves(rules: Rules) -> tuple[Move, ...]:
    return (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, *([Move.SURRENDER] if rules.surrender else []))


def public_rows(say: Language, table: TableView, moves: Collection[Move]) -> list[Row]:
    """The table's buttons. `moves` are those that some seat may use, as far as everyone can see."""
    rules = _rules(table)
    first = (
        [Button(say("button-my-hand"), control_ids.MY_HAND(), ButtonStyle.primary, table.live is not None)]
        if rules.cards_face_down
        else _move_row(say, table, moves)
    )
    second = [
        Button(say("button-bet"), control_ids.BET(), ButtonStyle.success),
        Button(say("button-change-bet"), control_ids.CHANGE_BET()),
        Button(say("button-leave"), control_ids.LEAVE()),
        _hint(say, table),
        Button(say("button-rules"), control_ids.RULES()),
    ]
    return [first, second, _extra_row(say, table, moves)]


def private_rows(say: Language, table: TableView, moves: Collection[Move]) -> list[Row]:
    bet = Button(say("button-bet"), control_ids.BET(), ButtonStyle.success, table.live is None)
    return [_move_row(say, table, moves), [bet, _hint(say, table)], _extra_row(say, table, moves)]


def _rules(table: TableView) -> Rules:
    return table.deal.rule_set.rules if table.deal else table.rule_set.rules


def _number(table: TableView) -> int:
    return table.deal.number if table.deal else 0


def _hint(say: Language, table: TableView) -> Button:
    return Button(
        say("button-hint"), control_ids.HINT(), enabled=table.terms.hints and table.live is not None
    )


def _move_row(say: Language, table: TableView, moves: Collection[Move]) -> Row:
    return [
        move_button(say, move, control_ids.MOVE(_number(table), move), enabled=move in moves)
        for move in play_moves(_rules(table))
    ]


def _extra_row(say: Language, table: TableView, moves: Collection[Move]) -> Row:
    number = _number(table)
    if Move.DOUBLE in moves and _rules(table).double_for_less:
        return [Button(say("button-double-for-less"), control_ids.DOUBLE_FOR_LESS(number))]
    return [
        move_button(say, move, control_ids.MOVE(number, move)) for move in INSURANCE_MOVES if move in moves
    ]


keep_released_names(__name__)
