"""The database as a file: claiming it, checking it, migrating it and copying it."""

import logging
import os
import shutil
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

log = logging.getLogger(__name__)

APPLICATION_ID = int.from_bytes(b"Upcd")
FORMAT = 21
"""The database format of this release, which is the number of its last migration."""
MIN_SQLITE = (3, 37)
# On macOS, a plain fsync stops at the drive's own cache. Elsewhere, `fullfsync` does nothing.
DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
OWNER_ONLY = 0o600
JOURNALS = ("-wal", "-journal")
"""The endings of the files beside a database that can hold part of its data."""
_NEEDS = "The file and its folder must be writable, on a disk with free space."
_MAX_QUOTED = 300
_SYNC_EVERY_STEPS = 20_000


class UnusableDatabase(Exception):
    """The database cannot be used. Its text tells the operator why."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause = cause
        """The message without its remedy, which applies to the bot's own database and not to a copy."""


class InUse(UnusableDatabase):
    """Another Upcard process has the database's lock."""


def migrations() -> list[str]:
    """The SQL of this release's migrations, in order.

    A later release's migrations are left out. They may be in the folder if this release was unpacked over it.
    """
    found = {
        script.name[:4]: script
        for script in (files("data") / "migrations").iterdir()
        if script.name.endswith(".sql")
    }
    return [found[f"{number:04}"].read_text("utf-8") for number in range(1, FORMAT + 1)]


def require_sqlite() -> str:
    """Returns SQLite's version. Raises `UnusableDatabase` if that is too old."""
    if sqlite3.sqlite_version_info < MIN_SQLITE:
        raise UnusableDatabase(
            f"Upcard needs SQLite {'.'.join(map(str, MIN_SQLITE))} or later, and this Python has"
            f" {sqlite3.sqlite_version}. Use a newer system or Python build, or the container."
        )
    return sqlite3.sqlite_version


def alive_file(path: Path) -> Path:
    """The file that a working bot touches each minute."""
    return path.with_name(f"{path.name}.alive")


def lock(path: Path) -> BaseFileLock:
    """Keeps other Upcard processes off the file, until the lock is released."""
    with explained(path):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        require_writable(path)
        held = FileLock(f"{path.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True)
        held.acquire()
        give_to_owner(Path(held.lock_file), path)
    return held


def require_writable(path: Path) -> None:
    """Refuses a database if this user cannot write it or a file that goes with it, and names that file."""
    for ending in ("", ".lock", "-shm", *JOURNALS):
        if (file := Path(f"{path.resolve()}{ending}")).exists() and not os.access(file, os.R_OK | os.W_OK):
            raise UnusableDatabase(f"This user cannot write {file}. Make the bot's user its owner.")


def give_to_owner(file: Path, database: Path) -> None:
    """When run as root, gives `file` to the bot's user: the owner of the database, or else of its folder."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def claim(path: Path) -> BaseFileLock:
    """Locks the database against other bot processes, and migrates it. The caller must release the lock."""
    with explained(path):
        require_writable(path)
        # A kill can leave a journal, which only a connection that may write can roll back.
        if path.exists() and not Path(f"{path.resolve()}-journal").exists():
            with reading(path, needs_tables=False):
                pass
        held = lock(path)
        try:
            if not path.exists():
                path.touch(OWNER_ONLY)  # SQLite gives the files beside it the same mode
            _migrate(path)
        except BaseException:
            held.release()
            raise
    return held


@contextmanager
def reading(
    path: Path, *, needs_tables: bool = True, traceless: bool = False
) -> Iterator[sqlite3.Connection]:
    """Opens a read-only connection that is safe to use while the bot runs.

    A `traceless` connection makes no file beside a database that is not in use, but may misread if the bot
    starts.
    """
    with explained(path):
        if not path.is_file():
            raise UnusableDatabase(f"There is no database at {path}. Check DATABASE_PATH.")
        at_rest = traceless and not any(Path(f"{path.resolve()}{end}").exists() for end in JOURNALS)
    with explained(path), closing(connect_read_only(path, immutable=at_rest)) as db:
        if _version(db, path) == 0 and needs_tables:
            raise UnusableDatabase(f"{path} is empty: Upcard has not run on it yet.")
        yield db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def has_servers(path: Path) -> bool:
    """Whether there is a database at the path that any server has used. One that cannot be read may be."""
    try:
        with reading(path, needs_tables=False, traceless=True) as db:
            return bool(format_of(db) and db.execute("SELECT 1 FROM servers").fetchone())
    except UnusableDatabase:
        return os.path.isfile(path)  # noqa: PTH113 (`Path.is_file` raises for a folder that is closed)


def size_of_copy(db: sqlite3.Connection) -> int:
    """The bytes that a copy of the database takes."""
    used = """SELECT (page_count - freelist_count) * page_size
              FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.execute(used).fetchone()[0])


def connect_read_only(path: Path, *, immutable: bool = False) -> sqlite3.Connection:
    address = f"{path.resolve().as_uri()}?mode=ro&immutable={immutable:d}"
    return sqlite3.connect(address, uri=True, isolation_level=None)


def backup(
    path: Path, copy: Path, *, check: Callable[[Path], object] | None = None, keep_free: int = 0
) -> None:
    """Writes a consistent copy of the database, even while the bot runs.

    `check` may refuse the copy before it gets its final name. The backup is abandoned if it would leave under
    `keep_free` bytes free on the disk.
    """
    try:
        taken = copy.exists()
    except OSError as error:
        raise UnusableDatabase(f"Could not copy the database to {_short(copy)}: {error.strerror}.") from error
    if taken:
        raise UnusableDatabase(f"{copy} already exists. Choose another name, or remove it first.")
    # The copy has another name until it is whole, so that one cut short cannot pass for a backup.
    partial = copy.with_name(f"{copy.name}.partial")
    with reading(path) as db:
        try:
            partial.unlink(missing_ok=True)
            partial.touch(OWNER_ONLY)
            _copy_gently(db, partial, keep_free)
            with closing(sqlite3.connect(partial)) as made:
                # VACUUM INTO does not sync its output; this commit does.
                made.executescript(f"{DURABLE}; PRAGMA application_id = {APPLICATION_ID}")
            if check:
                check(partial)
            partial.rename(copy)
            sync_folder(copy.parent)
        except (OSError, sqlite3.OperationalError) as error:
            raise UnusableDatabase(
                f"Could not copy the database to {_short(copy)}: {_cause(error)}. {_NEEDS}"
            ) from error
        finally:
            with suppress(OSError):
                partial.unlink()


def sync_folder(folder: Path) -> None:
    """Makes a rename durable, where the system has a way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _copy_gently(db: sqlite3.Connection, copy: Path, keep_free: int) -> None:
    """Copies the database, syncing as it goes, since one large sync would hold up the bot's commits."""
    size = size_of_copy(db)
    if (free := shutil.disk_usage(copy.parent).free) < size + keep_free:
        raise OSError(f"it needs {(size + keep_free >> 20) + 1:,} MiB free, and there are {free >> 20:,}")
    with copy.open("r+b") as file:

        def sync() -> bool:
            os.fsync(file)
            return shutil.disk_usage(copy.parent).free < keep_free

        db.set_progress_handler(sync, _SYNC_EVERY_STEPS)
        db.execute("VACUUM INTO ?", (str(copy),))


def _version(db: sqlite3.Connection, path: Path) -> int:
    (application,) = db.execute("PRAGMA application_id").fetchone()
    version = format_of(db)
    if application != APPLICATION_ID and (version or db.execute("SELECT 1 FROM sqlite_schema").fetchone()):
        raise UnusableDatabase(f"{path} is another program's database.", "Check DATABASE_PATH.")
    if version > (known := len(migrations())):
        raise UnusableDatabase(
            f"{path} was written by a newer release of Upcard (format {version}; this one reads up to"
            f" {known}).",
            "Upgrade Upcard, or restore a backup.",
        )
    return version


def _migrate(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        version = _version(db, path)
        db.executescript(DURABLE)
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
def explained(path: Path) -> Iterator[None]:
    """Turns a fault with the file into an `UnusableDatabase` that names the cause."""
    require_sqlite()
    try:
        yield
    except Timeout:
        raise InUse(
            f"Another Upcard process is using {path}. Stop it, or give this one its own DATABASE_PATH."
        ) from None
    except (OSError, sqlite3.OperationalError) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY_ROLLBACK:
            raise UnusableDatabase(
                f"A write to {path} was cut short. Start the bot to recover it."
            ) from error
        raise UnusableDatabase(
            f"Cannot use {_short(path)}: {_cause(error)}. {_NEEDS}", "Check DATABASE_PATH."
        ) from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"{path} is not a database, or is damaged: {error}.", "Check DATABASE_PATH, or restore a backup."
        ) from error
