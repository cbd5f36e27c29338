"""Moving balances in from another bot, in short steps that a restart resumes, and out as a CSV."""

import csv
import gzip
import io
import json
from collections.abc import Sequence
from decimal import Decimal
from enum import auto
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store.admin import actions
from bot.store.admin.actions import Order
from bot.store.db.books import Books, read_books
from bot.store.db.database import Sql
from bot.store.db.files import reading
from bot.store.economy import ledger, players
from bot.store.economy.allowances import MAX_BALANCE
from bot.store.economy.holds import Hold, holds

STEP = 100
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
"""A name that starts so is written after an apostrophe."""


class NoImport(Reason):
    """Why an import does not start."""

    IMPORT_RUNNING = auto()
    IMPORT_DONE = auto()
    IMPORT_EXPIRED = auto()


class Balance(NamedTuple):
    """One member's row of a file."""

    user: int
    name: str
    chips: Cents


class Batch(NamedTuple):
    """Balances that are ready to import."""

    steps: Sequence[str]
    members: int
    total: Cents


def batch_of(balances: Sequence[Balance]) -> Batch:
    steps = [json.dumps(balances[start : start + STEP]) for start in range(0, len(balances), STEP)]
    return Batch(steps, len(balances), sum(each.chips for each in balances))


def lately_deleted(books: Books) -> set[int]:
    sql = "SELECT user FROM holds WHERE guild = ? AND kind = 'welcome' AND until > ?"
    return {user for (user,) in books.db.execute(sql, (books.guild, books.now))}


def is_running(books: Books) -> bool:
    return (
        books.db.execute("SELECT 1 FROM import_steps WHERE guild = ?", (books.guild,)).fetchone() is not None
    )


def require_none(books: Books) -> None:
    if is_running(books):
        raise Refusal(NoImport.IMPORT_RUNNING)


def begin(books: Books, order: Order, preview: int, batch: Batch | None, *, adding: bool) -> None:
    """Stores a previewed import, once. `batch` is None if the preview is no longer in memory."""
    sql = (
        "SELECT 1 FROM actions WHERE guild = ? AND kind LIKE 'import-%' AND json_extract(facts, '$.key') = ?"
    )
    if books.db.execute(sql, (books.guild, str(preview))).fetchone():
        raise Refusal(NoImport.IMPORT_DONE)
    if batch is None:
        raise Refusal(NoImport.IMPORT_EXPIRED)
    books.require_season()
    require_none(books)
    kind = "import-add" if adding else "import-set"
    action = actions.record(books, order, kind, key=str(preview), count=batch.members, chips=batch.total)
    books.db.executemany(
        "INSERT INTO import_steps VALUES (NULL, ?, ?, ?, ?)",
        [(books.guild, action, adding, step) for step in batch.steps],
    )


def carry_on(books: Books) -> bool:
    """Does the next step. False once none is left."""
    sql = "SELECT id, action, adding, balances FROM import_steps WHERE guild = ? ORDER BY id LIMIT 1"
    if not (row := books.db.execute(sql, (books.guild,)).fetchone()):
        return False
    step, action, adding, balances = row
    for user, name, chips in json.loads(balances):
        if Hold.WELCOME not in holds(books, user):  # they may have deleted their data since the preview
            player = players.find(books, user) or players.enrol(
                books, players.Member(user, name or str(user))
            )
            change = min(chips, max(MAX_BALANCE - player.worth, 0)) if adding else chips - player.balance
            ledger.adjust(books, ledger.Kind.IMPORT, player.account, change, action)
    books.db.execute("DELETE FROM import_steps WHERE id = ?", (step,))
    return True


def unfinished(db: Sql) -> list[int]:
    return [guild for (guild,) in db.execute("SELECT DISTINCT abs(guild) FROM import_steps")]


def export_balances(path: Path, guild: int, max_bytes: int) -> tuple[str, bytes]:
    """A CSV's name and content. It opens its own connection, so that it can run in the other process."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("user_id", "name", "balance"))
    with reading(path) as db:
        sql = """SELECT user, name, balance FROM accounts JOIN players ON account = id
                 WHERE accounts.guild = ? ORDER BY balance DESC, id"""
        # The apostrophe keeps a spreadsheet from rounding an id, or running a name.
        writer.writerows(
            (f"'{user}", "'" * name.lstrip(" ").startswith(FORMULA_STARTS) + name, Decimal(balance) / CHIP)
            for user, name, balance in db.execute(sql, (read_books(db, guild, 0).guild,))
        )
    content = text.getvalue().encode("utf-8-sig")
    return (
        ("balances.csv", content)
        if len(content) <= max_bytes
        else ("balances.csv.gz", gzip.compress(content))
    )
