"""Builds the parts and joins them."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.shoe import Shuffle, fair_shuffle
from bot.casino.casino import Casino
from bot.clock import Clock
from bot.settings import Settings
from bot.ui.announcements import announce_season
from bot.ui.desk import Desk
from bot.ui.faces import Faces
from bot.ui.permissions import INVITE
from bot.ui.stage import Stage
from bot.ui.tree import Translator, sync_if_changed
from bot.ui.visit import Visit
from cogs.chips import Chips
from cogs.coach import Coach
from cogs.house_rules import HouseRules
from cogs.learning import Learning
from cogs.moderation import Moderation
from cogs.records import Records
from cogs.servers import Servers
from cogs.settings import ServerSetup
from cogs.table import Tables
from cogs.wellbeing import Wellbeing

log = logging.getLogger(__name__)

COGS = (Tables, Chips, Records, Learning, Coach, Wellbeing, ServerSetup, HouseRules, Moderation, Servers)
_PATIENCE = 5


class _Tree(app_commands.CommandTree["Upcard"]):
    async def interaction_check(self, interaction: discord.Interaction["Upcard"], /) -> bool:
        return not self.client.desk.seen.before(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction["Upcard"], error: app_commands.AppCommandError, /
    ) -> None:
        """For what fails before a command starts, such as an option that cannot be resolved."""

        async def fail(_: Visit) -> None:
            raise error

        await self.client.desk.serve(interaction, fail)


class Upcard(commands.AutoShardedBot):
    def __init__(self, settings: Settings, shuffle: Shuffle) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            tree_cls=_Tree,
        )
        self.settings = settings
        clock, faces = Clock(lambda: discord.utils.utcnow().timestamp()), Faces()
        stage = Stage(self, clock, faces)
        self.casino = Casino(settings.database_path, clock, shuffle, stage, self._announce_season)
        self.desk = Desk(self.casino, stage, faces)
        self._resumed = False

    async def login(self, token: str) -> None:
        # First, so that a bad database is refused before Discord is troubled.
        # Retained, so that a stop meanwhile waits for it and leaves no connection's thread running.
        await asyncio.shield(self.casino.clock.retain(self.casino.database.open()))
        await super().login(token)

    async def setup_hook(self) -> None:
        await self.casino.database.open()
        for cog in COGS:
            await self.add_cog(cog(self.desk, self.tree))
        await self.tree.set_translator(Translator())
        if self.application_id:
            link = discord.utils.oauth_url(self.application_id, permissions=discord.Permissions(INVITE))
            log.info("Invite the bot to a server: %s", link)
        await sync_if_changed(self.tree, self.settings.dev_guild_id)
        self.casino.clock.start(lambda: self.desk.faces.upload(self, self.casino.clock))

    async def on_ready(self) -> None:
        """Comes again after a reconnect."""
        log.info("Ready in %d servers on %d shards", len(self.guilds), self.shard_count or 1)
        if not self._resumed:
            self._resumed = True
            await self.casino.resume()
            await self.casino.upkeep.sweep(
                lambda: [guild.id for guild in self.guilds] if self.is_ready() else None
            )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.desk.serve_control(interaction)

    async def close(self) -> None:
        self.desk.faces.stop()
        await self.desk.close(_PATIENCE)
        await self.casino.close()
        await super().close()

    async def _announce_season(self, guild: int, channel: int, season: int) -> None:
        await announce_season(self, self.casino, guild, channel, season)


def create_bot(settings: Settings | None = None, shuffle: Shuffle = fair_shuffle) -> Upcard:
    """The whole bot, not yet connected. It needs no token, and by default reads the environment."""
    return Upcard(settings or Settings(), shuffle)
