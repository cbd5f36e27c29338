"""Page buttons. The page is in the id, so they work after a restart."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.text.language import Language
from bot.ui import control_ids
from bot.ui.controls import Button, Row

T = TypeVar("T")

PAGE = 10


def page_row(say: Language, page: int, id_of: Callable[[int], str], *, more: bool) -> Row:
    if not (page or more):
        return []
    return [
        Button(say("button-previous"), id_of(page - 1), enabled=page > 0),
        Button(say("button-next"), id_of(page + 1), enabled=more),
    ]


def one_page(rows: Sequence[T]) -> tuple[Sequence[T], bool]:
    """The page and whether another follows, from rows that were fetched with one to spare."""
    return rows[:PAGE], len(rows) > PAGE


def confirm_row(say: Language, *confirm: Button) -> Row:
    """The buttons that go ahead, and Cancel."""
    return [*confirm, Button(say("button-cancel"), control_ids.CANCEL())]
