"""Running each tournament: its timers, its threads and its tables."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from bot.store.servers import Store
from bot.store.settings import Place
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving
from bot.tables.turn import Turn
from bot.tournaments.store import progress, rows
from bot.tournaments.store.rows import HeatRow, Overview, TournamentPhase

_LONGEST_SLEEP = 3600  # seconds; timers follow a monotonic clock, which can drift from the date


class TournamentHost(Protocol):
    """What a tournament needs from Discord. In the bot, it is the `TournamentPresenter`."""

    async def open_thread(self, overview: Overview, heat: HeatRow) -> int | None:
        """Opens a thread for the heat and returns its id, or None if no thread can be opened."""

    async def call_players(self, heat: HeatRow) -> None:
        """Delivers the stored post that mentions a heat's players. The table is shown once this returns."""

    def changed(self, guild: int, id_: int) -> None:
        """Tells the host that the tournament's message may be out of date."""


@dataclass(eq=False)
class TournamentRunner:
    """Does what is due in each tournament. Its state is all in the database, so a restart loses nothing."""

    store: Store
    tables: TableRegistry
    host: TournamentHost
    on_ended: Callable[[int], None]

    async def resume(self) -> None:
        for guild, id_ in await self.store.database.read(rows.to_resume):
            self.advance(guild, id_)

    def advance(self, guild: int, id_: int) -> None:
        """Goes on with a tournament in the background, as far as it can now."""
        self.store.clock.scheduler.schedule((self, id_), partial(self._step, guild, id_))

    def follow_table(self, turn: Turn) -> None:
        """Goes on with the tournament that a table's commit has changed, if any."""
        if turn.contest_changed:
            self.advance(turn.state.place.guild, turn.contest_changed)

    async def advance_all(self, guild: int) -> None:
        """Advances all of a server's tournaments, so that they react to a ban, a break or a season's end."""

        async def advance() -> None:
            for server, id_ in await self.store.database.read(rows.to_resume):
                if server == guild:
                    self.advance(guild, id_)

        await self.store.clock.scheduler.run_now(advance)

    async def lose_channel(self, guild: int, channel: int) -> None:
        """Cancels any tournament that needed a channel or thread that has been deleted."""

        async def cancel() -> None:
            if await self.store.read(guild, rows.unfinished):
                await self.store.update(guild, progress.lose_channel, channel=channel)
                await self.advance_all(guild)

        await self.store.clock.scheduler.run_now(cancel)

    async def _step(self, guild: int, id_: int) -> float | None:
        await self.store.update(guild, progress.step, id_=id_)
        if not (overview := await self.store.read(guild, rows.overview, id_)):
            return None
        tournament = overview.tournament
        if tournament.phase is TournamentPhase.PLAYING:
            for heat in overview.heats:
                if heat.ended_at is None and not await self._seat(overview, heat):
                    return self.store.clock.now()
        if tournament.ended or not all(heat.called for heat in overview.heats):
            await self.tables.apply_outside_changes(guild)  # frees the previous stage's tables
        if tournament.ended:
            self.on_ended(guild)
        if overview.upcoming:
            self.advance(guild, overview.upcoming.id)
        self.host.changed(guild, id_)
        due = progress.due_at(tournament, overview.heats)
        return due and min(due, self.store.clock.now() + _LONGEST_SLEEP)

    async def _seat(self, overview: Overview, heat: HeatRow) -> bool:
        """Makes sure that a heat has its thread, the post that mentions its players, and its table.

        Returns False if the tournament has ended.
        """
        tournament = overview.tournament
        guild = tournament.place.guild
        if not heat.called:
            latest = await self.store.read(
                guild, rows.overview, tournament.id
            )  # opening many threads takes a while
            if not latest or latest.tournament.ended:
                return False
            if not (thread := heat.channel or await self.host.open_thread(overview, heat)):
                await self.store.update(
                    guild, progress.give_up, id_=tournament.id, cause=progress.Cancellation.NO_TABLE
                )
                return False
            heat = heat._replace(channel=thread)
            await self.store.update(guild, progress.call_players, heat=heat)
            await self.host.call_players(heat)
        assert heat.channel
        table = self.tables.in_memory(heat.channel)
        if not table or table.state.reserved_for != heat.id:
            in_thread = heat.channel != tournament.channel
            place = Place(guild, heat.channel, tournament.channel) if in_thread else tournament.place
            await self.tables.change(place, leaving.apply_outside_changes)
        return True
