"""Running each tournament: its timers, its threads and its tables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from bot.runtime.clock import Clock
from bot.store.books import Books, read_books
from bot.store.db.database import Database
from bot.store.settings import Place
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving
from bot.tournaments.store import progress, rows
from bot.tournaments.store.rows import HeatRow, Overview, Phase

_LONGEST_SLEEP = 3600  # seconds; timers follow a monotonic clock, which can drift from the date


class TournamentHost(Protocol):
    """What a tournament needs from Discord. In the bot, it is the `TournamentPresenter`."""

    async def open_thread(self, overview: Overview, heat: HeatRow) -> int | None:
        """Opens a thread for the heat and returns its id, or None if no thread can be opened."""

    async def call_players(self, overview: Overview, heat: HeatRow, users: Sequence[int]) -> None:
        """Delivers the stored post that mentions a heat's players. The table is shown once this returns."""

    def changed(self, guild: int, id_: int) -> None:
        """Tells the host that the tournament's message may be out of date."""


class Tournaments:
    """Does what is due in each tournament. Its state is all in the database, so a restart loses nothing."""

    def __init__(
        self, database: Database, clock: Clock, tables: TableRegistry, on_ended: Callable[[int], None]
    ) -> None:
        self.host: TournamentHost | None = None
        """The link to Discord. Until it is set, no tournament advances."""
        self._database = database
        self._clock = clock
        self._tables = tables
        self._on_ended = on_ended
        tables.on_tournament = self.advance

    async def resume(self) -> None:
        for guild, id_ in await self._database.read(rows.to_resume):
            self.advance(guild, id_)

    def advance(self, guild: int, id_: int) -> None:
        """Goes on with a tournament in the background, as far as it can now."""
        self._clock.scheduler.schedule((self, id_), partial(self._step, guild, id_))

    async def advance_all(self, guild: int) -> None:
        """Advances all of a server's tournaments, so that they react to a ban, a break or a season's end."""

        async def advance() -> None:
            for server, id_ in await self._database.read(rows.to_resume):
                if server == guild:
                    self.advance(guild, id_)

        await self._clock.keep_trying(advance)

    async def lose_channel(self, guild: int, channel: int) -> None:
        """Cancels any tournament that needed a channel or thread that has been deleted."""

        async def cancel() -> None:
            now = self._clock.now()
            if await self._database.read(lambda db: rows.unfinished(read_books(db, guild, now))):
                await self._write(guild, partial(progress.lose_channel, channel=channel))
                await self.advance_all(guild)

        await self._clock.keep_trying(cancel)

    async def _step(self, guild: int, id_: int) -> float | None:
        if not (host := self.host):
            return None
        await self._write(guild, partial(progress.step, id_=id_))
        if not (overview := await self._overview(guild, id_)):
            return None
        tournament = overview.tournament
        if tournament.phase is Phase.PLAYING:
            for heat in overview.heats:
                if heat.ended_at is None and not await self._seat(host, overview, heat):
                    return self._clock.now()
        if tournament.ended or not all(heat.called for heat in overview.heats):
            await self._tables.apply_outside_changes(guild)  # frees the previous stage's tables
        if tournament.ended:
            self._on_ended(guild)
        if overview.upcoming:
            self.advance(guild, overview.upcoming.id)
        host.changed(guild, id_)
        due = progress.due_at(tournament, overview.heats)
        return due and min(due, self._clock.now() + _LONGEST_SLEEP)

    async def _seat(self, host: TournamentHost, overview: Overview, heat: HeatRow) -> bool:
        """Makes sure that a heat has its thread, the post that mentions its players, and its table.

        Returns False if the tournament has ended.
        """
        tournament = overview.tournament
        guild = tournament.place.guild
        if not heat.called:
            latest = await self._overview(guild, tournament.id)  # opening many threads takes a while
            if not latest or latest.tournament.ended:
                return False
            if not (thread := heat.channel or await host.open_thread(overview, heat)):
                await self._write(
                    guild, partial(progress.give_up, id_=tournament.id, cause=progress.Cause.NO_TABLE)
                )
                return False
            heat = heat._replace(channel=thread)
            await self._write(guild, partial(progress.call_players, heat=heat))
            await host.call_players(overview, heat, overview.users_at(heat))
        assert heat.channel
        table = self._tables.in_memory(heat.channel)
        if not table or table.state.reserved_for != heat.id:
            in_thread = heat.channel != tournament.channel
            place = Place(guild, heat.channel, tournament.channel) if in_thread else tournament.place
            await self._tables.change(place, leaving.apply_outside_changes)
        return True

    async def _overview(self, guild: int, id_: int) -> Overview | None:
        now = self._clock.now()
        return await self._database.read(lambda db: rows.overview(read_books(db, guild, now), id_))

    async def _write(self, guild: int, work: Callable[[Books], None]) -> None:
        now = self._clock.now()
        await self._database.write(lambda db: work(read_books(db, guild, now)))
