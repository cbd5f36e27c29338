"""Ending each week, and each season that has a date, in the servers that have a scoreboard."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from bot.competition.crowning import ChampionRoles
from bot.competition.season_ender import Seasons
from bot.competition.store import scoreboard, seasons, weeks, winners
from bot.privacy.store import erasure
from bot.runtime.clock import Clock
from bot.store.books import Books, read_books
from bot.store.db.database import Database
from bot.tables.registry import TableRegistry

_LONGEST_SLEEP = 3600  # seconds; timers follow a monotonic clock, which can drift from the date
_RETRY_SECONDS = 30
_CHECK_PATIENCE = 1800
"""How many seconds the end of a week or season waits for Discord to say who has left the server.

After that, the result of the last check is used.
"""


class CompetitionHost(Protocol):
    """What the end of a week or a season needs from Discord. In the bot, it is the `ScoreboardPresenter`."""

    async def check_members(self, guild: int, named: Callable[[Books], dict[int, str]]) -> bool:
        """Takes members who have left the server off the boards, until `named` returns only current members.

        Returns False if Discord cannot be asked just now.
        """

    def changed(self, guild: int) -> None:
        """Tells the host that a post may be waiting to be sent, and the scoreboard may be out of date."""


class _Dates(NamedTuple):
    week_ends: int
    season_ends: float
    season_is_due: bool


class Competition:
    """Ends weeks and seasons when their dates come. Its state is in the database, so a restart loses none."""

    def __init__(
        self, database: Database, clock: Clock, tables: TableRegistry, seasons: Seasons, roles: ChampionRoles
    ) -> None:
        self.host: CompetitionHost | None = None
        """The link to Discord. Until it is set, no week or season ends by itself."""
        self._database = database
        self._clock = clock
        self._tables = tables
        self._seasons = seasons
        self._roles = roles
        self._unanswered_since: dict[int, float] = {}

    async def resume(self) -> None:
        for guild in await self._database.read(scoreboard.servers):
            self.advance(guild)

    def advance(self, guild: int) -> None:
        """Brings the server's timer, champion role and scoreboard up to date, in the background."""
        self._clock.scheduler.schedule((self, guild), partial(self._step, guild))
        self._roles.advance(guild)
        if self.host:
            self.host.changed(guild)

    async def _step(self, guild: int) -> float | None:
        now = self._clock.now()
        dates = await self._database.read(lambda db: _dates(read_books(db, guild, now)))
        if not (dates and (host := self.host)):
            return None
        if now < dates.week_ends and not dates.season_is_due:
            season_ends = dates.season_ends if dates.season_ends > now else now + _RETRY_SECONDS
            return min(dates.week_ends, season_ends, now + _LONGEST_SLEEP)
        since = self._unanswered_since.setdefault(guild, now)
        if not await host.check_members(guild, _contenders) and now < since + _CHECK_PATIENCE:
            return now + _RETRY_SECONDS
        now = self._clock.now()
        season_is_ending = await self._database.write_step(lambda db: _end(read_books(db, guild, now)))
        del self._unanswered_since[guild]
        self._roles.advance(guild)
        host.changed(guild)
        if season_is_ending:
            await self._tables.apply_outside_changes(guild)
            self._seasons.advance(guild)
        return now


def _dates(books: Books) -> _Dates | None:
    """When the server's week and season end, or None if the server has no scoreboard.

    In a server that the bot has left, both ends are put off, as they are during an outage.
    """
    if not books.settings.scoreboard:
        return None
    if erasure.is_removed(books):
        return _Dates(int(books.now) + _LONGEST_SLEEP, math.inf, season_is_due=False)
    week_ends = weeks.ends_at(books, weeks.unsettled(books))
    return _Dates(week_ends, books.settings.season_ends or math.inf, seasons.is_due(books))


def _contenders(books: Books) -> dict[int, str]:
    """The members who are about to be named for a week or a season."""
    week = books.settings.scoreboard and weeks.to_recap(books)
    named = {each.user: each.name for each in winners.leading(books, week)} if week else {}
    return named | (seasons.contenders(books) if seasons.is_due(books) else {})


def _end(books: Books) -> bool:
    weeks.end(books)
    return seasons.begin_ending_if_due(books)
