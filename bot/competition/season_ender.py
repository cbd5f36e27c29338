"""Running the steps that end a season, once its last live round is over."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.competition.store import seasons
from bot.store.actions import Order
from bot.store.servers import Store
from bot.store.settings import Place
from bot.tables.registry import TableRegistry
from bot.tables.turn import Turn
from bot.tournaments.runner import TournamentRunner

log = logging.getLogger(__name__)


@dataclass(eq=False)
class SeasonEnder:
    """Ends a server's season in steps. `on_ended` is told the server, whose announcement is then stored."""

    store: Store
    tables: TableRegistry
    tournaments: TournamentRunner
    on_ended: Callable[[int], None]

    async def resume(self) -> None:
        for guild in await self.store.database.read(seasons.ending):
            self.advance(guild)

    async def end(
        self,
        place: Place,
        once: int | None,
        order: Order,
        season: int,
        starting_chips: int | None = None,
        latest_ban: int | None = None,
    ) -> None:
        """Ends the season for an admin. Undealt bets go back now, and it ends after its last live round."""

        async def end() -> None:
            previewed = starting_chips, latest_ban
            await self.store.write(
                place.guild, once, seasons.begin_ending, order, season, place.channel, *previewed
            )
            await self.tables.apply_outside_changes(place.guild)
            await self.tournaments.advance_all(place.guild)
            self.advance(place.guild)

        await self.store.clock.run_to_end(end())

    def advance(self, guild: int) -> None:
        """Goes on with the server's season end in the background, as far as live rounds allow."""
        self.store.clock.scheduler.schedule((self, guild), partial(self._step, guild))

    def follow_table(self, turn: Turn) -> None:
        if turn.books.ending and not turn.state.live:
            self.advance(turn.state.place.guild)

    async def _step(self, guild: int) -> float | None:
        progress = await self.store.step(guild, seasons.carry_on_ending)
        if progress.emptied:
            self.tournaments.advance(guild, progress.emptied)
        if progress.ended:
            log.info("Season %d of server %d has ended", progress.ended, guild)
            self.on_ended(guild)
        return 0 if progress.more else None
