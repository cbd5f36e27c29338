"""The copies that an upgrade or a restore leaves beside the database. They name members, so they expire."""

import re
from pathlib import Path

from bot.store.db.connection import Sql

# A copy can have a journal, and a kill can leave a copy unfinished.
_ENDINGS = r"((format-\d+|replaced)\.\d+\.bak|replaced|restoring)(\.partial)?(-wal|-shm|-journal)?"


def beside(database: Path) -> dict[Path, int]:
    """The copies that the bot made, with when each last changed. One that was renamed is not listed."""
    found = {
        file.resolve()
        for path in (database, database.resolve())
        for file in path.parent.iterdir()
        if re.fullmatch(rf"{re.escape(path.name)}\.{_ENDINGS}", file.name) and not file.is_symlink()
    }
    return {file: int(file.stat().st_mtime) for file in sorted(found) if file.is_file()}


def note(db: Sql, copies: dict[Path, int], now: float) -> dict[Path, int]:
    """Notes which copies there are, and returns when the bot first saw each.

    A copy's time counts from then, and not from its file's date, since the host's clock may have been wrong.
    """
    known = {(file, modified): at for file, modified, at in db.execute("SELECT * FROM copies")}
    found_at = {file: known.get((file.name, modified), int(now)) for file, modified in copies.items()}
    db.execute("DELETE FROM copies")
    rows = [(file.name, copies[file], at) for file, at in found_at.items()]
    db.executemany("REPLACE INTO copies VALUES (?, ?, ?)", rows)
    return found_at
