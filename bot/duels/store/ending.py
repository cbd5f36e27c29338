"""Ending a duel, once: by its last hand, by its time running out, or because something has cut it short."""

from bot.blackjack.refusal import Refusal
from bot.duels.refusals import NoDuel
from bot.duels.rules import WITH_RESULT, Ending, decide
from bot.duels.store import rows
from bot.duels.store.rows import Duel
from bot.store import holds, ledger
from bot.store.books import Books
from bot.store.ledger import Kind

STEP = 25
_REMEMBERED = 86400
"""How long an invitation that came to nothing is kept, and so cannot be repeated."""
_CUT_SHORT = """(shoes = '' OR EXISTS (
    SELECT 1 FROM duellists CROSS JOIN players USING (account) CROSS JOIN holds USING (guild, user)
    WHERE duel = duels.id AND until > ?2 AND (kind = 'ban' OR kind = 'break' AND NOT accepted AND NOT EXISTS (
        SELECT 1 FROM duel_hands WHERE account = players.account AND duel = duels.id))))"""
"""A break takes back an invitation that could still be withdrawn.

An open duel has no shoes after a restore, since its players may have seen them.
"""


def require_open(books: Books, id_: int) -> Duel:
    """Returns the duel, and refuses if it has ended or is about to."""
    found = rows.select(
        books, f"id = ?3 AND ending IS NULL AND due > ?2 AND NOT {_CUT_SHORT}", books.now, id_
    )
    if not found:
        raise Refusal(NoDuel.DUEL_OVER)
    books.require_season()
    return found[0]


def due_at(books: Books) -> float | None:
    """When `settle_some` next has something to do. No chip moves while a season is being ended."""
    if books.ending:
        return None
    sql = "SELECT min(due) FROM duels WHERE guild = ? AND due IS NOT NULL"
    return books.now if _cut_short(books) else books.db.execute(sql, (books.guild,)).fetchone()[0]


def settle_some(books: Books) -> None:
    if books.ending:
        return
    for duel in _cut_short(books) or rows.select(books, "due <= ? LIMIT ?", books.now, STEP):
        if duel.ending:
            _forget(books, duel)
        else:
            settle(books, duel)


def settle(books: Books, duel: Duel) -> None:
    """Ends the duel if it has been decided."""
    runs = [
        each.run._replace(banned=holds.Hold.BAN in holds.holds(books, each.user))
        for each in rows.duellists(books, duel.id)
    ]
    time_is_up = books.now >= (duel.due or 0)
    if books.removed or rows.select(books, "id = ? AND shoes = ''", duel.id):
        end(books, duel, Ending.CALLED_OFF)
    elif not duel.accepted:
        if rows.select(books, f"id = ?3 AND {_CUT_SHORT}", books.now, duel.id):
            end(books, duel, Ending.CALLED_OFF)
        elif time_is_up:
            end(books, duel, Ending.LAPSED)
    elif decided := decide(*runs, time_is_up=time_is_up):
        end(books, duel, *decided)


def call_off_some(books: Books) -> bool:
    """Before a reset of chips, ends some open duels. Returns False if there were none."""
    found = rows.select(books, "due IS NOT NULL AND ending IS NULL LIMIT ?", STEP)
    for duel in found:
        end(books, duel, Ending.CALLED_OFF)
    return bool(found)


def end(books: Books, duel: Duel, ending: Ending, winner: int | None = None) -> None:
    """Stores the result, and pays both stakes to the winner or else gives them back."""
    both, pool = rows.duellists(books, duel.id), duel.pool
    for index, each in enumerate(both):
        kind, target = (Kind.DUEL_RETURN, each.account) if winner is None else (Kind.POOLED, pool)
        ledger.transfer(books, kind, pool, target, duel.stake, each.account, duel.id)
        if ending in WITH_RESULT:
            result = "tied" if winner is None else "won" if index == winner else "lost"
            sql = "UPDATE duellists SET result = ? WHERE account = ? AND duel = ?"
            books.db.execute(sql, (result, each.account, duel.id))
    if winner is not None:
        account = both[winner].account
        ledger.transfer(books, Kind.DUEL_WON, pool, account, 2 * duel.stake, account, duel.id)
    rows.save(
        books, duel._replace(ending=ending, due=None if duel.accepted else int(books.now) + _REMEMBERED)
    )


def _cut_short(books: Books) -> list[Duel]:
    where = f"due IS NOT NULL AND ending IS NULL AND (?3 OR {_CUT_SHORT}) LIMIT {STEP}"
    return rows.select(books, where, books.now, books.removed)


def _forget(books: Books, duel: Duel) -> None:
    for each in rows.duellists(books, duel.id):
        for table in ("duel_hands", "duellists"):
            books.db.execute(f"DELETE FROM {table} WHERE account = ? AND duel = ?", (each.account, duel.id))
    books.db.execute("DELETE FROM duels WHERE id = ?", (duel.id,))
