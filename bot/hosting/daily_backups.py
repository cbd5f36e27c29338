"""Making daily backups, and deleting every copy of the database that the bot made once it has expired."""

import asyncio
import logging
import shutil
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.blackjack.refusal import Refusal
from bot.hosting.store import backups, copies
from bot.hosting.store.audit import require_sound
from bot.runtime.clock import Clock
from bot.runtime.worker import Worker
from bot.store.db import files
from bot.store.db.database import Database
from bot.store.db.files import UnusableDatabase

log = logging.getLogger(__name__)

DAY = 86400
KEEP_FREE = 100 << 20
"""How many bytes a backup must leave free on its disk, so that play can go on."""
LEFTOVER_DAYS = 7
"""How many days existing backups and copies are kept for once BACKUP_DAYS is set to 0."""
_FIRST_AFTER = 60
_RETRY_AFTER = 3600
_TIME_LIMIT = 3600
_ROOM_TO_GROW = 1.1


class DailyBackups:
    """Makes a backup each day, and deletes the backups that are more than `days` days old."""

    def __init__(self, database: Database, folder: Path, days: int, clock: Clock) -> None:
        self._store = database
        self._database = database.path.resolve()
        self._folder = folder.resolve()
        self._days = days
        self._clock = clock
        self._worker = Worker()  # a separate worker, so that odds and pictures do not wait for a backup
        self._closed = False
        self._told_of: set[Path] = set()

    def start(self) -> None:
        job = self._back_up if self._days else self._drop_leftovers
        self._clock.scheduler.schedule((self,), job, self._clock.now() + _FIRST_AFTER)
        self._clock.scheduler.schedule((self, copies), self._expire_copies)

    async def close(self) -> None:
        self._closed = True
        self._clock.scheduler.cancel(self)
        await self._worker.close()

    async def _expire_copies(self) -> float | None:
        """Deletes what upgrades and restores left, unless that may be the last good copy."""
        now, kept_for = self._clock.now(), (self._days or LEFTOVER_DAYS) * DAY
        if not (found := await asyncio.to_thread(copies.beside, self._store.path)):
            return None
        found_at = await self._store.write(partial(copies.note, copies=found, now=now))
        ends = {file: at + kept_for for file, at in found_at.items()}
        for file in sorted(ends.keys() - self._told_of):
            day = datetime.fromtimestamp(ends[file], UTC).date()
            log.info("%s holds members' data, and will be deleted on %s. To keep it, move it", file, day)
        self._told_of = set(ends)
        if not (expired := [file for file, end in ends.items() if end <= now]):
            return min(ends.values())
        try:
            await self._worker.run_once(_TIME_LIMIT, require_sound, self._database)
            for file in expired:
                await asyncio.to_thread(file.unlink, missing_ok=True)
                log.info("Deleted the expired copy %s", file)
        except (UnusableDatabase, OSError) as error:
            log.warning("An expired copy of the database is kept for another hour. %s", error)
            return now + _RETRY_AFTER
        return now

    async def _drop_leftovers(self) -> float | None:
        """Deletes old backups while backups are turned off, because those files still name members."""
        now = self._clock.now()
        try:
            return await asyncio.to_thread(_drop_leftovers, self._database, self._folder, now)
        except OSError as error:
            log.warning("Could not delete an old backup, and will try again in an hour. %s", error)
            return now + _RETRY_AFTER

    async def _back_up(self) -> float:
        now = self._clock.now()
        try:
            made, due = await self._worker.run_once(
                _TIME_LIMIT, _update_folder, self._database, self._folder, self._days, now
            )
        except (UnusableDatabase, OSError, Refusal) as error:
            if not self._closed:
                cause = "Its process crashed or took too long." if isinstance(error, Refusal) else error
                log.warning("The daily backup failed, and will be tried again in an hour. %s", cause)
            return now + _RETRY_AFTER
        if made:
            log.info("Made and checked the backup %s", made)
        return max(due, self._clock.now() + 1)


def _update_folder(database: Path, folder: Path, days: int, now: float) -> tuple[Path | None, float]:
    """Makes a backup if one is due, and deletes expired backups.

    Returns the new backup's path, if any, and when to run again.
    """
    folder.mkdir(0o700, parents=True, exist_ok=True)
    _drop_unfinished(database, folder)
    kept, made = _drop_expired(database, folder, days, now), None
    if not kept or kept[-1] + DAY <= now:
        if kept and kept[-1] + days * DAY <= now:
            _make_room(database, folder / backups.name_for(database, kept[-1]))
        made = folder / backups.name_for(database, now)
        files.backup(database, made, check=require_sound, keep_free=KEEP_FREE)
        kept = _drop_expired(database, folder, days, now)
    return made, min(kept[-1] + DAY, kept[0] + days * DAY)


def _make_room(database: Path, expired: Path) -> None:
    """Deletes an expired last backup, if a sound new one will fit in its place but not beside it."""
    with files.reading(database) as db:
        size = files.size_of_copy(db)
    room = shutil.disk_usage(expired.parent).free - KEEP_FREE
    if room < size and room + expired.stat().st_size >= size * _ROOM_TO_GROW:
        require_sound(database)
        expired.unlink()


def _drop_expired(database: Path, folder: Path, days: int, now: float) -> list[float]:
    """Deletes expired backups, and returns when each remaining backup was made.

    The newest backup stays, because it may be the last good copy.
    """
    found = [(at, file) for at, file in backups.listed(database, folder) if at <= now]
    for at, file in found[:-1]:
        if at + days * DAY <= now:
            file.unlink()
    return [at for at, file in found if file.exists()]


def _drop_leftovers(database: Path, folder: Path, now: float) -> float | None:
    """Deletes the backups that are older than `LEFTOVER_DAYS`, and returns when the next one expires."""
    if not folder.is_dir():
        return None
    _drop_unfinished(database, folder)
    for at, file in backups.listed(database, folder):
        if (due := at + LEFTOVER_DAYS * DAY) > now:
            return due
        file.unlink()
    return None


def _drop_unfinished(database: Path, folder: Path) -> None:
    for ending in (".db.partial", ".db.partial-journal"):
        for _, cut_short in backups.listed(database, folder, ending):
            cut_short.unlink()
