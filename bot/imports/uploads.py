"""The files that admins have sent for import, from their preview until they are confirmed or expire."""

import asyncio
import glob
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import discord

from bot.blackjack.refusal import Refusal
from bot.imports.balance_files import MAX_BYTES, ImportOptions
from bot.imports.balance_files.sheet import BadFile
from bot.imports.jobs import ImportPreview, find_encoding, preview_import, read_batch
from bot.imports.store.imports import Batch, Effect, NoImport
from bot.runtime.clock import Clock
from bot.runtime.unavailable import Unavailable
from bot.runtime.worker import Worker
from bot.store.db.files import OWNER_ONLY, UnusableDatabase
from bot.ui.interactions.options import content_of
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)

_T = TypeVar("_T")

_MOST_KEPT = 10
_KEPT_SECONDS = 15 * 60
_LARGE_FILE = 200_000
"""Files of more bytes than this are read one at a time, each in a new helper, to limit the memory in use."""


@dataclass(slots=True)
class _Upload:
    preview: int
    options: ImportOptions
    file: Path
    size: int
    promised: Effect | None = None
    """What the preview said the import would do, or None once the admin has been asked a second time."""


class Uploads:
    """Keeps each server's latest file on disk, and has the helper read it from there."""

    def __init__(self, database: Path, clock: Clock, worker: Worker) -> None:
        self._clock = clock
        self._worker = worker
        self._database = database.resolve()
        # Uploads are kept beside the database, since a host's own temporary folder may count as memory.
        self._prefix = f"{self._database.name}.upload-"
        self._uploads: dict[int, _Upload] = {}
        self._large_file = asyncio.Lock()

    async def receive(self, visit: Visit, file: discord.Attachment, options: ImportOptions) -> ImportPreview:
        """Reads a new file, and keeps it as the preview that has the visit's id."""
        if file.size > MAX_BYTES:
            raise Refusal(BadFile.IMPORT_TOO_LARGE)
        upload = _Upload(visit.id, options, self._database.with_name(f"{self._prefix}{visit.id}"), file.size)
        try:
            async with self._turn(upload):
                await asyncio.to_thread(self._store, upload.file, await content_of(file))
                encoding = await self._run(upload, partial(find_encoding, upload.file, visit.say.code))
                upload.options = options._replace(encoding=encoding)
                preview = await self._preview(visit, upload, upload.options)
        except BaseException:
            _delete(upload.file)
            raise
        self._drop(visit.guild)
        self._uploads[visit.guild] = upload
        self.renew(visit.id, visit.id, upload.options, preview.effect)
        if len(self._uploads) > _MOST_KEPT:
            self._drop(next(iter(self._uploads)))
        return preview

    async def read(self, visit: Visit, preview: int, options: ImportOptions) -> ImportPreview:
        """Reads a kept file again with other options, such as another column."""
        async with self._turn(upload := self._require(visit.guild, preview)):
            return await self._preview(visit, upload, options)

    async def batch(self, guild: int, preview: int) -> Batch | None:
        """Returns the batch that a preview showed, or None if it would no longer do what was promised."""
        async with self._turn(upload := self._require(guild, preview)):
            options, now = self.options_of(guild, preview), self._clock.now()
            batch, effect = await self._run(
                upload, partial(read_batch, self._database, upload.file, options, now)
            )
            return batch if upload.promised in (None, effect) else None

    def renew(self, preview: int, new_id: int, options: ImportOptions, promised: Effect | None) -> None:
        """Gives a preview a new id, so that a button of its earlier reading imports nothing."""
        upload = self._require(options.guild, preview)
        upload.preview, upload.options, upload.promised = new_id, options, promised
        clock, expire = self._clock, partial(self._expire, options.guild, new_id)
        clock.scheduler.schedule((self, new_id), expire, clock.now() + _KEPT_SECONDS)

    def has(self, guild: int, preview: int) -> bool:
        return guild in self._uploads and self._uploads[guild].preview == preview

    def options_of(self, guild: int, preview: int) -> ImportOptions:
        return self._require(guild, preview).options

    def forget(self, guild: int, preview: int) -> None:
        if self.has(guild, preview):
            self._drop(guild)

    def close(self) -> None:
        for guild in list(self._uploads):
            self._drop(guild)

    def clear(self) -> None:
        """Deletes any uploads that were left behind when the bot was killed."""
        for file in self._database.parent.glob(f"{glob.escape(self._prefix)}*"):
            _delete(file)

    def _require(self, guild: int, preview: int) -> _Upload:
        if not self.has(guild, preview):
            raise Refusal(NoImport.IMPORT_EXPIRED)
        return self._uploads[guild]

    def _turn(self, upload: _Upload) -> AbstractAsyncContextManager[None]:
        return self._large_file if upload.size > _LARGE_FILE else nullcontext()

    async def _preview(self, visit: Visit, upload: _Upload, options: ImportOptions) -> ImportPreview:
        now, limit = self._clock.now(), visit.interaction.filesize_limit
        job = partial(preview_import, self._database, upload.file, options, now, visit.say.code, limit)
        return await self._run(upload, job)

    async def _run(self, upload: _Upload, job: Callable[[], _T]) -> _T:
        worker = self._worker
        try:
            return await (worker.run_alone(job) if upload.size > _LARGE_FILE else worker.run(job))
        except MemoryError:
            raise Refusal(BadFile.IMPORT_TOO_LARGE) from None
        except UnusableDatabase:
            if upload.file.exists():
                raise
            raise Refusal(NoImport.IMPORT_EXPIRED) from None  # the upload was replaced while it waited

    def _store(self, path: Path, content: bytes) -> None:
        try:
            path.touch(OWNER_ONLY)
            path.write_bytes(content)
        except OSError as error:
            log.warning("Could not keep a file for import: %s", error)
            raise Refusal(Unavailable.STORAGE) from error

    def _drop(self, guild: int) -> None:
        if upload := self._uploads.pop(guild, None):
            _delete(upload.file)

    async def _expire(self, guild: int, preview: int) -> None:
        self.forget(guild, preview)


def _delete(file: Path) -> None:
    with suppress(OSError):  # the next start tries again
        file.unlink()
