"""Builds the bot. Every service, timed job and listener is joined to the others here.

Where two services need each other, the one that is built first gets a lambda that calls the other.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.admin.deleted_things import DeletedThings
from bot.admin.greeter import Greeter
from bot.admin.orders import Orders
from bot.admin.setting_changes import SettingChanges
from bot.blackjack.refusal import Refusal
from bot.blackjack.shoe import Shuffle, fair_shuffle
from bot.competition.calendar import Calendar, CompetitionHost
from bot.competition.presenter import ScoreboardPresenter
from bot.competition.season_ender import SeasonEnder
from bot.competition.store import champion_roles
from bot.duels.presenter import DuelPresenter
from bot.duels.runner import DuelRunner
from bot.economy import low_chips
from bot.help import questions
from bot.hosting.daily_backups import DailyBackups
from bot.hosting.heartbeat import Heartbeat
from bot.hosting.store import ownership
from bot.hosting.uptime import Uptime
from bot.imports.importer import Importer
from bot.imports.uploads import Uploads
from bot.learning import preparing
from bot.learning.advice import Adviser
from bot.privacy.deletions import Deletions
from bot.privacy.retention import DataRetention
from bot.records import rounds
from bot.records.store import grading
from bot.records.timeouts import tell_of_timeout
from bot.runtime.clock import Clock
from bot.runtime.settings import Settings
from bot.runtime.worker import Worker
from bot.shop.role_sales import RoleSales
from bot.shop.store import roles
from bot.store.odds_cache import OddsCache
from bot.store.posts import PostKind
from bot.store.prepared import Prepared
from bot.store.servers import Store
from bot.tables import ids as table_ids
from bot.tables.message.clicks import TableClicks
from bot.tables.message.overflow import Overflow
from bot.tables.message.presenter import TablePresenter
from bot.tables.message.presses import PressesInPlay, PressWatcher
from bot.tables.registry import TableRegistry
from bot.tables.screens.table import TableScreens
from bot.tables.table import TableObserver
from bot.tables.turn import TableSetup, Turn
from bot.text import time_zones
from bot.tournaments import ids as tournament_ids
from bot.tournaments.heat_policy import HEATS
from bot.tournaments.presenter import TournamentPresenter
from bot.tournaments.runner import TournamentHost, TournamentRunner
from bot.tournaments.screens import heat_layout
from bot.ui.card_emojis import CardEmojis
from bot.ui.discord_api import internals
from bot.ui.discord_api.discord_time import DiscordTime, made_at
from bot.ui.discord_api.http_session import configure_on_login
from bot.ui.discord_api.invites import invite_link
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.discord_api.roles import DiscordRoles
from bot.ui.interactions.cog_loader import CogLoader
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.intake import IntakeQueue
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.press_guard import PressGuard
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.tree import CommandSync, Translator
from bot.ui.interactions.visit import Visit
from bot.ui.membership import MembershipChecker
from bot.ui.post_sender import Drafter, PostSender
from bot.ui.role_keeper import RoleCalls, RoleKeeper
from cogs.admin.house_rules import HouseRules
from cogs.admin.moderation import Moderation
from cogs.admin.panel import Panel
from cogs.admin.panel_contests import PanelContests
from cogs.admin.settings import ServerSetup
from cogs.competition import Competition
from cogs.duels import Duels
from cogs.economy import Economy
from cogs.help import Help
from cogs.imports import Imports
from cogs.learning.challenge import DailyChallenge
from cogs.learning.coach import Coach
from cogs.privacy import Privacy
from cogs.records import Records
from cogs.shop import Shop
from cogs.stats import PlayerStats
from cogs.tables import Tables
from cogs.tournaments import Tournaments

log = logging.getLogger(__name__)

_MAX_WAIT_SECONDS = 5
_MAX_SERVERS_SEARCHED = 100


class DiscordSide(NamedTuple):
    """What the game needs from Discord."""

    tables: TableObserver
    tournaments: TournamentHost
    competition: CompetitionHost
    roles: RoleCalls
    check_imported: Callable[[int], None]
    duels_changed: Callable[[int], None]


class Casino:
    """The whole game, apart from what it needs from Discord."""

    def __init__(self, store: Store, shuffle: Shuffle, history_days: int, discord: DiscordSide) -> None:
        self.store = store
        self.uptime = Uptime(store.database, store.clock)
        self.worker = Worker()
        self.odds = OddsCache(store.database, self.worker, store.clock, grading.catch_up)
        self.prepared = Prepared(store.database, self.worker, store.clock, self.odds)
        setup = TableSetup(shuffle, (partial(rounds.record, self.odds), low_chips.mention_daily), HEATS)
        self.tables = TableRegistry(store, setup, discord.tables, self._after_table_commit)
        self.tournaments = TournamentRunner(
            store, self.tables, discord.tournaments, on_ended=lambda guild: self.seasons.advance(guild)
        )
        self.duels = DuelRunner(store, discord.duels_changed)

        def after_season(guild: int) -> None:
            discord.competition.changed(guild)
            self.duels.advance(guild)

        self.seasons: SeasonEnder = SeasonEnder(store, self.tables, self.tournaments, after_season)
        self.roles = RoleKeeper(store, discord.roles, sources=(champion_roles.changes, roles.endings))
        self.calendar = Calendar(store, self.tables, self.seasons, self.roles, discord.competition)
        self.role_sales = RoleSales(store, self.roles, on_settled=self.seasons.advance)
        self.importer = Importer(store, discord.check_imported)
        self.orders = Orders(store, self.tables, self._advance_contests, self.calendar)
        self.retention = DataRetention(store, self.tables, self._advance_contests, history_days)
        self.deletions = Deletions(store, self.tables, self.retention, self._advance_contests)

    async def _advance_contests(self, guild: int) -> None:
        """Has a server's tournaments and duels follow a ban, a break, a deletion or the bot's removal."""
        self.duels.advance(guild)
        await self.tournaments.advance_all(guild)

    def _after_table_commit(self, turn: Turn) -> None:
        self.tournaments.follow_table(turn)
        rounds.prepare_odds(self.odds, turn)
        self.seasons.follow_table(turn)

    async def resume(self) -> None:
        """Starts the game's timed jobs. Each works out from the database what is due."""
        for resume in (
            self.uptime.resume,
            self.tables.resume,  # the timers of rounds in play
            self.tournaments.resume,  # starts, stages and prizes
            self.duels.resume,  # invitations that lapse, and duels whose time is up
            self.role_sales.resume,  # unsettled purchases, and timed roles
            self.importer.resume,  # unfinished imports, and the checks of their members
            self.seasons.resume,  # seasons that are ending
            self.deletions.resume,  # deletions that a restore or the operator has noted
            self.calendar.resume,  # the ends of weeks and seasons, the champion role and the scoreboard
            partial(rounds.grade_backlog, self.store.database, self.odds),
        ):
            await self.store.clock.scheduler.run_now(resume)

    async def close(self) -> None:
        await self.store.clock.stop(_MAX_WAIT_SECONDS)
        self.tables.cancel_timers()
        await self.uptime.close()
        await self.store.database.close()
        await self.worker.close()


class _Tree(app_commands.CommandTree["Upcard"]):
    async def interaction_check(self, interaction: discord.Interaction["Upcard"], /) -> bool:
        self.client.discord_time.note_interaction(made_at(interaction.id))
        if "guild_id" in (interaction.data or {}):  # a server's own command, and not a global one
            self.client.command_sync.clear_copies([interaction.guild_id or 0])
        return not self.client.router.duplicates.is_duplicate(interaction.id)

    async def on_error(
        self, interaction: discord.Interaction["Upcard"], error: app_commands.AppCommandError, /
    ) -> None:
        """Answers what fails before a command starts, such as an option that cannot be resolved."""

        async def fail(_: Visit) -> None:
            raise error

        await self.client.router.dispatch(interaction, fail)


class Upcard(commands.AutoShardedBot):
    """The Discord client, with the game and all that shows it."""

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
        self.clock = clock = Clock(self.discord_time.now)
        self.store = store = Store(settings.database_path, clock)
        configure_on_login(self, self.discord_time)

        # What shows the game
        pacer, notes, guard = RequestPacer(), Notes(clock), PressGuard(clock.now)
        self._emojis = emojis = CardEmojis()
        self._membership = membership = MembershipChecker(self, store, pacer)
        self._presenter = presenter = TablePresenter(
            self, clock, TableScreens(emojis, heat_layout), pacer, guard, notes
        )
        scoreboards = ScoreboardPresenter(
            self, store, guard, membership, emojis, pacer, lambda: self._posts.wake()
        )
        tournaments = TournamentPresenter(
            self,
            store,
            guard,
            lambda: self._posts.wake(),
            on_changed=scoreboards.changed,  # a scoreboard shows the next tournament
            on_channel_lost=lambda guild, channel: self.casino.tournaments.lose_channel(guild, channel),
        )
        duels = DuelPresenter(self, store, guard, emojis, pacer, lambda: self._posts.wake())
        self._greeter = Greeter(self, store, lambda: self._posts.wake())
        drafters: dict[str, Drafter] = {
            PostKind.DUEL: duels.draft,
            PostKind.GREETING: self._greeter.draft,
            PostKind.SEASON: scoreboards.draft_season,
            PostKind.RECAP: scoreboards.draft_recap,
            PostKind.SCOREBOARD: scoreboards.draft_scoreboard,
            PostKind.TOURNAMENT: tournaments.draft_message,
            PostKind.DROPPED: tournaments.draft_dropped,
            PostKind.PING: tournaments.draft_ping,
            PostKind.REMINDER: tournaments.draft_reminder,
            PostKind.HEAT: tournaments.draft_mentions,
        }
        self._posts: PostSender = PostSender(self, store, pacer, drafters)

        # The game
        shows = DiscordSide(
            presenter,
            tournaments,
            scoreboards,
            DiscordRoles(self, pacer, clock.now),
            membership.check_imported,
            duels.changed,
        )
        self.casino: Casino = Casino(store, shuffle, settings.history_days, shows)
        casino, tables, worker = self.casino, self.casino.tables, self.casino.worker

        # What takes interactions in
        awaited = PressesInPlay(tables, (*table_ids.OF_PLAY, *tournament_ids.OF_PLAY))
        intake = IntakeQueue(store, internals.interaction_parser(self), awaited, pacer, worker.stop_if_idle)
        internals.set_interaction_parser(self, intake.receive)
        watcher = PressWatcher(
            tables, presenter, (*table_ids.OF_TABLE, *tournament_ids.OF_TABLE), tell_of_timeout
        )
        self.router = InteractionRouter(
            store, intake, notes, guard, watcher, on_uninvited=casino.retention.used
        )
        self.command_sync = CommandSync(self.tree, clock, settings.dev_guild_id)

        # The commands
        heavy, clicks = HeavyJobs(intake, casino.odds, casino.prepared), TableClicks(tables, presenter, notes)
        adviser = Adviser(tables, heavy, emojis)
        changes = SettingChanges(tables, casino.tournaments, casino.calendar)
        self._uploads = Uploads(store.path, clock, worker)
        self._cogs = (
            Tables(tables, presenter, clicks, Overflow(store, tables, presenter, notes), notes),
            Tournaments(casino.tournaments, tournaments, tables, presenter, clicks),
            Duels(casino.duels, emojis, shuffle, membership),
            Shop(casino.role_sales, casino.roles),
            Economy(heavy, worker),
            Imports(self._uploads, casino.importer, heavy, worker),
            Records(membership, heavy, emojis, settings.history_days),
            PlayerStats(tables, heavy, worker, notes),
            Competition(casino.calendar, casino.seasons, membership),
            Help(tables, heavy, emojis, notes, adviser, settings, self.command_sync.ids),
            Coach(tables, heavy, emojis, notes, adviser),
            DailyChallenge(heavy, emojis),
            Privacy(casino.orders, casino.deletions, heavy, worker, settings),
            ServerSetup(changes),
            Panel(changes),
            PanelContests(changes),
            HouseRules(tables, heavy, worker),
            Moderation(casino.orders, tables),
        )

        # What looks after the host and the servers
        self._deleted_things = DeletedThings(self, store, on_forgotten=casino.calendar.advance)
        self._backups = DailyBackups(
            store.database, settings.backup_folder, settings.backup_days, clock, worker.stop_if_idle
        )
        url = str(settings.heartbeat_url.get_secret_value()) if settings.heartbeat_url else None
        self._heartbeat = Heartbeat(
            store.database,
            clock,
            self._is_connected,
            url,
            casino.uptime.note_working,
            settings.proxy_for(url or ""),
        )
        self._in_production = False
        self._resumed = False
        self._refusal: ownership.NotThisBots | None = None

    # Starting and stopping

    def prepare_for_production(self) -> None:
        """Switches on the heartbeat and the work that is done ahead, which make sense only in real time."""
        self._in_production = True

    async def login(self, token: str) -> None:
        # The database opens first, so that a bad one is refused before the bot contacts Discord.
        # It opens in a task that the clock tracks, so a stop waits for it and leaves no thread running.
        await asyncio.shield(self.clock.create_task(self.store.database.open()))
        await super().login(token)

    async def connect(self, *, reconnect: bool = True) -> None:
        await super().connect(reconnect=reconnect)
        if self._refusal:
            raise self._refusal

    async def setup_hook(self) -> None:
        database, application = self.store.database, self.application_id
        assert application
        await database.open()
        log.info("Invite the bot to a server: %s", invite_link(application))
        if self.settings.database_application_id != application:
            await database.read(partial(ownership.require_not_anothers, application=application))
        elif await database.write(partial(ownership.move, application=application)):
            log.warning("The database now belongs to this bot. Take DATABASE_APPLICATION_ID out of .env")
        self._uploads.clear()
        await self.load_commands()
        await self.command_sync.start()
        self.clock.scheduler.schedule((self._emojis,), partial(self._emojis.upload, self, self.clock))

    async def load_commands(self) -> None:
        loader = CogLoader(self.tree, self.router, self.store)
        for cog in self._cogs:
            loader.load(cog)
            await self.add_cog(cog)
        await self.tree.set_translator(Translator())

    async def _resume(self) -> None:
        """Starts every timed job, once the database is known to be this bot's."""
        guilds = [guild.id for guild in self.guilds]
        try:
            await self.store.database.write(
                lambda db: ownership.take_if_in_most(db, self.application_id or 0, guilds)
            )
        except ownership.NotThisBots as refusal:
            self._refusal = refusal
            await self.close()
            return
        self._backups.start()
        self._posts.wake()
        self.casino.retention.start(lambda: [guild.id for guild in self.guilds] if self.is_ready() else None)
        if self._in_production:
            self._heartbeat.start()
        # In a larger bot, a server's leftover commands are cleared when someone uses one of them.
        if len(guilds) <= _MAX_SERVERS_SEARCHED:
            self.command_sync.clear_copies(guilds)
        await self.casino.resume()
        if self._in_production:
            # The first question and the first time zone would each take a twentieth of a second.
            questions.matches("a first question")
            time_zones.zones_starting_with("India", self.clock.now())
            prepared, odds = self.casino.prepared, self.casino.odds
            self.clock.scheduler.schedule((prepared,), partial(preparing.prepare, prepared, odds, self.clock))

    def _is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    async def close(self) -> None:
        self._emojis.stop()
        self.command_sync.stop()
        await self.router.close(_MAX_WAIT_SECONDS)
        await self._backups.close()
        await self.casino.close()
        self._uploads.close()
        self._heartbeat.stop()
        await super().close()

    # Discord's events

    async def on_connect(self) -> None:
        """Works out how long the bot was down. `/daily` needs that, and can arrive before `on_ready`."""
        await self.clock.scheduler.run_now(self.casino.uptime.resume)

    async def on_resumed(self) -> None:
        await self.on_connect()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers on %d shards", len(self.guilds), self.shard_count or 1)
        self.clock.scheduler.schedule((self._deleted_things,), self._deleted_things.check_all)
        if not self._resumed:  # Discord sends this event again after a reconnect
            self._resumed = True
            await self.clock.scheduler.run_now(self._resume)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            self.discord_time.note_interaction(made_at(interaction.id))
            await self.router.dispatch_control(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d", guild.id)
        with suppress(Refusal):  # the daily sweep makes up for it
            await self.casino.retention.returned(guild.id)
        await self.clock.scheduler.run_now(partial(self._greeter.greet, guild))
        await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._presenter.retry(guild.id)
        if self._resumed:  # or else the start checks every server at once
            self._membership.check_imported(guild.id)
            await self.clock.scheduler.run_now(partial(self._deleted_things.check, guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with suppress(Refusal):  # the tables' own timers and the daily sweep make up for it
            await self.casino.retention.removed(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.casino.tournaments.lose_channel(channel.guild.id, channel.id)
        await self.clock.scheduler.run_now(partial(self._deleted_things.check, channel.guild.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.casino.tournaments.lose_channel(event.guild_id, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"]["archived"]:
            self._presenter.retry(event.guild_id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self.clock.scheduler.run_now(partial(self._deleted_things.check, role.guild.id))

    async def _on_access_change(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._presenter.retry(changed.guild.id)

    # With no members intent, `on_member_update` comes only for the bot.
    on_guild_channel_update = on_guild_role_update = on_member_update = _on_access_change


def create_bot(settings: Settings | None = None, shuffle: Shuffle = fair_shuffle) -> Upcard:
    """Builds the whole bot without connecting it. It needs no token, and by default reads the environment."""
    return Upcard(settings or Settings(), shuffle)
