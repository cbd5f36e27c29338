"""`/casino import` and `/casino export`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from bot.imports import ids
from bot.imports.balance_files import ImportOptions
from bot.imports.importer import Importer
from bot.imports.screens import MAX_DIVIDE_BY, preview_screen
from bot.imports.store import imports
from bot.imports.uploads import Uploads
from bot.runtime.worker import Worker
from bot.ui.controls import Attachment, Screen
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.options import Why, order
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class Imports(commands.Cog):
    """Moving balances in from another bot, and out."""

    uploads: Uploads
    importer: Importer
    heavy: HeavyJobs
    worker: Worker

    @slash("casino import", mode=("set", "add"))
    async def preview(
        self,
        visit: Visit,
        file: discord.Attachment,
        mode: str = "set",
        divide_by: app_commands.Range[int, 1, MAX_DIVIDE_BY] = 1,
        reason: Why | None = None,
    ) -> None:
        me = visit.interaction.client.user
        assert me
        options = ImportOptions(visit.guild, me.id, mode, divide_by, reason=reason)
        with self.heavy.slot(visit):
            preview = await self.uploads.receive(visit, file, options)
        await visit.tell(preview_screen(visit.say, preview, options, visit.id))

    @handles(ids.IMPORT_COLUMN, admin=True)
    async def pick_column(self, visit: Visit, preview: int) -> None:
        options = self.uploads.options_of(visit.guild, preview)
        choice = tuple(map(int, visit.typed.split()))
        await self._read_again(visit, preview, options._replace(choice=choice, mark=None))

    @handles(ids.IMPORT_MARK, admin=True)
    async def pick_mark(self, visit: Visit, preview: int, mark: str) -> None:
        options = self.uploads.options_of(visit.guild, preview)
        await self._read_again(visit, preview, options._replace(mark=mark))

    @handles(ids.IMPORT_CANCEL, admin=True)
    async def cancel(self, visit: Visit, preview: int) -> None:
        self.uploads.forget(visit.guild, preview)
        await visit.show(visit.say("cancelled"))

    @handles(ids.IMPORT, admin=True)
    async def confirm(self, visit: Visit, preview: int, mode: str) -> None:
        batch = reason = None
        with self.heavy.slot(visit):
            if self.uploads.has(visit.guild, preview):
                options = self.uploads.options_of(visit.guild, preview)
                reason, batch = options.reason, await self.uploads.batch(visit.guild, preview)
                if batch is None:
                    read = await self.uploads.read(visit, preview, options)
                    # On a busy server the figure never stands still, so the next press goes ahead.
                    self.uploads.renew(preview, visit.id, options, None)
                    await visit.show(preview_screen(visit.say, read, options, visit.id, changed=True))
                    return
            await self.importer.run(visit.guild, order(visit, reason), preview, batch, adding=mode == "add")
        self.uploads.forget(visit.guild, preview)
        await visit.show(
            visit.say("import-going-on" if await visit.read(imports.is_running) else "import-done")
        )

    @slash("casino export")
    async def export(self, visit: Visit) -> None:
        path, limit = visit.store.path, visit.interaction.filesize_limit
        with self.heavy.slot(visit):
            file = await self.worker.run_long(imports.export_balances, path, visit.guild, limit)
        await visit.tell(Screen(visit.say("export-done"), attachment=Attachment(*file)))

    async def _read_again(self, visit: Visit, preview: int, options: ImportOptions) -> None:
        with self.heavy.slot(visit):
            read = await self.uploads.read(visit, preview, options)
        self.uploads.renew(preview, visit.id, options, read.effect)
        await visit.show(preview_screen(visit.say, read, options, visit.id))
