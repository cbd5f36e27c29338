"""The panel's controls for the scoreboard, the champion role, seasons and the game night."""

from dataclasses import dataclass
from functools import partial
from typing import get_args

import discord
from discord import ButtonStyle
from discord.ext import commands

from bot.admin import ids
from bot.admin.panel import PanelReply, step
from bot.admin.screens import questions
from bot.admin.setting_changes import SettingChanges
from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.competition.prizes import check_prize
from bot.competition.screens.setup import prize_question, reset_question
from bot.competition.store import setup
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.settings import Place, SeasonLength
from bot.text.language import moment
from bot.text.moments import Start, parse_moment
from bot.tournaments.plans import new_plan
from bot.tournaments.store import rows, sign_up
from bot.ui.controls import Button
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import handles
from bot.ui.interactions.router import NotHandled
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class PanelContests(commands.Cog):
    """The panel's steps that depend on one another. A step that needs another offers it."""

    changes: SettingChanges

    # The scoreboard and its champion role

    @handles(ids.SCOREBOARD, admin=True)
    async def scoreboard(self, visit: Visit) -> None:
        async with step(visit) as made:
            if visit.given:
                await self._keep_scoreboard(visit, made, last=True)
            elif await visit.read(lambda books: books.settings.season_ends):
                both = Button(visit.say("button-scoreboard-off"), ids.SCOREBOARD_OFF(), ButtonStyle.danger)
                made.question = questions.question(visit.say, visit.say("scoreboard-off-question"), [both])
            else:
                made.notes.append(await self.changes.make(visit, setup.stop_scoreboard))

    @handles(ids.SCOREBOARD_OFF, admin=True)
    async def scoreboard_off(self, visit: Visit) -> None:
        async with step(visit) as made:
            made.notes.append(await self.changes.make(visit, setup.stop_scoreboard))

    @handles(ids.PICK_CHAMPION_ROLE, admin=True)
    async def pick_champion_role(self, visit: Visit) -> None:
        async with step(visit) as made:
            await self._champion_role(visit, made, int(visit.typed) if visit.given else 0)

    @handles(ids.SCOREBOARD_FOR_ROLE, admin=True)
    async def scoreboard_for_role(self, visit: Visit, role: int) -> None:
        async with step(visit) as made:
            await self._keep_scoreboard(visit, made, last=False)
            await self._champion_role(visit, made, role)

    @handles(ids.USE_CHAMPION_ROLE, admin=True)
    async def use_champion_role(self, visit: Visit, role: int) -> None:
        async with step(visit) as made:
            await self._champion_role(visit, made, role, confirmed=True)

    async def _keep_scoreboard(self, visit: Visit, made: PanelReply, *, last: bool) -> None:
        if visit.given:
            permissions.require_can_post_in(visit, channel := int(visit.typed))
            change = partial(setup.set_scoreboard, channel=channel, role=None, enabled=True)
            made.notes.append(await self.changes.make(visit, change, last=last))

    async def _champion_role(
        self, visit: Visit, made: PanelReply, role: int, *, confirmed: bool = False
    ) -> None:
        say, hidden = visit.say, await check_prize(visit, role) if role else []
        if role and not await visit.read(lambda books: books.settings.scoreboard):
            then = ids.SCOREBOARD_FOR_ROLE(role)
            made.question = questions.scoreboard_question(say, "role-needs-scoreboard", then)
        elif hidden and not confirmed:
            made.question = questions.in_panel(
                say, prize_question(say, role, hidden, ids.USE_CHAMPION_ROLE(role))
            )
        else:
            change = partial(setup.set_scoreboard, channel=None, role=role, enabled=None)
            made.notes.append(await self.changes.make(visit, change))

    # Seasons

    @handles(ids.ASK_SEASONS, admin=True)
    async def ask_seasons(self, visit: Visit) -> None:
        await visit.show(
            questions.seasons_question(visit.say, await visit.read(lambda books: books.settings))
        )

    @handles(ids.SEASONS, admin=True)
    async def seasons(self, visit: Visit, length: str, resets: int, confirmed: int) -> None:
        async with step(visit) as made:
            await self._seasons(visit, made, length, resets, confirmed)

    @handles(ids.SCOREBOARD_FOR_SEASONS, admin=True)
    async def scoreboard_for_seasons(self, visit: Visit, length: str, resets: int) -> None:
        async with step(visit) as made:
            await self._keep_scoreboard(visit, made, last=False)
            await self._seasons(visit, made, length, resets, 0)

    async def _seasons(self, visit: Visit, made: PanelReply, name: str, resets: int, confirmed: int) -> None:
        say, length = visit.say, next((each for each in get_args(SeasonLength) if each == name), None)
        change = partial(setup.set_season, length=length, resets=bool(resets), confirmed=confirmed)
        try:
            made.notes.append(await self.changes.make(visit, change))
        except Refusal as refusal:
            if refusal.reason is setup.BadSetup.SEASONS_NEED_SCOREBOARD:
                then = ids.SCOREBOARD_FOR_SEASONS(name, resets)
                made.question = questions.scoreboard_question(say, "seasons-need-scoreboard", then)
            elif refusal.reason is setup.BadSetup.RESET_UNCONFIRMED:
                planned = await visit.read(setup.planned_season, length, True)
                confirm = ids.SEASONS(name, resets, planned.chips_reset_at or 0)
                made.question = questions.in_panel(say, reset_question(say, planned, confirm))
            else:
                raise

    # The game night

    @handles(ids.GAME_NIGHT, admin=True)
    async def game_night(self, visit: Visit) -> None:
        if night := await visit.read(sign_up.game_night):
            await visit.show(questions.game_night_question(visit.say, night))
        else:
            await self.ask_game_night(visit, 0)

    @handles(ids.ASK_GAME_NIGHT, admin=True)
    async def ask_game_night(self, visit: Visit, replaced: int) -> None:
        settings, night = await visit.read(lambda books: (books.settings, sign_up.game_night(books)))
        here = [visit.place.channel] if settings.allows(visit.place) else []
        likely = [*([night.channel] if night else []), *here, *settings.channels]
        fit = [
            each
            for each in likely
            if isinstance(visit.interaction.client.get_channel(each), discord.TextChannel)
        ]
        await visit.ask(questions.game_night_form(visit.say, replaced, fit[:1]))

    @handles(ids.TYPED_GAME_NIGHT, admin=True)
    async def typed_game_night(self, visit: Visit, replaced: int) -> None:
        async with step(visit) as made:
            say, (typed, chosen) = visit.say, visit.given
            settings, place = await visit.read(lambda books: books.settings), Place(visit.guild, int(chosen))
            at, repeat = parse_moment(typed, settings.time_zone, visit.store.clock.now())
            if settings.allows(place):
                await self._hold_game_night(visit, made, replaced, place, Start(at, repeat))
                return
            then = ids.OPEN_FOR_GAME_NIGHT(replaced, place.channel, at, repeat or "")
            allow = Button(say("button-allow-tables"), then, ButtonStyle.success)
            made.question = questions.question(
                say, say("game-night-needs-tables", channel=f"<#{chosen}>"), [allow]
            )

    @handles(ids.OPEN_FOR_GAME_NIGHT, admin=True)
    async def open_for_game_night(
        self, visit: Visit, replaced: int, channel: int, at: int, repeat: str
    ) -> None:
        async with step(visit) as made:
            zone = await visit.read(lambda books: books.settings.time_zone)
            start = parse_moment(
                f"{repeat} {moment(at)}", zone, visit.store.clock.now()
            )  # it may have passed
            await self._hold_game_night(visit, made, replaced, Place(visit.guild, channel), start)

    @handles(ids.STOP_GAME_NIGHT, admin=True)
    async def stop_game_night(self, visit: Visit, id_: int) -> None:
        async with step(visit) as made:
            made.notes.append(await self.changes.make(visit, partial(sign_up.call_off, id_=id_)))

    async def _hold_game_night(
        self, visit: Visit, made: PanelReply, replaced: int, place: Place, start: Start
    ) -> None:
        permissions.require_can_post_in(visit, place.channel)
        channel = visit.interaction.client.get_channel(place.channel)
        if not isinstance(channel, discord.TextChannel):
            raise Refusal(NotHandled.UNKNOWN_CONTROL)
        plan = new_plan(visit, channel, channel.permissions_for(channel.guild.me))
        old, admin = await visit.read(rows.find, replaced), visit.interaction.user
        role = channel.guild.get_role(old.ping_role or 0) if old else None
        assert isinstance(admin, discord.Member)
        if role and not all(
            permissions.may_mention(channel.permissions_for(each), role) for each in (admin, channel.guild.me)
        ):
            made.notes.append(visit.say("game-night-ping-dropped", role=role.mention))
            role = None
        plan = plan._replace(starts_at=start.at, repeat=start.repeat, ping_role=role.id if role else None)

        def hold(books: Books, order: Order) -> None:
            if not books.settings.allows(place):
                configuring.allow_channel(books, order, place.channel)
            sign_up.set_game_night(books, order, replaced, place, plan)

        made.notes.append(await self.changes.make(visit, hold))
