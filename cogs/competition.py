"""`/casino scoreboard`, `/casino set season`, `/casino end-season`, and the scoreboard's My rank button."""

from dataclasses import dataclass
from functools import partial
from typing import get_args

import discord
from discord.ext import commands

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Refusal
from bot.competition import ids
from bot.competition.calendar import Calendar
from bot.competition.prizes import check_prize
from bot.competition.screens.scoreboard import own_ranks_screen
from bot.competition.screens.setup import (
    prize_question,
    reset_question,
    scoreboard_status,
    season_preview_screen,
    season_status,
)
from bot.competition.season_ender import SeasonEnder
from bot.competition.store import scoreboard, seasons, setup, winners
from bot.records.store import boards
from bot.records.store.boards import Board
from bot.records.store.periods import season_period
from bot.store import actions
from bot.store.settings import SeasonLength
from bot.ui.controls import Screen
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import Why, order
from bot.ui.interactions.permissions import Lacking, require_can_post_later
from bot.ui.interactions.visit import Visit
from bot.ui.membership import MembershipChecker
from bot.ui.screens.refusals import refusal_words

_LENGTHS: dict[str, SeasonLength] = {length: length for length in get_args(SeasonLength)}


@dataclass(eq=False)
class Competition(commands.Cog):
    """Setting up the scoreboard and the seasons, and showing a member their own ranks."""

    calendar: Calendar
    season_ender: SeasonEnder
    membership: MembershipChecker

    @slash("casino scoreboard")
    async def scoreboard(
        self,
        visit: Visit,
        channel: discord.TextChannel | None = None,
        champion_role: discord.Role | None = None,
        enabled: bool | None = None,
    ) -> None:
        if enabled is not False and (channel or enabled):
            kept = await visit.read(lambda books: books.settings.scoreboard_channel)
            permissions.require_can_post_in(visit, channel.id if channel else kept or 0)
        role, aside = None, None
        if champion_role:
            try:
                hidden = await check_prize(visit, champion_role.id)
            except Refusal as refusal:
                if channel is None and enabled is None:
                    raise
                aside = Screen(f"{visit.say('champion-role-not-set')} {refusal_words(visit.say, refusal)}")
            else:
                role = None if hidden else champion_role.id
                use = ids.CHAMPION_ROLE(champion_role.id)
                aside = prize_question(visit.say, champion_role.id, hidden, use) if hidden else None
        await self._set_scoreboard(visit, channel.id if channel else None, role, enabled)
        if aside:
            await visit.tell(aside)

    @handles(ids.CHAMPION_ROLE, admin=True)
    async def set_champion_role(self, visit: Visit, role: int) -> None:
        if role:
            permissions.require_may_hand_out(visit, role)
        await self._set_scoreboard(visit, None, role, None)

    @slash("casino set season", length=list(_LENGTHS))
    async def season(self, visit: Visit, length: str | None = None, reset_chips: bool | None = None) -> None:
        await self._set_season(visit, _LENGTHS.get(length or ""), reset_chips, 0)

    @handles(ids.CONFIRM_RESETS, admin=True)
    async def confirm_resets(self, visit: Visit, length: str, at: int) -> None:
        await self._set_season(visit, _LENGTHS.get(length), True, at)

    @handles(ids.MY_RANK)
    async def my_rank(self, visit: Visit) -> None:
        await visit.tell(
            own_ranks_screen(visit.say, await visit.read(scoreboard.own_ranks, visit.member.user))
        )

    @slash("casino end-season")
    async def preview_season_end(self, visit: Visit, reason: Why | None = None) -> None:
        require_can_post_later(visit, Lacking.CANNOT_ANNOUNCE)
        await self.membership.check(visit.guild, partial(boards.named_from, board=Board(), number=0))
        await self._check_contenders(visit)
        await visit.tell(season_preview_screen(visit.say, await visit.read(seasons.preview), reason))

    @handles(ids.END_SEASON, admin=True)
    async def end_season(self, visit: Visit, season: int) -> None:
        """Ends the season from an older button, whose id does not say what starting chips its preview showed.

        The admin log tells whether the starting chips have changed since the preview was posted.
        """
        posted = visit.interaction.message.created_at.timestamp() if visit.interaction.message else 0
        stale = await visit.read(actions.set_since, "starting_chips", posted)
        await self._end_season(visit, season, -1 if stale else None)

    @handles(ids.END_SEASON_AT, admin=True)
    async def end_season_at(self, visit: Visit, season: int, starting_chips: int) -> None:
        await self._end_season(visit, season, starting_chips)

    @handles(ids.CONFIRM_SEASON_END, admin=True)
    async def confirm_season_end(
        self, visit: Visit, season: int, starting_chips: int, latest_ban: int
    ) -> None:
        await self._end_season(visit, season, starting_chips, latest_ban)

    async def _check_contenders(self, visit: Visit) -> None:
        """Takes those who have left out of the running for the season's titles."""
        await self.membership.check_in_background(
            visit.guild, lambda books: winners.contenders(books, season_period(books.season))
        )

    async def _end_season(
        self, visit: Visit, season: int, starting_chips: Cents | None, latest_ban: int | None = None
    ) -> None:
        require_can_post_later(visit, Lacking.CANNOT_ANNOUNCE)
        embeds = visit.interaction.message.embeds if visit.interaction.message else []
        reason = embeds[0].footer.text if embeds else None
        await self._check_contenders(visit)
        try:
            await self.season_ender.end(
                visit.place, visit.id, order(visit, reason), season, starting_chips, latest_ban
            )
        except Refusal as refusal:
            if refusal.reason is not seasons.NoSeasonEnd.STALE_PREVIEW:
                raise
            screen = season_preview_screen(visit.say, await visit.read(seasons.preview), reason)
            await visit.show(screen._replace(text=f"{visit.say('refused-stale-preview')}\n{screen.text}"))
        else:
            await visit.show(visit.say("season-ending", season=season))

    async def _set_scoreboard(
        self, visit: Visit, channel: int | None, role: int | None, enabled: bool | None
    ) -> None:
        await visit.write(setup.set_scoreboard, order(visit, None), channel, role, enabled)
        self.calendar.advance(visit.guild)
        settings, season = await visit.read(lambda books: (books.settings, books.season))
        await visit.show(scoreboard_status(visit.say, settings, season))

    async def _set_season(
        self, visit: Visit, length: SeasonLength | None, resets: bool | None, confirmed: int
    ) -> None:
        try:
            if length or resets is not None:
                await visit.write(setup.set_season, order(visit, None), length, resets, confirmed)
        except Refusal as refusal:
            if refusal.reason is not setup.BadSetup.RESET_UNCONFIRMED:
                raise
            planned = await visit.read(setup.planned_season, length, resets)
            confirm = ids.CONFIRM_RESETS(planned.season_length, planned.chips_reset_at or 0)
            asked = reset_question(visit.say, planned, confirm)
            await visit.show(asked._replace(text=f"{asked.text} {visit.say('season-reset-option')}"))
            return
        self.calendar.advance(visit.guild)
        settings, season = await visit.read(lambda books: (books.settings, books.season))
        await visit.show(season_status(visit.say, settings, season))
