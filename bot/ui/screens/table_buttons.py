"""The table's buttons. Each keeps its place and its id, so a fast thumb never lands on a different one."""

from collections.abc import Collection

from discord import ButtonStyle

from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.blackjack.rules import Rules
from bot.tables.state import TableState
from bot.ui.controls import Button, Row, control_id
from bot.ui.language import Language

_STYLES = dict.fromkeys((Move.HIT, Move.STAND, *INSURANCE_MOVES), ButtonStyle.primary)


def move_button(say: Language, move: Move, id_: str, *, enabled: bool = True) -> Button:
    return Button(say(f"move-{move}"), id_, _STYLES.get(move, ButtonStyle.secondary), enabled)


def play_moves(rules: Rules) -> tuple[Move, ...]:
    return (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, *([Move.SURRENDER] if rules.surrender else []))


def table_rows(say: Language, state: TableState, moves: Collection[Move]) -> list[Row]:
    """`moves` are those that some seat may use, as far as everyone can see."""
    rules = _rules(state)
    first = (
        [Button(say("button-my-hand"), "hand", ButtonStyle.primary, state.live is not None)]
        if rules.cards_face_down
        else _move_row(say, state, moves)
    )
    second = [
        Button(say("button-bet"), "bet", ButtonStyle.success),
        Button(say("button-change-bet"), "change-bet"),
        Button(say("button-leave"), "leave"),
        _hint(say, state),
        Button(say("button-rules"), "rules"),
    ]
    return [first, second, _extra_row(say, state, moves)]


def hand_rows(say: Language, state: TableState, moves: Collection[Move]) -> list[Row]:
    bet = Button(say("button-bet"), "bet", ButtonStyle.success, state.live is None)
    return [_move_row(say, state, moves), [bet, _hint(say, state)], _extra_row(say, state, moves)]


def _rules(state: TableState) -> Rules:
    return state.deal.round.rules if state.deal else state.rule_set.rules


def _number(state: TableState) -> int:
    return state.deal.number if state.deal else 0


def _hint(say: Language, state: TableState) -> Button:
    return Button(say("button-hint"), "hint", enabled=state.terms.hints and state.live is not None)


def _move_row(say: Language, state: TableState, moves: Collection[Move]) -> Row:
    return [
        move_button(say, move, control_id("move", _number(state), move), enabled=move in moves)
        for move in play_moves(_rules(state))
    ]


def _extra_row(say: Language, state: TableState, moves: Collection[Move]) -> Row:
    number = _number(state)
    if Move.DOUBLE in moves and _rules(state).double_for_less:
        return [Button(say("button-double-for-less"), control_id("less", number))]
    return [
        move_button(say, move, control_id("move", number, move)) for move in INSURANCE_MOVES if move in moves
    ]
