"""Deleting one person's data."""

from bot.privacy.store.parts import BY_ACCOUNT, PARTS
from bot.store import holds, ledger, players
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.holds import Hold

_NAMING = {"players": "user"} | {table: by for part in PARTS for table, by in part.by_user.items()}
# The tables that name people, each with the most rows that can be rewritten without holding up play.
_PERSONAL = dict.fromkeys(_NAMING, 20_000) | {"tables": 2_000}


def servers_of(db: Sql, user: int) -> list[int]:
    sql = " UNION ".join(
        f"SELECT abs(guild) FROM {table} WHERE ?1 IN ({by})" for table, by in _NAMING.items()
    )
    return [guild for (guild,) in db.execute(sql, (user,))]


def note(books: Books, user: int) -> None:
    """Notes that a member's data is to be deleted, which bars them from betting until it has been."""
    holds.place(books, user, Hold.DELETION, holds.FOREVER)


def noted(db: Sql) -> list[tuple[int, int]]:
    """The server and user of each deletion that is still to be done."""
    return db.execute("SELECT abs(guild), user FROM holds WHERE kind = ?", (Hold.DELETION,)).fetchall()


def require_no_stake(books: Books, user: int) -> None:
    for part in reversed(PARTS):  # a feature's own reason says more than that a stake is held
        part.require_erasable(books, user)


def shorten_history(books: Books, user: int) -> bool:
    """Deletes some of a history that is too long for one transaction. Returns False once it is short."""
    require_no_stake(books, user)
    player = players.find(books, user)
    return player is not None and any(part.shorten(books, player) for part in PARTS)


def erase_player(books: Books, user: int) -> bool:
    """Deletes a member's data in one server.

    Returns False if there was none. The account and its ledger rows stay, linked to nobody, so that the books
    balance.
    """
    db, changes, player = books.db, books.db.total_changes, players.find(books, user)
    require_no_stake(books, user)
    # A deletion that is done again after a restore keeps the waits that it had the first time.
    if player and holds.holds(books, user).get(Hold.DELETION, holds.FOREVER) == holds.FOREVER:
        for part in PARTS:
            for kind, until in part.waits(books, user, player).items():
                if until > books.now:
                    holds.place(books, user, kind, until)
    for part in PARTS:
        part.erase(books, user)
    if player:
        ledger.adjust(books, ledger.Kind.FORFEIT, player.account, -player.balance)
        for table in BY_ACCOUNT:
            db.execute(f"DELETE FROM {table} WHERE account = ?", (player.account,))
    holds.lift(books, user, Hold.DELETION)
    return db.total_changes > changes


def rewrite_personal(db: Sql) -> None:
    """Rewrites the tables that name people, to wipe stale copies of deleted rows.

    `secure_delete` wipes a row, but not the copies left where it moved between pages. Emptying a table wipes
    all of its pages. In a table too large for that, a copy lasts until it is overwritten.
    """
    for table, most in _PERSONAL.items():
        if db.execute(f"SELECT 1 FROM {table} LIMIT 1 OFFSET ?", (most,)).fetchone():
            continue
        db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        db.execute(f"DELETE FROM {table}")
        db.execute(f"INSERT INTO {table} SELECT * FROM kept")
        db.execute("DROP TABLE kept")
