"""Importing balances from another bot, in short steps that a restart resumes, and exporting them as CSV."""

import csv
import gzip
import io
import json
from collections.abc import Iterable, Sequence
from decimal import Decimal
from enum import auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.economy.store.allowances import MAX_BALANCE, exceeds_supply
from bot.store import actions, ledger, players
from bot.store.actions import Order
from bot.store.books import Books, read_books
from bot.store.db.connection import Sql
from bot.store.db.files import reading
from bot.store.holds import Hold, holds

STEP = 100
_SUPPLY_CEILING = 9 * 10**18
"""An import skips any row that would take the server's chips past this, so that the house can still pay.

Only older releases accepted such files.
"""
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")
"""A name that starts with one of these is exported after an apostrophe, so that no spreadsheet runs it."""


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


class Effect(NamedTuple):
    """What an import would do to a server as it stands."""

    imported: Cents
    """The net change that the ledger would book as imports."""
    starting_chips: Cents
    """What the members who have no account yet would start with, all together."""
    over_limit: Cents
    """The server's supply of chips after the import if that would be past its limit, and otherwise 0."""


def batch_of(balances: Iterable[Balance]) -> Batch:
    steps, members, total, rest = [], 0, 0, iter(balances)
    while step := list(islice(rest, STEP)):
        steps.append(json.dumps(step))
        members, total = members + len(step), total + sum(each.chips for each in step)
    return Batch(steps, members, total)


def effect_of(books: Books, batch: Batch, *, adding: bool) -> Effect:
    imported = newcomers = 0
    start = books.settings.starting_chips if adding else 0
    for user, name, chips in (row for step in batch.steps for row in json.loads(step)):
        player = players.find(books, user)
        newcomers += player is None
        imported += _change(player or players.Player(0, name, start, start), chips, adding=adding)
    change = imported + newcomers * start
    over_limit = ledger.supply(books) + change if exceeds_supply(books, change) else 0
    return Effect(imported, newcomers * start, over_limit)


def is_member(books: Books, user: int) -> bool:
    """Whether a user has an account, and is known to be in the server."""
    return (player := players.find(books, user)) is not None and player.absent_at is None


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
    """Stores the steps of a previewed import, and refuses a preview that was imported before.

    `batch` is None if the preview's file is no longer kept.
    """
    if any(actions.is_logged(books, kind, "key", str(preview)) for kind in ("import-add", "import-set")):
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
    """Imports the next group of balances. Returns False if no step was left to do."""
    sql = "SELECT id, action, adding, balances FROM import_steps WHERE guild = ? ORDER BY id LIMIT 1"
    if not (row := books.db.execute(sql, (books.guild,)).fetchone()):
        return False
    step, action, adding, balances = row
    cut_short = False
    for user, name, chips in json.loads(balances):
        if Hold.WELCOME not in holds(books, user):  # they may have deleted their data since the preview
            cut_short |= not _import(books, Balance(user, name, chips), action, adding=adding)
    if cut_short and not actions.is_logged(books, "import-cut-short", "key", str(action)):
        actions.record(books, None, "import-cut-short", key=str(action))
    books.db.execute("DELETE FROM import_steps WHERE id = ?", (step,))
    return True


def _import(books: Books, row: Balance, action: int, *, adding: bool) -> bool:
    """Gives one member their chips. Returns False if the server's supply has no room for the chips."""
    player = players.find(books, row.user)
    change = _change(player, row.chips, adding=adding) if player else row.chips
    if change > 0 and ledger.supply(books) + change > _SUPPLY_CEILING:
        return False
    if player is None:
        player = players.open_unchecked(books, players.Member(row.user, row.name or str(row.user)))
        if adding:
            start = ledger.adjust(books, ledger.Kind.WELCOME, player.account, books.settings.starting_chips)
            change = _change(player._replace(worth=start), row.chips, adding=True)
    ledger.adjust(books, ledger.Kind.IMPORT, player.account, change, action)
    return True


def _change(player: players.Player, chips: Cents, *, adding: bool) -> Cents:
    return min(chips, max(MAX_BALANCE - player.worth, 0)) if adding else chips - player.balance


def unfinished(db: Sql) -> list[int]:
    return [guild for (guild,) in db.execute("SELECT DISTINCT abs(guild) FROM import_steps")]


def export_balances(path: Path, guild: int, max_bytes: int) -> tuple[str, bytes]:
    """Exports the server's balances as a CSV, and returns the file's name and content.

    It opens its own connection, so that it can run in the helper process.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(("user_id", "name", "balance", "staked"))
    with reading(path) as db:
        sql = """SELECT user, name, balance, worth - balance + (
                     SELECT ifnull(sum(buy_in), 0)
                     FROM entrants JOIN tournaments ON tournaments.id = tournament
                     WHERE entrants.account = accounts.id AND phase = 'playing')
                 FROM accounts JOIN players ON account = id
                 WHERE accounts.guild = ? ORDER BY balance DESC, id"""
        # The apostrophe keeps a spreadsheet from rounding an id, or running a name.
        writer.writerows(
            (
                f"'{user}",
                "'" * name.lstrip(" ").startswith(FORMULA_STARTS) + name,
                *(Decimal(each) / CHIP for each in amounts),
            )
            for user, name, *amounts in db.execute(sql, (read_books(db, guild, 0).guild,))
        )
    content = text.getvalue().encode("utf-8-sig")
    if len(content) > max_bytes:
        return "balances.csv.gz", gzip.compress(content)
    return "balances.csv", content
