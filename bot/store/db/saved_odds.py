"""The solved odds of rule sets, stored so that each rule set is solved only once."""

from bot.store.db.connection import Sql

KEPT = 200


def load(db: Sql, key: str) -> bytes | None:
    row = db.execute("SELECT solution FROM odds WHERE key = ?", (key,)).fetchone()
    return bytes(row[0]) if row else None


def save(db: Sql, key: str, solution: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO odds (key, solution) VALUES (?, ?)", (key, solution))
    db.execute("DELETE FROM odds WHERE id <= last_insert_rowid() - ?", (KEPT,))
