"""Dropping the cards of old rounds, in short steps. Each player's stake and result stay."""

from bot.records.store import badges, history
from bot.store.books import read_books
from bot.store.db.connection import Sql

STEP = 100
"""The most rounds that one step looks at."""


def drop_old_rounds(db: Sql, before: float, after_id: int) -> int | None:
    """Deletes the old, graded rounds among the next `STEP` rounds.

    Returns the `after_id` for the next step, or None once no old rounds are found.
    """
    sql = "SELECT id, guild, number, at, verdicts NOT NULL FROM rounds WHERE id > ? ORDER BY id LIMIT ?"
    rows = db.execute(sql, (after_id, STEP)).fetchall()
    old = [row for row in rows if row[3] < before]
    for id_, guild, number, _, graded in old:
        if graded:  # an ungraded round stays, or its decisions would never reach the records
            books = read_books(db, guild, before)
            if past := history.find(books, number):
                badges.note_rare_hands(books, past)
            db.execute("DELETE FROM rounds WHERE id = ?", (id_,))
    return rows[-1][0] if old else None
