"""Ending each week, and each season that has a date, in the servers that have a scoreboard."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, Protocol

from bot.competition.season_ender import SeasonEnder
from bot.competition.store import scoreboard, seasons, weeks, winners
from bot.records.store.periods import season_period
from bot.store.books import Books
from bot.store.servers import Store
from bot.tables.registry import TableRegistry
from bot.ui.role_keeper import RoleKeeper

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

    def bar_on_posting(self, guild: int, channel: int) -> str | None:
        """What is known to keep the bot from posting in the channel, if anything."""

    def changed(self, guild: int) -> None:
        """Tells the host that a post may be waiting to be sent, and the scoreboard may be out of date."""


class _Dates(NamedTuple):
    week_ends: int
    season_ends: float
    season_is_due: bool
    resets_in: int | None = None
    """If a reset of chips is past its date, the channel in which it must be announced."""
    unannounceable: bool = False


@dataclass(eq=False)
class Calendar:
    """Ends weeks and seasons when their dates come. Its state is in the database, so a restart loses none."""

    store: Store
    tables: TableRegistry
    seasons: SeasonEnder
    roles: RoleKeeper
    host: CompetitionHost
    _unanswered_since: dict[int, float] = field(default_factory=dict)

    async def resume(self) -> None:
        for guild in await self.store.database.read(scoreboard.servers):
            self.advance(guild)

    def advance(self, guild: int) -> None:
        """Brings the server's timer, champion role and scoreboard up to date, in the background."""
        self.store.clock.scheduler.schedule((self, guild), partial(self._step, guild))
        self.roles.advance(guild)
        self.host.changed(guild)

    async def _step(self, guild: int) -> float | None:
        now = self.store.clock.now()
        if not (dates := await self.store.read(guild, _dates)):
            return None
        bar = self.host.bar_on_posting(guild, dates.resets_in) if dates.resets_in else None
        if bool(bar) != dates.unannounceable:
            await self.store.update(guild, seasons.note_unannounceable, bar)
            return now
        if now < dates.week_ends and not dates.season_is_due:
            season_ends = dates.season_ends if dates.season_ends > now else now + _RETRY_SECONDS
            return min(dates.week_ends, season_ends, now + _LONGEST_SLEEP)
        since = self._unanswered_since.setdefault(guild, now)
        if not await self.host.check_members(guild, _contenders) and now < since + _CHECK_PATIENCE:
            return now + _RETRY_SECONDS
        now = self.store.clock.now()
        season_is_ending = await self.store.step(guild, _end)
        del self._unanswered_since[guild]
        self.roles.advance(guild)
        self.host.changed(guild)
        if season_is_ending:
            await self.tables.apply_outside_changes(guild)
            self.seasons.advance(guild)
        return now


def _dates(books: Books) -> _Dates | None:
    """When the server's week and season end, or None if the server has no scoreboard.

    In a server that the bot has left, both ends are put off, as they are during an outage.
    """
    if not books.settings.scoreboard:
        return None
    if books.removed:
        return _Dates(int(books.now) + _LONGEST_SLEEP, math.inf, season_is_due=False)
    week_ends = weeks.ends_at(books, weeks.unsettled(books))
    if books.ending:
        return _Dates(week_ends, books.now, season_is_due=False)
    settings = books.settings
    resets_in = settings.scoreboard_channel if books.now >= (settings.chips_reset_at or math.inf) else None
    return _Dates(
        week_ends, settings.season_ends or math.inf, seasons.is_due(books), resets_in, books.unannounceable
    )


def _contenders(books: Books) -> dict[int, str]:
    """The members who are about to be named for a week or a season."""
    week = books.settings.scoreboard and weeks.to_recap(books)
    named = winners.contenders(books, week) if week else {}
    return named | (winners.contenders(books, season_period(books.season)) if seasons.is_due(books) else {})


def _end(books: Books) -> bool:
    weeks.end(books)
    return seasons.begin_ending_if_due(books)
