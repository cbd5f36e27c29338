"""Storing each place on the boards of a season that is ending, so that nothing can change it afterwards."""

from bot.records.store.boards import Board, By, Index, index_of
from bot.records.store.periods import Span, season_period
from bot.store.books import Books
from bot.store.ledger import MOST_STORED


def store_some(books: Books, most: int) -> bool:
    """Stores up to `most` more of the season's final places. Returns False once all are stored."""
    for by in By:
        most -= _store_from_board(books, by, most)
        if not most:
            return True
    return False


def _store_from_board(books: Books, by: By, most: int) -> int:
    db, period = books.db, season_period(books.season)
    last = db.execute(
        """SELECT line, place, value, account FROM season_places
           WHERE guild = ? AND period = ? AND board = ? ORDER BY line DESC LIMIT 1""",
        (books.guild, period, by),
    ).fetchone()
    line, place, last_value, last_account = last or (0, 0, MOST_STORED, 0)
    table, column, where = _final_index(books, by)
    # A figure can still change, as after a late verdict, and that must not place a player twice.
    unplaced = f"""SELECT account, {column} FROM {table} AS ranked WHERE {where} AND NOT EXISTS (
        SELECT 1 FROM season_places
        WHERE account = ranked.account AND period = {period:d} AND board = '{by}')"""
    tied = f"{unplaced} AND {column} = ? AND account > ? ORDER BY account LIMIT ?"
    lower = f"{unplaced} AND {column} < ? ORDER BY {column} DESC, account LIMIT ?"
    rows = db.execute(tied, (last_value, last_account, most)).fetchall()
    rows += db.execute(lower, (last_value, most - len(rows))).fetchall()
    for account, value in rows:
        line += 1
        place, last_value = place if value == last_value else line, value
        db.execute(
            "INSERT INTO season_places VALUES (?, ?, ?, ?, ?, ?, ?, '')",
            (account, period, by, books.guild, line, place, value),
        )
    return len(rows)


def _final_index(books: Books, by: By) -> Index:
    if by is not By.CHIPS:
        return index_of(books, Board(by, Span.SEASON))
    # The balances may have been reset by now.
    where = f"guild = {books.guild:d} AND listed AND period = {season_period(books.season):d}"
    return Index("standings", "worth", where)
