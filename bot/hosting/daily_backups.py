"""Making daily backups, and deleting every copy of the database that the bot made once it has expired."""

import asyncio
import logging
import math
import shutil
from collections.abc import Callable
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

    def __init__(
        self, database: Database, folder: Path, days: int, clock: Clock, make_room: Callable[[], None]
    ) -> None:
        self._make_room = make_room
        self._database = database
        self._path = database.path.resolve()
        self._folder = folder.resolve()
        self._days = days
        self._clock = clock
        self._worker = Worker()  # a separate worker, so that odds and pictures do not wait for a backup
        self._closed = False
        self._told_of: set[Path] = set()

    def start(self) -> None:
        self._clock.scheduler.schedule((self,), self._back_up, self._clock.now() + _FIRST_AFTER)
        self._clock.scheduler.schedule((self, copies), self._expire_copies)

    async def close(self) -> None:
        self._closed = True
        self._clock.scheduler.cancel(self)
        await self._worker.close()

    async def _expire_copies(self) -> float | None:
        """Deletes what upgrades and restores left, unless that may be the last good copy."""
        now, kept_for = self._clock.now(), (self._days or LEFTOVER_DAYS) * DAY
        if not (found := await asyncio.to_thread(copies.beside, self._database.path)):
            return None
        found_at = await self._database.write(partial(copies.note, copies=found, now=now))
        ends = {file: at + kept_for for file, at in found_at.items()}
        for file in sorted(ends.keys() - self._told_of):
            day = datetime.fromtimestamp(ends[file], UTC).date()
            log.info("%s holds members' data, and will be deleted on %s. To keep it, move it", file, day)
        self._told_of = set(ends)
        if not (expired := [file for file, end in ends.items() if end <= now]):
            return min(ends.values())
        try:
            await self._worker.run_once(_TIME_LIMIT, require_sound, self._path)
            for file in expired:
                await asyncio.to_thread(file.unlink, missing_ok=True)
                log.info("Deleted the expired copy %s", file)
        except (UnusableDatabase, OSError) as error:
            log.warning("An expired copy of the database is kept for another hour. %s", error)
            return now + _RETRY_AFTER
        return now

    async def _back_up(self) -> float:
        now = self._clock.now()
        if self._days:
            self._make_room()
        update = partial(_update_folder, self._path, self._folder, self._days, now)
        try:
            # With backups turned off, there are only old ones to delete, which needs no helper.
            made, due = await (
                self._worker.run_once(_TIME_LIMIT, update) if self._days else asyncio.to_thread(update)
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
    for ending in (".db.partial", ".db.partial-journal"):
        for _, cut_short in backups.listed(database, folder, ending):
            cut_short.unlink()
    kept, made = _drop_expired(database, folder, days, now), None
    if not days:
        return None, kept[0] + LEFTOVER_DAYS * DAY if kept else math.inf
    if not kept or kept[-1] + DAY <= now:
        if kept and kept[-1] + days * DAY <= now:
            _make_room(database, folder / backups.name_for(database, kept[-1]))
        folder.mkdir(0o700, parents=True, exist_ok=True)
        made = folder / backups.name_for(database, now)
        files.backup(database, made, check=require_sound, keep_free=KEEP_FREE)
        kept = _drop_expired(database, folder, days, now)
    return made, min(kept[-1] + DAY, kept[0] + days * DAY)


def _drop_expired(database: Path, folder: Path, days: int, now: float) -> list[float]:
    """Deletes expired backups, and returns when each remaining backup was made.

    While backups are on, the newest stays, because it may be the last good copy.
    """
    found = [(at, file) for at, file in backups.listed(database, folder) if at <= now or not days]
    for at, file in found[:-1] if days else found:
        if at + (days or LEFTOVER_DAYS) * DAY <= now:
            file.unlink()
    return [at for at, file in found if file.exists()]


def _make_room(database: Path, expired: Path) -> None:
    """Deletes an expired last backup, if a sound new one will fit in its place but not beside it."""
    with files.reading(database) as db:
        size = files.size_of_copy(db)
    room = shutil.disk_usage(expired.parent).free - KEEP_FREE
    if room < size and room + expired.stat().st_size >= size * _ROOM_TO_GROW:
        require_sound(database)
        expired.unlink()
