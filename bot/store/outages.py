"""When the bot was down. These rows belong to no server and to no person."""

from bot.store.db.connection import Sql

_SHORTEST = 300
_KEPT = 400 * 86400


def note_working(db: Sql, now: float, *, without_a_break: bool = False) -> None:
    """Notes that the bot is working now.

    A long gap since the last note is stored as an outage, unless `without_a_break` is set.
    """
    (last,) = db.execute("SELECT max(at) FROM last_working").fetchone()
    if last and now - last >= _SHORTEST and not without_a_break:
        db.execute("DELETE FROM outages WHERE ended < ?", (now - _KEPT,))
        db.execute("INSERT OR REPLACE INTO outages VALUES (?, ?)", (last, int(now)))
    db.execute("REPLACE INTO last_working (rowid, at) VALUES (1, ?)", (int(now),))


def seconds_down(db: Sql, start: float, end: float) -> float:
    sql = "SELECT total(min(ended, ?2) - max(began, ?1)) FROM outages WHERE began < ?2 AND ended > ?1"
    return float(db.execute(sql, (start, end)).fetchone()[0])
