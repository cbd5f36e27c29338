"""Builds the bot: creates the Discord client, the casino and the router, and connects them."""

import asyncio
import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.shoe import Shuffle, fair_shuffle
from bot.casino.casino import Casino
from bot.hosting.daily_backups import DailyBackups
from bot.hosting.heartbeat import Heartbeat
from bot.hosting.store import ownership
from bot.runtime.clock import Clock
from bot.runtime.limits import RateLimiter
from bot.runtime.settings import Settings
from bot.tables.message.presenter import TablePresenter
from bot.ui.card_emojis import CardEmojis
from bot.ui.discord_api.discord_time import DiscordTime, made_at
from bot.ui.discord_api.http_session import configure_on_login
from bot.ui.discord_api.refused_calls import RefusedCalls
from bot.ui.interactions.intake import IntakeQueue
from bot.ui.interactions.permissions import invite_link
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.tree import CommandSync, Translator, clear_server_commands
from bot.ui.interactions.visit import Visit
from cogs.admin.house_rules import HouseRules
from cogs.admin.moderation import Moderation
from cogs.admin.settings import ServerSetup
from cogs.competition import Scoreboards
from cogs.economy import Chips
from cogs.help import Learning
from cogs.imports import Economy
from cogs.learning.challenge import DailyChallenge
from cogs.learning.coach import Coach
from cogs.privacy import Wellbeing
from cogs.records import Records
from cogs.servers import Servers
from cogs.shop import Shop
from cogs.tables import Tables
from cogs.tournaments import Tournaments

log = logging.getLogger(__name__)

COGS = (
    Tables,
    Tournaments,
    Shop,
    Economy,
    Chips,
    Records,
    Scoreboards,
    Learning,
    Coach,
    DailyChallenge,
    Wellbeing,
    ServerSetup,
    HouseRules,
    Moderation,
    Servers,
)
_MAX_WAIT_SECONDS = 5
_MAX_SERVERS_SEARCHED = 100


class _Tree(app_commands.CommandTree["Upcard"]):
    async def interaction_check(self, interaction: discord.Interaction["Upcard"], /) -> bool:
        self.client.discord_time.note_interaction(made_at(interaction.id))
        if "guild_id" in (interaction.data or {}):  # a server's own command, and not a global one
            self.client.clear_server_commands([interaction.guild_id or 0])
        return not self.client.router.duplicates.is_duplicate(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction["Upcard"], error: app_commands.AppCommandError, /
    ) -> None:
        """Answers what fails before a command starts, such as an option that cannot be resolved."""

        async def fail(_: Visit) -> None:
            raise error

        await self.client.router.dispatch(interaction, fail)


class Upcard(commands.AutoShardedBot):
    """The Discord client, with the casino and the router that it feeds."""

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
            proxy=settings.proxy_for(),
        )
        self.settings = settings
        self.discord_time = DiscordTime()
        clock, emojis = Clock(self.discord_time.now), CardEmojis()
        configure_on_login(self.http, self.discord_time, RefusedCalls(self, clock))
        presenter = TablePresenter(self, clock, emojis)
        self.casino = Casino(settings.database_path, clock, shuffle, presenter, self._announce_season)
        parsers = self._connection.parsers
        self.intake = IntakeQueue(self.casino, parsers["INTERACTION_CREATE"])
        self.intake.on_long_wait = presenter.pacer.give_way
        parsers["INTERACTION_CREATE"] = self.intake.receive
        self.router = InteractionRouter(self.casino, presenter, emojis, settings, self.intake)
        self.casino.retention.history_days = settings.history_days
        self._backups = DailyBackups(
            self.casino.database, settings.backup_folder, settings.backup_days, clock
        )
        url = settings.heartbeat_url and str(settings.heartbeat_url.get_secret_value())
        self._heartbeat = Heartbeat(
            self.casino.database,
            clock,
            self._is_connected,
            url or None,
            self.casino.uptime.note_working,
            settings.proxy_for(url or ""),
        )
        self._command_sync = CommandSync(self.tree, clock, settings.dev_guild_id)
        self.router.command_ids = self._command_sync.ids
        self._in_production = False
        self._resumed = False
        self._refusal: ownership.NotThisBots | None = None
        self._clearings = RateLimiter(1, 3600)

    def prepare_for_production(self) -> None:
        """Switches on the heartbeat, which makes sense only in real time."""
        self._in_production = True

    async def login(self, token: str) -> None:
        # The database opens first, so that a bad one is refused before the bot contacts Discord.
        # It opens in a task that the clock tracks, so a stop waits for it and leaves no thread running.
        await asyncio.shield(self.casino.clock.create_task(self.casino.database.open()))
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        await super().connect(reconnect=reconnect)
        if self._refusal:
            raise self._refusal

    async def setup_hook(self) -> None:
        database, application = self.casino.database, self.application_id
        assert application
        await database.open()
        log.info("Invite the bot to a server: %s", invite_link(application))
        if self.settings.database_application_id != application:
            await database.read(partial(ownership.require_not_anothers, application=application))
        elif await database.write(partial(ownership.move, application=application)):
            log.warning("The database now belongs to this bot. Take DATABASE_APPLICATION_ID out of .env")
        await self.load_commands()
        await self._command_sync.start()
        self.casino.clock.start(lambda: self.router.emojis.upload(self, self.casino.clock))

    async def load_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.router, self.tree))
        await self.tree.set_translator(Translator())

    def clear_server_commands(self, guilds: list[int]) -> None:
        """Removes, in the background, any commands that an earlier DEV_GUILD_ID left in these servers."""
        clock = self.casino.clock
        if not self.settings.dev_guild_id and self._clearings.try_acquire(tuple(guilds), clock.now()):
            clock.start(lambda: clear_server_commands(self.tree, guilds))

    async def on_connect(self) -> None:
        """Works out how long the bot was down. `/daily` needs that, and can arrive before `on_ready`."""
        await self.casino.clock.keep_trying(self.casino.uptime.resume)

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_ready(self) -> None:
        """Resumes the tables and the background work.

        It does so only once, since Discord sends this event again after a reconnect.
        """
        log.info("Ready in %d servers on %d shards", len(self.guilds), self.shard_count or 1)
        if not self._resumed:
            self._resumed = True
            await self.casino.clock.keep_trying(self._resume)

    async def _resume(self) -> None:
        guilds = [guild.id for guild in self.guilds]
        try:
            await self.casino.database.write(
                lambda db: ownership.take_if_in_most(db, self.application_id or 0, guilds)
            )
        except ownership.NotThisBots as refusal:
            self._refusal = refusal
            await self.close()
            return
        self._backups.start()
        self.router.posts.wake()
        if self._in_production:
            self._heartbeat.start()
        # In a larger bot, a server's leftover commands are cleared when someone uses one of them.
        if len(guilds) <= _MAX_SERVERS_SEARCHED:
            self.clear_server_commands(guilds)
        await asyncio.gather(self.casino.resume(), self.casino.retention.sweep(self._servers))

    def _is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    def _servers(self) -> list[int] | None:
        return [guild.id for guild in self.guilds] if self.is_ready() else None

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            self.discord_time.note_interaction(made_at(interaction.id))
            await self.router.dispatch_control(interaction)

    async def close(self) -> None:
        self.router.emojis.stop()
        self._command_sync.stop()
        await self.router.close(_MAX_WAIT_SECONDS)
        await self._backups.close()
        await self.casino.close()
        self._heartbeat.stop()
        await super().close()

    async def _announce_season(self, guild: int, channel: int, season: int) -> None:
        self.router.posts.wake()


def create_bot(settings: Settings | None = None, shuffle: Shuffle = fair_shuffle) -> Upcard:
    """Builds the whole bot without connecting it. It needs no token, and by default reads the environment."""
    return Upcard(settings or Settings(), shuffle)
