"""Page buttons. The page is in the id, so they work after a restart."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.ui.controls import Button, Row
from bot.ui.language import Language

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
    """For rows fetched with one to spare: the page, and whether another follows."""
    return rows[:PAGE], len(rows) > PAGE
