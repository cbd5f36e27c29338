"""The one place where interactions come in, and where refusals and errors become replies."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from enum import auto

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.casino.casino import Casino
from bot.runtime.limits import FLOOD_COUNT, FLOOD_SECONDS, DuplicateFilter, RateLimiter
from bot.runtime.settings import Settings
from bot.runtime.worker import current_server
from bot.store.db.database import AlreadyDone, Unavailable
from bot.tables.message.double_taps import DOUBLE_TAP_SECONDS
from bot.tables.message.presenter import TablePresenter
from bot.tables.table import Table
from bot.ui import control_ids
from bot.ui.card_emojis import CardEmojis
from bot.ui.discord_api import faults
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.intake import IntakeQueue
from bot.ui.interactions.notes import tell_of_timeout
from bot.ui.interactions.visit import Visit
from bot.ui.membership import MembershipChecker
from bot.ui.post_sender import PostSender
from bot.ui.screens.refusals import refusal_screen

log = logging.getLogger(__name__)

_NOTE_USE_EVERY = 3600
_RETURNS = {*control_ids.OF_TABLE, control_ids.OFFER.name, control_ids.PLAY.name, "blackjack"}

Handler = Callable[[Visit], Awaitable[None]]


class NotHandled(Reason):
    """Why an interaction is turned away before any command sees it."""

    SLOW_DOWN = auto()
    SERVERS_ONLY = auto()
    UNKNOWN_CONTROL = auto()


class InteractionRouter:
    """Takes each interaction through the limits to its handler, and sees that it gets an answer."""

    def __init__(
        self,
        casino: Casino,
        stage: TablePresenter,
        faces: CardEmojis,
        settings: Settings | None = None,
        intake: IntakeQueue | None = None,
    ) -> None:
        self.settings = settings or Settings.model_construct()
        self.casino = casino
        self.presenter = stage
        self.emojis = faces
        self.duplicates = DuplicateFilter()
        self.membership = MembershipChecker(casino)
        self.posts = PostSender(stage.client, casino, stage.pacer)
        self.controls: dict[str, Callable[[Visit, str], Awaitable[None]]] = {}
        self.command_ids: Mapping[str, int] = {}
        self._flood = RateLimiter(FLOOD_COUNT, FLOOD_SECONDS)
        self._in_progress: dict[Visit, asyncio.Task[object]] = {}
        self._intake = intake or IntakeQueue(casino, lambda _: None)
        self.heavy = HeavyJobs(self._intake, casino.odds)
        self._uses_noted = RateLimiter(1, _NOTE_USE_EVERY)
        self._private_taps = RateLimiter(1, DOUBLE_TAP_SECONDS)
        self._closed = False

    async def close(self, patience: float) -> None:
        """Takes nothing more in, and gives the answers under way `patience` seconds to go out."""
        self._closed = True
        if self._in_progress:
            await asyncio.wait(self._in_progress.values(), timeout=patience)
        for task in self._in_progress.values():
            task.cancel()

    async def dispatch(self, interaction: discord.Interaction, handler: Handler) -> None:
        if self._closed:
            return
        visit, task = Visit(interaction, self.casino), asyncio.current_task()
        assert task
        self._in_progress[visit] = task
        try:
            with self._intake.answering(interaction.guild_id) as has_room:
                await self._handle(visit, handler if has_room else _busy)
                await self._tell_of_timeout(visit)
        except faults.FAULTS as fault:
            level = logging.ERROR if faults.code(fault) == faults.INVALID_FORM else logging.WARNING
            log.log(level, "Could not answer an interaction: %s", faults.describe(fault))
        finally:
            visit.end()
            del self._in_progress[visit]

    async def dispatch_control(self, interaction: discord.Interaction) -> None:
        """Routes a button, menu or form by the first part of its id, so that it outlives any restart."""
        name, _, arguments = (interaction.custom_id or "").partition(":")
        handler = self.controls.get(name, _unknown)
        if self.duplicates.is_duplicate(interaction.id):
            return
        table = self.casino.tables.in_memory(interaction.channel_id or 0)
        revealing = table and self.presenter.revealing(table)

        async def handle(visit: Visit) -> None:
            nonlocal revealing
            is_button = interaction.type is discord.InteractionType.component and "values" not in (
                interaction.data or ()
            )
            if is_button and self._is_slip(visit, table, name):
                revealing = False
                return
            if visit.in_private and interaction.message:
                self.presenter.notes.keep(visit, interaction.message.id)
            await handler(visit, arguments)

        await self.dispatch(interaction, handle)
        if table and revealing:  # any click skips to the result
            self.presenter.changed(table)
        if table:
            await self.casino.tables.note_press(table, interaction.user.id)

    def _is_slip(self, visit: Visit, table: Table | None, name: str) -> bool:
        """Whether a press was probably meant for the button that was there a moment ago."""
        if name in control_ids.OF_TABLE:
            return table is not None and self.presenter.is_too_soon(table, visit)
        # Any press on a private message may replace it, and so bring another button under the finger.
        message = visit.interaction.message
        return bool(
            message and visit.in_private and not self._private_taps.try_acquire(message.id, visit.arrived)
        )

    async def _handle(self, visit: Visit, handler: Handler) -> None:
        try:
            if not visit.guild:
                raise Refusal(NotHandled.SERVERS_ONLY)
            if not self._flood.try_acquire((visit.guild, visit.member.user), visit.arrived):
                raise Refusal(NotHandled.SLOW_DOWN)
            current_server.set(visit.guild)
            if not visit.bot_is_member and self._uses_noted.try_acquire(visit.guild, visit.arrived):
                self.casino.clock.start(lambda: self.casino.retention.used(visit.guild))
            await handler(visit)
        except Refusal as refusal:
            if refusal.reason is Unavailable.BUSY:
                self._intake.note_shed(
                    visit.place.channel, visit.interaction.custom_id or "", visit.member.user
                )
                await visit.tell(
                    refusal_screen(visit.say, refusal)
                )  # unlike a note, this makes no further call to delete the last one
            else:
                await self.presenter.notes.tell(visit, refusal_screen(visit.say_of_table, refusal))
        except AlreadyDone:
            await visit.tell(visit.say("already-done"))
        except Exception as error:
            if isinstance(error, faults.FAULTS) and faults.code(error) != faults.INVALID_FORM:
                raise
            code = secrets.token_hex(3).upper()
            log.exception("An interaction failed in channel %d, with code %s", visit.place.channel, code)
            await visit.tell(visit.say("unexpected-error", code=code))
        else:
            if not (visit.answered or visit.missed):
                await visit.acknowledge()

    async def _tell_of_timeout(self, visit: Visit) -> None:
        """Tells a player that their time ran out, after a press at the table or `/blackjack` is answered.

        If the answer was a form, the player is not told, since no message can follow a form.
        """
        interaction, tables = visit.interaction, self.casino.tables
        name = (interaction.custom_id or "").partition(":")[0] or getattr(interaction.command, "name", "")
        if name in _RETURNS and visit.answered and not visit.opened_form:
            with suppress(Refusal):
                # Of a table's buttons, only Rules is answered without loading it.
                table = (
                    await tables.open(visit.place)
                    if name == control_ids.RULES.name
                    else tables.in_memory(visit.place.channel)
                )
                if table:
                    await tell_of_timeout(visit, table)


async def _unknown(_: Visit, __: str) -> None:
    raise Refusal(NotHandled.UNKNOWN_CONTROL)


async def _busy(_: Visit) -> None:
    raise Refusal(Unavailable.BUSY)
