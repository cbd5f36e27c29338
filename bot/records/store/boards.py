"""Leaderboards. Each is one walk along one index. Those of a past season show its stored places."""

from enum import StrEnum, auto
from typing import NamedTuple

from bot.blackjack.refusal import Reason, Refusal
from bot.records.store.careers import enough_rounds, few_with_enough_rounds
from bot.records.store.periods import Span, periods, season_period
from bot.store.books import Books
from bot.store.settings import ServerSettings

PAGE = 10
EXACT_RANKS = 10_000
"""A rank is counted, so counting stops here. Anyone lower is told only that they are below this rank."""


class By(StrEnum):
    """What a board ranks by."""

    CHIPS = auto()
    PROFIT = auto()
    WIN = auto()
    STREAK = auto()
    SKILL = auto()
    POINTS = auto()


class BadBoard(Reason):
    """Why a board cannot be shown."""

    NO_SUCH_SEASON = auto()


class Board(NamedTuple):
    """Which leaderboard: what it ranks by, and over what period."""

    by: By = By.CHIPS
    span: Span = Span.ALL
    season: int = 0
    """With `Span.SEASON`; 0 is the current one."""


class Standing(NamedTuple):
    """One player's line on a board."""

    rank: int
    user: int
    name: str
    value: int
    title: str = ""


class BoardPage(NamedTuple):
    """One page of a board, with the caller's own standing."""

    board: Board
    number: int
    standings: list[Standing]
    more: bool
    own: Standing | None
    past: bool
    settings: ServerSettings
    season: int
    """The server's current one."""
    ahead: Standing | None
    """The nearest player with a better figure than the caller's."""


class Index(NamedTuple):
    """The SQL for a board's rows: their table, the column that ranks them, and which of them count."""

    table: str
    column: str
    where: str


def is_past(books: Books, board: Board) -> bool:
    return board.span is Span.SEASON and 0 < board.season < books.season


def page(books: Books, board: Board, number: int) -> tuple[list[Standing], bool]:
    """The page, counted from 0, and whether another follows."""
    if is_past(books, board):
        found = _stored(books, board, "ORDER BY line LIMIT ? OFFSET ?", PAGE + 1, number * PAGE)
        return found[:PAGE], len(found) > PAGE
    table, column, where = index_of(books, board)
    rows = books.db.execute(
        f"""SELECT user, name, value, title FROM (
                SELECT account, {column} AS value FROM {table} WHERE {where}
                ORDER BY {column} DESC, account LIMIT ? OFFSET ?
            ) JOIN players USING (account) ORDER BY value DESC, account""",
        (PAGE + 1, number * PAGE),
    ).fetchall()
    standings: list[Standing] = []
    for place, (user, name, value, title) in enumerate(rows[:PAGE], start=number * PAGE + 1):
        if not standings:
            rank = _rank(books, board, value, most=place)
        elif value != standings[-1].value:
            rank = place
        standings.append(Standing(rank, user, name, value, title))
    return standings, len(rows) > PAGE


def standing(books: Books, board: Board, user: int) -> Standing | None:
    if is_past(books, board):
        own = "AND account = (SELECT account FROM players WHERE user = ? AND guild = ?)"
        return next(iter(_stored(books, board, own, user, books.guild)), None)
    table, column, where = index_of(books, board)
    # The plus sign keeps SQLite from walking the whole board to find the one account.
    row = books.db.execute(
        f"""SELECT name, (SELECT {column} FROM {table} WHERE account = me.account AND +({where})), title
            FROM players AS me WHERE user = ? AND guild = ?""",
        (user, books.guild),
    ).fetchone()
    if row is None or row[1] is None:
        return None
    return Standing(_rank(books, board, row[1]), user, *row)


def read_page(books: Books, board: Board, number: int, user: int | None) -> BoardPage:
    if board.span is Span.SEASON:
        board = board._replace(season=board.season or books.season)
    standings, more = page(books, board, number)
    if number and not standings:  # the board has shrunk since the button was made
        return read_page(books, board, 0, user)
    own = next((each for each in standings if each.user == user), None)
    if own is None and user is not None:
        own = standing(books, board, user)
    past = is_past(books, board)
    ahead = _next_above(books, board, own) if own and not past else None
    return BoardPage(board, number, standings, more, own, past, books.settings, books.season, ahead)


def _next_above(books: Books, board: Board, own: Standing) -> Standing | None:
    table, column, where = index_of(books, board)
    row = books.db.execute(
        f"""SELECT user, name, value FROM (
                SELECT account, {column} AS value FROM {table} WHERE {column} > ? AND {where}
                ORDER BY {column}, account DESC LIMIT 1
            ) JOIN players USING (account)""",
        (own.value,),
    ).fetchone()
    return Standing(own.rank - 1, *row) if row else None


def _stored(books: Books, board: Board, clause: str, *values: int) -> list[Standing]:
    rows = books.db.execute(
        f"""SELECT place, user, name, value, title FROM (
                SELECT * FROM season_places WHERE guild = ? AND period = ? AND board = ? {clause}
            ) JOIN players USING (account) ORDER BY line""",
        (books.guild, season_period(board.season), board.by, *values),
    )
    return [Standing(*row) for row in rows]


def _rank(books: Books, board: Board, value: int, most: int = EXACT_RANKS) -> int:
    """Returns one more than the number of better figures, of which it counts `most` at most."""
    table, column, where = index_of(books, board)
    sql = f"SELECT count(*) + 1 FROM (SELECT 1 FROM {table} WHERE {column} > ? AND {where} LIMIT ?)"
    return int(books.db.execute(sql, (value, most)).fetchone()[0])


def index_of(books: Books, board: Board) -> Index:
    if board.season > books.season:
        raise Refusal(BadBoard.NO_SUCH_SEASON, count=books.season)
    here = f"guild = {books.guild:d} AND listed"
    if board.by is By.CHIPS:
        if few := few_with_enough_rounds(books):  # going down the board to find them could read all of it
            return Index("players", "worth", f"+{here} AND account IN ({few})")
        return Index("players", "worth", f"{here} AND {enough_rounds(books, 'players.account')}")
    here += f" AND period = {periods(books, books.now, board.season or books.season)[board.span]:d}"
    return {
        By.PROFIT: Index("scores", "profit", here),
        By.POINTS: Index("points", "points", here),
        By.WIN: Index("scores", "best_win", f"{here} AND best_win"),
        By.STREAK: Index("scores", "best_streak", f"{here} AND best_streak"),
        By.SKILL: Index("scores", "skill", f"{here} AND skill IS NOT NULL"),
    }[board.by]


def named_from(books: Books, board: Board, number: int) -> dict[int, str]:
    """The members on a page of the board, and on the next two, who would move up if any has left."""
    return {each.user: each.name for ahead in range(3) for each in page(books, board, number + ahead)[0]}
