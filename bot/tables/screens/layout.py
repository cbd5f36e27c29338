"""What differs between the screens of an ordinary table and of a heat."""

from typing import Protocol

from bot.tables.view import TableView
from bot.text.language import Language
from bot.ui.card_emojis import Draw
from bot.ui.controls import Button

Field = tuple[str, str]


class TableLayout(Protocol):
    """What surrounds a table's cards. The module `ordinary` implements it, and so does a heat's feature."""

    WORDING: str

    def title(self, say: Language, table: TableView) -> str: ...
    def no_cards(self, say: Language, table: TableView) -> str: ...
    def seats(self, say: Language, draw: Draw, table: TableView) -> list[str]: ...
    def fields(self, say: Language, table: TableView, *, private: bool) -> list[Field]: ...
    def footer(self, say: Language, table: TableView) -> str: ...

    def bet_buttons(self, say: Language, table: TableView) -> tuple[Button, list[Button]]:
        """The button that changes a bet, and those that place one."""

    def parting_buttons(self, say: Language, table: TableView) -> list[Button]:
        """The buttons that replace those for play, once no more can be played."""
