"""One server's part of the database, within one transaction. Servers share nothing."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import auto
from functools import lru_cache
from typing import Concatenate, ParamSpec

from bot.blackjack.refusal import Reason, Refusal
from bot.store.db.connection import Sql
from bot.store.settings import ServerSettings

_ANNOUNCEMENT_WAIT = 3 * 86400
_P = ParamSpec("_P")


class Closed(Reason):
    """Why no chips can move in a server just now."""

    SEASON_ENDING = auto()


@dataclass(slots=True)
class Books:
    """One server's data within one transaction: the connection, the server's settings, and the time.

    Every query on a server takes one as its first argument. Only the store uses its `db`.
    """

    db: Sql
    guild: int
    """The server's id.

    It is negated while the server's old data is being deleted, so that it starts empty.
    """
    now: float
    house: int = 0
    """The house's account."""
    settings: ServerSettings = ServerSettings()
    season: int = 1
    ending: bool = False
    """Whether the season is being ended."""
    removed: bool = False
    """Whether the bot has left the server."""
    unannounceable: bool = False
    """Whether the season is past its date, and would reset chips, but the bot may not announce that."""

    @property
    def season_is_overdue(self) -> bool:
        """Whether the season should end now. It first waits a few days to be able to announce a reset."""
        return self.now >= (self.settings.season_ends or math.inf) + _ANNOUNCEMENT_WAIT * self.unannounceable

    @property
    def season_of_goals(self) -> int:
        """The season in which a goal counts if it is met now. While a season waits, that is the next."""
        return self.season + (self.now >= (self.settings.season_ends or math.inf))

    def require_season(self) -> None:
        """Refuses while the season is being ended."""
        if self.ending:
            raise Refusal(Closed.SEASON_ENDING)


def read_books(db: Sql, guild: int, now: float) -> Books:
    """The server's books. A server with no stored row gets the defaults, and nothing is stored."""
    row = db.execute(
        """SELECT erased_through, house, settings, season, ending_in NOT NULL, removed_at NOT NULL,
               unannounceable FROM servers WHERE guild = ?""",
        (guild,),
    ).fetchone()
    if row is None:
        return Books(db, guild, now)
    erased_through, house, settings, season, *flags = row
    if erased_through is not None:
        return read_books(db, -guild, now)
    return Books(db, guild, now, house, _parse_settings(settings), season, *map(bool, flags))


def open_books(db: Sql, guild: int, now: float) -> Books:
    """The server's books for writing. A new server's row and house account are created first."""
    books = read_books(db, guild, now)
    if not books.house:
        books.house = open_account(books, "house")
        db.execute("INSERT INTO servers (guild, house) VALUES (?, ?)", (books.guild, books.house))
    return books


def open_account(books: Books, kind: str) -> int:
    sql = "INSERT INTO accounts (guild, kind) VALUES (?, ?)"
    return books.db.execute(sql, (books.guild, kind)).lastrowid or 0


def _takes_fields_of(
    _model: Callable[_P, object],
) -> Callable[[Callable[..., None]], Callable[Concatenate[Books, _P], None]]:
    """Has mypy check a function's keyword arguments against the model's fields."""
    return lambda function: function


@_takes_fields_of(ServerSettings)
def save_settings(books: Books, **changes: object) -> None:
    """Changes the named fields of the server's settings."""
    books.settings = ServerSettings.model_validate(books.settings.model_dump() | changes)
    books.db.execute(
        "UPDATE servers SET settings = ? WHERE guild = ?",
        (books.settings.model_dump_json(exclude_defaults=True), books.guild),
    )


def servers_naming_things(db: Sql) -> list[int]:
    """The servers whose settings name a channel or a role, or that sell a role."""
    sql = """SELECT abs(guild) FROM servers WHERE erased_through IS NULL
             AND (instr(settings, 'channel') OR instr(settings, '"rooms"') OR instr(settings, '_role"')
                  OR guild IN (SELECT guild FROM shop_roles))"""
    return [guild for (guild,) in db.execute(sql)]


def ends_by_itself(books: Books) -> bool:
    """Whether the season is being ended because its date has come, and not by an admin."""
    sql = "SELECT ending_by_itself FROM servers WHERE guild = ?"
    return books.ending and bool(books.db.execute(sql, (books.guild,)).fetchone()[0])


def next_round_number(books: Books) -> int:
    sql = "UPDATE servers SET rounds = rounds + 1 WHERE guild = ? RETURNING rounds"
    return int(books.db.execute(sql, (books.guild,)).fetchall()[0][0])


@lru_cache(maxsize=1024)
def _parse_settings(text: str) -> ServerSettings:
    return ServerSettings.model_validate_json(text)
