"""The database as a file: claiming it, checking it, migrating it and copying it."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"Upcd")
_NEEDS = "The file and its folder must be writable, on a disk with free space."
_MAX_QUOTED = 300


class UnusableDatabase(Exception):
    """The database cannot be used. Its text tells the operator why."""


def migrations() -> list[str]:
    scripts = sorted((files("data") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def claim(path: Path) -> BaseFileLock:
    """Keeps other bot processes off the file, and brings it up to date. Release the lock when done."""
    with _explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # A kill can leave a journal, which only a connection that may write can roll back.
        if path.exists() and not Path(f"{path.resolve()}-journal").exists():
            with reading(path, needs_tables=False):
                pass
        lock = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True)
        lock.acquire()
        try:
            _migrate(path)
        except BaseException:
            lock.release()
            raise
    return lock


@contextmanager
def reading(path: Path, *, needs_tables: bool = True) -> Iterator[sqlite3.Connection]:
    """A read-only connection that is safe beside a running bot."""
    with _explained(path):
        if not path.is_file():
            raise UnusableDatabase(f"There is no database at {path}. Check DATABASE_PATH.")
    with _explained(path), closing(connect_read_only(path)) as db:
        if _version(db, path) == 0 and needs_tables:
            raise UnusableDatabase(f"{path} is empty: Upcard has not run on it yet.")
        yield db


def connect_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)


def backup(path: Path, copy: Path) -> None:
    """Writes a consistent copy of the database, even while the bot runs."""
    try:
        taken = copy.exists()
    except OSError as error:
        raise UnusableDatabase(f"Could not copy the database to {_short(copy)}: {error.strerror}.") from error
    if taken:
        raise UnusableDatabase(f"{copy} already exists. Choose another name, or remove it first.")
    # Under another name until whole, so that a copy cut short cannot pass for a backup.
    partial = copy.with_name(f"{copy.name}.partial")
    with reading(path) as db:
        try:
            partial.unlink(missing_ok=True)
            db.execute("VACUUM INTO ?", (str(partial),))
            with closing(sqlite3.connect(partial)) as made:
                # VACUUM INTO does not sync its output; this commit does.
                made.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            partial.rename(copy)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                partial.unlink()
            raise UnusableDatabase(
                f"Could not copy the database to {_short(copy)}: {_cause(error)}. {_NEEDS}"
            ) from error


def _version(db: sqlite3.Connection, path: Path) -> int:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID and (version or db.execute("SELECT 1 FROM sqlite_schema").fetchone()):
        raise UnusableDatabase(f"{path} is another program's database. Check DATABASE_PATH.")
    if version > (known := len(migrations())):
        raise UnusableDatabase(
            f"{path} was written by a newer release of Upcard (format {version}; this one reads up to"
            f" {known}). Upgrade Upcard, or restore a backup."
        )
    return int(version)


def _migrate(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        version = _version(db, path)
        if pending := migrations()[version:]:
            _upgrade(db, path, version, pending)
        db.execute("PRAGMA journal_mode = WAL")
        # A read-only file opens without complaint, and would fail only at the first bet.
        db.executescript("BEGIN IMMEDIATE; DELETE FROM interactions WHERE id < 0; COMMIT")


def _upgrade(db: sqlite3.Connection, path: Path, version: int, scripts: list[str]) -> None:
    """Runs all the migrations or none, so that after a failure the old release can still read the file."""
    names = (path.with_name(f"{path.name}.format-{version}.{nth}.bak") for nth in count(1))
    copy = next(name for name in names if not name.exists())
    if version:
        backup(path, copy)
        log.info("Upgrading the database from format %d; the old one is kept as %s", version, copy)
    try:
        db.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts, "COMMIT;"]))
    except sqlite3.Error as error:
        db.rollback()
        copy.unlink(missing_ok=True)  # or a service that keeps restarting would fill the disk with copies
        raise UnusableDatabase(
            f"Could not bring {path} up from format {version}: {error}. It has not been changed. {_NEEDS}"
        ) from error
    if not version:
        log.warning(
            "Made a new, empty database at %s. If there should be data, stop the bot and check DATABASE_PATH,"
            " or restore a backup",
            path,
        )


def _short(path: Path) -> str:
    return str(path) if len(str(path)) <= _MAX_QUOTED else f"{str(path)[:_MAX_QUOTED]}…"


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)[:_MAX_QUOTED]


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise UnusableDatabase(
            f"Another Upcard process is using {path}. Stop it, or give this one its own DATABASE_PATH."
        ) from None
    except (OSError, sqlite3.OperationalError) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise UnusableDatabase(
                f"A write to {path} was cut short. Start the bot to recover it."
            ) from error
        raise UnusableDatabase(
            f"Cannot use {_short(path)}: {_cause(error)}. {_NEEDS} Check DATABASE_PATH."
        ) from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"{path} is not a database, or is damaged: {error}. Check DATABASE_PATH, or restore a backup."
        ) from error
