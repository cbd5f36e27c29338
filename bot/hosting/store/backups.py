"""The folder of daily backups, and restoring the database from a backup."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.cards import Card, Cards
from bot.blackjack.round import Phase, is_blackjack
from bot.blackjack.shoe import fair_shuffle
from bot.hosting.store.audit import require_sound
from bot.hosting.store.carry_over import Carried, carry_over
from bot.store.db import files
from bot.store.db.files import UnusableDatabase

_STAMP = "%Y-%m-%dT%H%M%z"


class Restored(NamedTuple):
    """Where the replaced database is kept, if there was one, and what was carried over from it."""

    kept: Path | None
    carried: Carried


def name_for(database: Path, at: float) -> str:
    """The name of a daily backup made at that moment."""
    return f"{database.stem}-{datetime.fromtimestamp(at, UTC):%Y-%m-%dT%H%MZ}.db"


def listed(database: Path, folder: Path, ending: str = ".db") -> list[tuple[float, Path]]:
    """The daily backups of this database, oldest first, with when each was made. No other file is listed."""
    found = []
    for file in folder.iterdir() if folder.is_dir() else ():
        stamp = file.name.removeprefix(f"{database.stem}-").removesuffix(ending)
        with suppress(ValueError):
            at = datetime.strptime(stamp, _STAMP).timestamp()  # noqa: DTZ007 (it has %z)
            if file.name == name_for(database, at).removesuffix(".db") + ending:
                found.append((at, file))
    return sorted(found)


def restore(path: Path, copy: Path) -> Restored:
    """Checks a backup and replaces the database with it.

    One rename makes the change, so a kill at any instant leaves either the old or the new database whole.
    """
    with files.explained(copy):
        if not copy.is_file():
            raise UnusableDatabase(f"There is no file {copy}. Nothing has changed.")
    with files.explained(path):
        path = path.resolve()
        if path.exists() and path.samefile(copy):
            raise UnusableDatabase(f"{copy} is the database itself. Name a backup of it.")
        held = files.lock(path)
        try:
            return _replace(path, copy)
        finally:
            held.release()


def _replace(path: Path, copy: Path) -> Restored:
    staged = path.with_name(f"{path.name}.restoring")
    for ending in (*files.JOURNALS, "-shm", ""):
        Path(f"{staged}{ending}").unlink(missing_ok=True)
    try:
        _stage(copy, staged)
        _shuffle_shoes(staged)
        kept = _keep(path) if path.exists() else None
        carried = carry_over(path, staged, time.time())
        files.give_to_owner(staged, path)
        # A journal that was left over would be applied to the new file, and damage it.
        for ending in (*files.JOURNALS, "-shm"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
        files.sync_folder(path.parent)
        staged.replace(path)
        files.sync_folder(path.parent)
    finally:
        staged.unlink(missing_ok=True)
    return Restored(kept, carried)


def _stage(copy: Path, staged: Path) -> None:
    try:
        require_sound(copy)
        files.backup(copy, staged)
    except UnusableDatabase as error:
        raise UnusableDatabase(f"{error.cause} Nothing has changed.") from error


def _shuffle_shoes(staged: Path) -> None:
    """Shuffles the unseen cards of every table, since members have by now seen them."""
    with closing(sqlite3.connect(staged)) as db, db:
        db.executescript(files.DURABLE)
        sql = "SELECT channel, CAST(snapshot AS BLOB) FROM tables WHERE snapshot NOT NULL"
        for channel, snapshot in db.execute(sql).fetchall():
            saved = json.loads(snapshot)
            if not (deal := saved["table"].get("deal")):
                continue
            if saved["version"] == 1:
                old = deal["round"]
                old["dealer"], old["shoe"] = _dealt_again(
                    old["dealer"], old["shoe"], old["phase"], old["rules"]
                )
            else:
                cards = deal["dealer"].split(), deal["shoe"].split()
                again = _dealt_again(*cards, deal["phase"], deal["rule_set"]["rules"])
                deal["dealer"], deal["shoe"] = map(" ".join, again)
            snapshot = json.dumps(saved, ensure_ascii=False, separators=(",", ":")).encode()
            db.execute("UPDATE tables SET snapshot = ? WHERE channel = ?", (snapshot, channel))


def _dealt_again(
    dealer: list[Card], shoe: list[Card], phase: str, rules: dict[str, object]
) -> tuple[Cards, Cards]:
    """The dealer's cards and the shoe, with any hole card shuffled in and drawn afresh."""
    if phase == Phase.OVER or len(dealer) != 2:
        return tuple(dealer), tuple(fair_shuffle(tuple(shoe)))
    up, hole = dealer
    unseen = list(fair_shuffle((hole, *shoe)))
    has_peeked = phase == Phase.PLAY and rules.get("dealer_peeks", True)
    hole = next(each for each in unseen if not (has_peeked and is_blackjack((up, each))))
    unseen.remove(hole)
    return (up, hole), tuple(fair_shuffle(tuple(unseen)))


def _keep(path: Path) -> Path:
    """Keeps a copy of the database that is about to be replaced, and returns the copy's path.

    It copies byte for byte, since the database may be damaged.
    """
    _empty_journal(path)
    names = (path.with_name(f"{path.name}.replaced.{nth}.bak") for nth in count(1))
    kept = next(name for name in names if not name.exists())
    partial = path.with_name(f"{path.name}.replaced.partial")
    for ending in (*files.JOURNALS, ""):
        if (source := Path(f"{path}{ending}")).exists():
            partial.touch(files.OWNER_ONLY)
            with source.open("rb") as old, partial.open("wb") as new:
                shutil.copyfileobj(old, new)
                new.flush()
                os.fsync(new)
            files.give_to_owner(partial, path)
            partial.replace(f"{kept}{ending}")
    return kept


def _empty_journal(path: Path) -> None:
    """Moves the commits that a kill left in the journal into the database, so the file is whole by itself."""
    try:
        with files.reading(path, traceless=True) as db:
            db.execute("SELECT 1 FROM servers").fetchone()
    except UnusableDatabase:
        return  # SQLite might throw the journal of a damaged file away
    with closing(sqlite3.connect(path)) as db:
        db.executescript(files.DURABLE)
        if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise UnusableDatabase(f"Another program is reading {path}. Let it finish, and try again.")
