"""One server's part of the database, within one transaction. Servers share nothing."""

from dataclasses import dataclass
from enum import auto
from functools import lru_cache

from bot.blackjack.refusal import Reason, Refusal
from bot.store.database import Sql
from bot.store.settings import ServerSettings


class Closed(Reason):
    SEASON_ENDING = auto()


@dataclass(slots=True)
class Books:
    db: Sql
    guild: int
    now: float
    house: int = 0
    """The house's account."""
    settings: ServerSettings = ServerSettings()  # noqa: RUF009
    season: int = 1
    ending: bool = False

    def require_season(self) -> None:
        if self.ending:
            raise Refusal(Closed.SEASON_ENDING)


def read_books(db: Sql, guild: int, now: float) -> Books:
    row = db.execute(
        "SELECT house, settings, season, ending_in FROM servers WHERE guild = ?", (guild,)
    ).fetchone()
    if row is None:
        return Books(db, guild, now)
    house, settings, season, ending_in = row
    return Books(db, guild, now, house, _parse_settings(settings), season, ending_in is not None)


def open_books(db: Sql, guild: int, now: float) -> Books:
    """For writing: starts the server's books if it has none."""
    books = read_books(db, guild, now)
    if not books.house:
        books.house = open_account(books, "house")
        db.execute("INSERT INTO servers (guild, house) VALUES (?, ?)", (guild, books.house))
    return books


def open_account(books: Books, kind: str) -> int:
    sql = "INSERT INTO accounts (guild, kind) VALUES (?, ?)"
    return books.db.execute(sql, (books.guild, kind)).lastrowid or 0


def save_settings(books: Books, **changes: object) -> None:
    books.settings = ServerSettings.model_validate(books.settings.model_dump() | changes)
    books.db.execute(
        "UPDATE servers SET settings = ? WHERE guild = ?",
        (books.settings.model_dump_json(exclude_defaults=True), books.guild),
    )


def next_round_number(books: Books) -> int:
    sql = "UPDATE servers SET rounds = rounds + 1 WHERE guild = ? RETURNING rounds"
    return int(books.db.execute(sql, (books.guild,)).fetchall()[0][0])


@lru_cache(maxsize=1024)
def _parse_settings(text: str) -> ServerSettings:
    return ServerSettings.model_validate_json(text)
