"""`/casino scoreboard`, `/casino set season`, and the scoreboard's My rank button."""

from typing import Any, get_args

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.competition.presenter import ScoreboardPresenter
from bot.competition.screens.scoreboard import own_ranks_screen
from bot.competition.screens.setup import prize_question, reset_question, scoreboard_status, season_status
from bot.competition.store import scoreboard, setup
from bot.store.settings import SeasonLength
from bot.ui import control_ids
from bot.ui.interactions import permissions
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import order
from bot.ui.interactions.permissions import Lacking
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit
from bot.ui.roles import hidden_channels

_LENGTHS: dict[str, SeasonLength] = {length: length for length in get_args(SeasonLength)}


class Scoreboards(BaseCog):
    """Setting up the scoreboard and the seasons, and showing a member their own ranks."""

    def __init__(self, router: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(router, tree)
        self.casino.competition.host = ScoreboardPresenter(tree.client, router)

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
            _require_can_keep_scoreboard(visit, channel.id if channel else kept)
        role, hidden = None, []
        if champion_role:
            hidden = hidden_channels(permissions.require_may_hand_out(visit, champion_role.id).guild)
            await visit.read(setup.require_may_be_prize, champion_role.id)
            role = None if hidden else champion_role.id
        await self._set_scoreboard(visit, channel.id if channel else None, role, enabled)
        if champion_role and hidden:
            await visit.tell(prize_question(visit.say, champion_role.id, hidden))

    @handles(control_ids.CHAMPION_ROLE, admin=True)
    async def set_champion_role(self, visit: Visit, role: int) -> None:
        if role:
            permissions.require_may_hand_out(visit, role)
        await self._set_scoreboard(visit, None, role, None)

    @slash("casino set season", length=list(_LENGTHS))
    async def season(self, visit: Visit, length: str | None = None, reset_chips: bool | None = None) -> None:
        await self._set_season(visit, _LENGTHS.get(length or ""), reset_chips, 0)

    @handles(control_ids.CONFIRM_RESETS, admin=True)
    async def confirm_resets(self, visit: Visit, length: str, at: int) -> None:
        await self._set_season(visit, _LENGTHS.get(length), True, at)

    @handles(control_ids.MY_RANK)
    async def my_rank(self, visit: Visit) -> None:
        await visit.tell(
            own_ranks_screen(visit.say, await visit.read(scoreboard.own_ranks, visit.member.user))
        )

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        async def forget() -> None:
            if await self.casino.read(role.guild.id, lambda books: books.settings.champion_role) == role.id:
                await self.casino.write(role.guild.id, None, setup.forget_role, role.id)
                self.casino.competition.advance(role.guild.id)

        await self.casino.clock.keep_trying(forget)

    async def _set_scoreboard(
        self, visit: Visit, channel: int | None, role: int | None, enabled: bool | None
    ) -> None:
        await visit.write(setup.set_scoreboard, order(visit, None), channel, role, enabled)
        self.casino.competition.advance(visit.guild)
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
            await visit.show(
                reset_question(visit.say, await visit.read(setup.planned_season, length, resets))
            )
            return
        self.casino.competition.advance(visit.guild)
        settings, season = await visit.read(lambda books: (books.settings, books.season))
        await visit.show(season_status(visit.say, settings, season))


def _require_can_keep_scoreboard(visit: Visit, id_: int | None) -> None:
    permissions.require_membership(visit)
    channel = visit.interaction.client.get_channel(id_ or 0)
    if isinstance(channel, discord.abc.GuildChannel) and (lacking := permissions.missing_in(channel)):
        allowed = ", ".join(map(visit.say, lacking))
        raise Refusal(Lacking.CANNOT_KEEP_SCOREBOARD, channels=str(id_), allowed=allowed)
