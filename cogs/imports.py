"""`/casino economy`, `/casino import` and `/casino export`."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.admin import orders
from bot.economy.screens import economy_embed, supply_curve
from bot.economy.store.report import read_report
from bot.imports.jobs import ImportOptions
from bot.imports.screens import MAX_DIVIDE_BY, preview_screen
from bot.imports.store import imports
from bot.imports.uploads import Uploads
from bot.learning.drawing import supply_picture
from bot.store import players
from bot.ui import control_ids
from bot.ui.controls import Attachment, Screen, picture
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import Why, order
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit


class Economy(BaseCog):
    """An admin's view of the chips, and moving balances in and out."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self._uploads = Uploads(self.casino)
        self.casino.imports.on_finished = self._check_members

    async def cog_load(self) -> None:
        await super().cog_load()
        # The doctor loads the commands too, beside a bot that may be running.
        if self.casino.database.is_open:
            self._uploads.clear()

    async def cog_unload(self) -> None:
        self._uploads.close()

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
        divide_by: app_commands.Range[int, 1, MAX_DIVIDE_BY] = 1,
        reason: Why | None = None,
    ) -> None:
        assert self.tree.client.user
        options = ImportOptions(visit.guild, self.tree.client.user.id, mode, divide_by, reason=reason)
        with self.router.heavy.slot(visit):
            preview = await self._uploads.receive(visit, file, options)
        await visit.tell(preview_screen(visit.say, preview, options, visit.id))

    @handles(control_ids.IMPORT_COLUMN, admin=True)
    async def pick_column(self, visit: Visit, preview: int) -> None:
        options = self._uploads.options_of(visit.guild, preview)
        choice = tuple(map(int, visit.typed.split()))
        await self._read_again(visit, preview, options._replace(choice=choice, mark=None))

    @handles(control_ids.IMPORT_MARK, admin=True)
    async def pick_mark(self, visit: Visit, preview: int, mark: str) -> None:
        await self._read_again(
            visit, preview, self._uploads.options_of(visit.guild, preview)._replace(mark=mark)
        )

    @handles(control_ids.IMPORT_CANCEL, admin=True)
    async def cancel(self, visit: Visit, preview: int) -> None:
        self._uploads.forget(visit.guild, preview)
        await visit.show(visit.say("cancelled"))

    @handles(control_ids.IMPORT, admin=True)
    async def confirm(self, visit: Visit, preview: int, mode: str) -> None:
        batch = reason = None
        with self.router.heavy.slot(visit):
            if self._uploads.has(visit.guild, preview):
                reason = self._uploads.options_of(visit.guild, preview).reason
                batch = await self._uploads.batch(visit.guild, preview)
            await orders.import_balances(
                self.casino, visit.guild, order(visit, reason), preview, batch, adding=mode == "add"
            )
        self._uploads.forget(visit.guild, preview)
        await visit.show(
            visit.say("import-going-on" if await visit.read(imports.is_running) else "import-done")
        )

    @slash("casino export")
    async def export(self, visit: Visit) -> None:
        path, limit = self.casino.database.path.resolve(), visit.interaction.filesize_limit
        with self.router.heavy.slot(visit):
            file = await self.casino.worker.run_long(imports.export_balances, path, visit.guild, limit)
        await visit.tell(Screen(visit.say("export-done"), attachment=Attachment(*file)))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Goes on with the checks of imported members that the last stop interrupted."""

        async def check_all() -> None:
            for guild in await self.casino.database.read(players.servers_with_unchecked):
                self._check_members(guild)

        await self.casino.clock.keep_trying(check_all)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.tree.client.is_ready():  # else `on_ready` checks every server at once
            self._check_members(guild.id)

    def _check_members(self, guild: int) -> None:
        self.router.membership.check_imported(self.tree.client, guild)

    async def _read_again(self, visit: Visit, preview: int, options: ImportOptions) -> None:
        with self.router.heavy.slot(visit):
            read = await self._uploads.read(visit, preview, options)
        self._uploads.renew(preview, visit.id, options)
        await visit.show(preview_screen(visit.say, read, options, visit.id))
