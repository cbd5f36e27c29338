"""`/casino economy`, `/casino import` and `/casino export`."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.blackjack.refusal import Refusal
from bot.casino import orders
from bot.store.economy import imports
from bot.store.economy.report import read_report
from bot.ui import control_ids
from bot.ui.controls import Attachment, Screen, picture
from bot.ui.drawing import supply_picture
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import content_of, order
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit
from bot.ui.screens.economy import economy_embed, import_preview_screen, read_for_preview, supply_curve
from bot.ui.text.balance_files import MAX_BYTES, BadFile

_PREVIEWS_KEPT = 10
_PREVIEW_SECONDS = 15 * 60


class Economy(BaseCog):
    """An admin's view of the chips, and moving balances in and out."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self._previews: dict[int, tuple[int, imports.Batch]] = {}
        """Each server's latest, with its id. Nothing is stored until it is confirmed."""

    @slash("casino economy")
    async def economy(self, visit: Visit) -> None:
        worker, now = self.casino.worker, self.casino.clock.now()
        with self.router.heavy.slot(visit):
            report = await worker.run_long(read_report, self.casino.database.path.resolve(), visit.guild, now)
            png = await worker.run(supply_picture, *supply_curve(visit.say, report, now))
        await visit.tell(picture(economy_embed(visit.say, report), png, "supply.png"))

    @slash("casino import", mode=("set", "add"))
    async def preview(
        self,
        visit: Visit,
        file: discord.Attachment,
        mode: str = "set",
        divide_by: app_commands.Range[int, 1, 10**12] = 1,
    ) -> None:
        if file.size > MAX_BYTES:
            raise Refusal(BadFile.IMPORT_TOO_LARGE)
        with self.router.heavy.slot(visit):
            content, deleted = await content_of(file), await visit.read(imports.lately_deleted)
            reading, left_out = await self.casino.worker.run(
                read_for_preview, content, visit.guild, divide_by, deleted, visit.say.code
            )
        self._previews.pop(visit.guild, None)
        self._previews[visit.guild] = visit.id, reading.batch
        if len(self._previews) > _PREVIEWS_KEPT:
            del self._previews[next(iter(self._previews))]
        self.casino.clock.after(_PREVIEW_SECONDS, partial(self._forget, visit.guild, visit.id))
        await visit.tell(import_preview_screen(visit.say, reading, visit.id, mode, left_out))

    @handles(control_ids.IMPORT, admin=True)
    async def confirm(self, visit: Visit, preview: int, mode: str) -> None:
        kept = self._previews.get(visit.guild)
        batch = kept[1] if kept and kept[0] == preview else None
        with self.router.heavy.slot(visit):
            await orders.import_balances(
                self.casino, visit.guild, order(visit, None), preview, batch, adding=mode == "add"
            )
        await self._forget(visit.guild, preview)
        await visit.show(
            visit.say("import-going-on" if await visit.read(imports.is_running) else "import-done")
        )

    @slash("casino export")
    async def export(self, visit: Visit) -> None:
        path, limit = self.casino.database.path.resolve(), visit.interaction.filesize_limit
        with self.router.heavy.slot(visit):
            file = await self.casino.worker.run_long(imports.export_balances, path, visit.guild, limit)
        await visit.tell(Screen(visit.say("export-done"), attachment=Attachment(*file)))

    async def _forget(self, guild: int, preview: int) -> None:
        if (kept := self._previews.get(guild)) and kept[0] == preview:
            del self._previews[guild]
