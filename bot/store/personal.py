"""What each feature stores about a person, and how it is exported and deleted."""

from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime
from enum import auto
from typing import Any

from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Reason
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.players import Player

Json = dict[str, Any]

_AMOUNTS = {
    *("balance", "worth", "last_bet", "change", "staked", "net", "profit", "best_win", "graded"),
    *("expected", "cost", "chips", "limit", "bet", "stake_lost", "stack", "before", "prize", "price"),
    "tied_stack",
}


class NoErasure(Reason):
    """Why data cannot be deleted just now."""

    STAKE_ON_TABLE = auto()
    IN_TOURNAMENT = auto()
    IN_DUEL = auto()


class PersonalData:
    """One feature's part of a person's export and deletion. A feature overrides what applies to it."""

    by_account: Sequence[str] = ()
    """The tables whose rows belong to an account, and go with it."""
    by_user: Mapping[str, str] = {}
    """The tables that name a user and outlive a deletion, each with the columns that do so."""
    notes: Mapping[str, str] = {}
    """What the export says of this part's keys."""

    def export_user(self, books: Books, user: int) -> Json:
        """What is stored under the user's id, whether or not they have an account."""
        return {}

    def export_account(self, books: Books, player: Player) -> Json:
        return {}

    def require_erasable(self, books: Books, user: int) -> None:
        """Refuses a deletion that would leave something unsettled."""

    def waits(self, books: Books, user: int, player: Player) -> Mapping[Hold, float]:
        """The holds that keep a new account from getting what the deleted one has had, with their ends."""
        return {}

    def shorten(self, books: Books, player: Player) -> bool:
        """Deletes some of what is too much for one transaction. Returns False once the rest is little."""
        return False

    def erase(self, books: Books, user: int) -> None:
        """Deletes whatever names the person outside the tables of `by_account`."""


def rows_of(
    books: Books, table: str, account: int, column: str = "account", **convert: Callable[[Any], object]
) -> list[Json]:
    """An account's rows in a table, made `readable`."""
    cursor = books.db.execute(f"SELECT * FROM {table} WHERE {column} = ?", (account,))
    columns = [name for name, *_ in cursor.description]
    return [readable(dict(zip(columns, row, strict=True)), **convert) for row in cursor]


def readable(row: Json, **own: Callable[[Any], object]) -> Json:
    """A row made readable: amounts become chips, times become dates, and codes become words.

    The database's own keys are left out.
    """
    shown = {key: value for key, value in row.items() if key not in ("account", "guild", "slot", "user")}
    for key, value in shown.items():
        if value is not None and (convert := (_CONVERSIONS | own).get("at" if key.endswith("_at") else key)):
            shown[key] = convert(value)
    return shown


def in_chips(cents: float) -> float:
    return int(cents // CHIP) if cents % CHIP == 0 else round(cents / CHIP, 2)


def as_date(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat()


_CONVERSIONS: dict[str, Callable[[Any], object]] = {
    **dict.fromkeys(_AMOUNTS, in_chips),
    **dict.fromkeys(("at", "until"), as_date),
    **dict.fromkeys(("listed", "played", "through", "pending", "unsearched", "banned", "has_bet"), bool),
    **dict.fromkeys(("id", "role"), str),
}
