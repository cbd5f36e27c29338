"""The table's buttons. Moves and bets keep their rows, so that one tap too many does not place a bet."""

from collections.abc import Collection
from functools import lru_cache

from discord import ButtonStyle

from bot.blackjack.round import INSURANCE_MOVES, Move
from bot.blackjack.rules import Rules
from bot.tables.view import TableView
from bot.ui import control_ids
from bot.ui.controls import Button, Row
from bot.ui.text.language import Language

_ROW_LETTERS = 23  # on four buttons, at 390 px
_HEAT_BETS = (25, 100, 250)
_STYLES = dict.fromkeys((Move.HIT, Move.STAND, *INSURANCE_MOVES), ButtonStyle.primary)


def move_button(say: Language, move: Move, id_: str, *, enabled: bool = True) -> Button:
    return Button(say(f"move-{move}"), id_, _STYLES.get(move, ButtonStyle.secondary), enabled)


def play_moves(rules: Rules) -> tuple[Move, ...]:
    return (Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT, *([Move.SURRENDER] if rules.surrender else []))


def public_rows(say: Language, table: TableView, moves: Collection[Move]) -> list[Row]:
    """The table's buttons. `moves` are those that some seat may use, as far as everyone can see."""
    if not _rules(table).cards_face_down:
        return private_rows(say, table, moves)
    my_hand = Button(
        say("button-my-hand"), control_ids.MY_HAND(), ButtonStyle.primary, table.live is not None
    )
    if table.heat:
        return _heat_rows(say, table, [[my_hand], _insurance(say, table, moves)])
    hint, rules, leave, bets = _others(say, table)
    return [[my_hand, hint], _insurance(say, table, moves), [rules, leave], bets]


def private_rows(say: Language, table: TableView, moves: Collection[Move]) -> list[Row]:
    """The buttons for cards that the reader can see. No row is wider than a phone."""
    hit, stand, double, split, *rare = (_move(say, table, move, moves) for move in play_moves(_rules(table)))
    if _rules(table).double_for_less:
        id_ = control_ids.DOUBLE_FOR_LESS(_number(table))
        rare.append(Button(say("button-double-for-less"), id_, enabled=Move.DOUBLE in moves))
    hint, rules, leave, bets = _others(say, table)
    # No hand can be played while insurance is open, so that takes the first row, and no row is added.
    insurance = _insurance(say, table, moves)
    short = sum(len(button.label) for button in (hit, stand, double, split)) <= _ROW_LETTERS
    if table.heat:
        plays = (
            [insurance or [hit, stand, double, split]]
            if short
            else [insurance or [hit, stand], [double, split]]
        )
        return _heat_rows(say, table, [*plays, rare])
    if short:
        return [insurance or [hit, stand, double, split], rare, [hint, rules, leave], bets]
    # With longer words, what cannot be used just now makes way.
    if insurance:
        return [insurance, [hint, rules, leave], rare, bets]
    if table.live:
        return [[hit, stand, hint], [double, split, rules], rare, [bets[0], bets[-1], leave]]
    return [[hit, stand, leave], [double, split, rules], rare, bets]


def _heat_rows(say: Language, table: TableView, plays: list[list[Button]]) -> list[Row]:
    """A tournament's bets have ids of their own, so that no late tap on one stakes real chips."""
    assert table.heat
    heat, rules = table.heat, Button(say("button-rules"), control_ids.RULES())
    if not (table.sitters or table.revealing):
        return [[Button(say("button-my-place"), control_ids.MY_PLACE(heat.tournament)), rules]]
    again = Button(say("button-bet"), control_ids.HEAT_BET(heat.id, "again"), ButtonStyle.success)
    sizes = (Button(say.number(size), control_ids.HEAT_BET(heat.id, str(size))) for size in _HEAT_BETS)
    last = [
        Button(say("button-max-bet"), control_ids.HEAT_BET(heat.id, "max")),
        Button(say("button-change-bet"), control_ids.HEAT_CHANGE_BET(heat.id)),
        Button(say("button-leave"), control_ids.LEAVE()),
    ]
    fits = sum(len(button.label) for button in (*last, rules)) <= _ROW_LETTERS
    (last if fits else plays[-2] if len(plays) > 2 else plays[0]).append(rules)
    return [*plays, [again, *sizes], last]


def _rules(table: TableView) -> Rules:
    return table.deal.rule_set.rules if table.deal else table.rule_set.rules


def _number(table: TableView) -> int:
    return table.deal.number if table.deal else 0


def _move(say: Language, table: TableView, move: Move, moves: Collection[Move]) -> Button:
    return move_button(say, move, control_ids.MOVE(_number(table), move), enabled=move in moves)


def _insurance(say: Language, table: TableView, moves: Collection[Move]) -> list[Button]:
    return [_move(say, table, move, moves) for move in (Move.DECLINE, Move.INSURE) if move in moves]


def _others(say: Language, table: TableView) -> tuple[Button, Button, Button, Row]:
    """Hint, Rules, Leave, and the buttons that bet."""
    return _other_buttons(say, table.terms.hints and table.live is not None)


@lru_cache(maxsize=32)
def _other_buttons(say: Language, hints: bool) -> tuple[Button, Button, Button, Row]:
    return (
        Button(say("button-hint"), control_ids.HINT(), enabled=hints),
        Button(say("button-rules"), control_ids.RULES()),
        Button(say("button-leave"), control_ids.LEAVE()),
        (
            Button(say("button-bet"), control_ids.BET(), ButtonStyle.success),
            Button(say("button-half-bet"), control_ids.HALF_BET()),
            Button(say("button-twice-bet"), control_ids.TWICE_BET()),
            Button(say("button-change-bet"), control_ids.CHANGE_BET()),
        ),
    )
