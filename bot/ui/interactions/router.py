"""The one place where interactions come in, and where refusals and errors become replies."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from enum import auto
from functools import partial
from typing import Any, Protocol

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.runtime.limits import FLOOD_COUNT, FLOOD_SECONDS, DuplicateFilter, RateLimiter
from bot.runtime.unavailable import AlreadyDone, Unavailable
from bot.runtime.worker import current_server
from bot.store.servers import Store
from bot.text.language import typed_in
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.interactions.intake import IntakeQueue, Press
from bot.ui.interactions.late_edits import LateEdits
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.press_guard import PressGuard
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)

_NOTE_USE_EVERY = 3600

Handler = Callable[[Visit], Awaitable[None]]


class NotHandled(Reason):
    """Why an interaction is turned away before any command sees it."""

    SLOW_DOWN = auto()
    SERVERS_ONLY = auto()
    UNKNOWN_CONTROL = auto()


class TableWatcher(Protocol):
    """What the tables need to see of every interaction in their channels."""

    def skipping_reveal(self, visit: Visit) -> AbstractContextManager[None]:
        """Wraps a press that counts. If a table is holding back a result, that ends the pause."""

    async def note_press(self, interaction: discord.Interaction) -> None:
        """Notes that a member is there, even if their press was ignored or refused."""

    async def catch_up(self, visit: Visit) -> bool:
        """Answers a press on a private hand that is out of date, and returns whether it was one."""

    def refusal_screen(self, visit: Visit, refusal: Refusal) -> Screen: ...

    async def after_answer(self, visit: Visit) -> None: ...


@dataclass(eq=False)
class InteractionRouter:
    """Takes each interaction through the limits to its handler, and sees that it gets an answer.

    `on_uninvited` is told of a server that uses the bot's commands without having added the bot.
    """

    store: Store
    intake: IntakeQueue
    notes: Notes
    guard: PressGuard
    tables: TableWatcher
    on_uninvited: Callable[[int], Coroutine[Any, Any, None]]
    duplicates: DuplicateFilter = field(default_factory=DuplicateFilter)
    controls: dict[str, Callable[[Visit, str], Awaitable[None]]] = field(default_factory=dict)
    _flood: RateLimiter = field(default_factory=lambda: RateLimiter(FLOOD_COUNT, FLOOD_SECONDS))
    _in_progress: dict[Visit, asyncio.Task[object]] = field(default_factory=dict)
    _uses_noted: RateLimiter = field(default_factory=lambda: RateLimiter(1, _NOTE_USE_EVERY))
    _late_edits: LateEdits = field(default_factory=LateEdits)
    _closed: bool = False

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
        visit, task = Visit(interaction, self.store, self._late_edits), asyncio.current_task()
        assert task
        self._in_progress[visit] = task
        try:
            with self.intake.answering(interaction.guild_id) as has_room:
                await self._handle(visit, handler if has_room else _busy)
                visit.showing.is_answered = True
                await self.tables.after_answer(visit)
        except faults.FAULTS as fault:
            level = logging.ERROR if faults.code(fault) == faults.INVALID_FORM else logging.WARNING
            log.log(level, "Could not answer an interaction: %s", faults.describe(fault))
        finally:
            visit.showing.is_answered = True
            visit.end()
            del self._in_progress[visit]

    async def dispatch_control(self, interaction: discord.Interaction) -> None:
        """Routes a button, menu or form by the first part of its id, so that it outlives any restart."""
        name, _, arguments = (interaction.custom_id or "").partition(":")
        handler = self.controls.get(name, _unknown)
        if self.duplicates.is_duplicate(interaction.id):
            return
        is_button = interaction.type is discord.InteractionType.component and "values" not in (
            interaction.data or ()
        )

        async def handle(visit: Visit) -> None:
            if is_button and not self.guard.admits(visit):
                return
            with self.tables.skipping_reveal(visit):
                if visit.in_private and interaction.message:
                    self.notes.keep(visit, interaction.message.id)
                if not (is_button and await self.tables.catch_up(visit)):
                    await handler(visit, arguments)

        await self.dispatch(interaction, handle)
        await self.tables.note_press(interaction)

    async def _handle(self, visit: Visit, handler: Handler) -> None:
        try:
            if not visit.guild:
                raise Refusal(NotHandled.SERVERS_ONLY)
            if not self._flood.try_acquire((visit.guild, visit.member.user), visit.arrived):
                raise Refusal(NotHandled.SLOW_DOWN)
            current_server.set(visit.guild)
            typed_in.set(visit.say.code)
            if not visit.bot_is_member and self._uses_noted.try_acquire(visit.guild, visit.arrived):
                self.store.clock.start(partial(self.on_uninvited, visit.guild))
            await handler(visit)
        except Refusal as refusal:
            screen = self.tables.refusal_screen(visit, refusal)
            if refusal.reason is Unavailable.BUSY:
                control = visit.interaction.custom_id or ""
                self.intake.note_shed(Press(visit.place.channel, control, visit.member.user))
                await visit.tell(screen)  # a note would make a further call, to delete the last one
            else:
                await self.notes.tell(visit, screen)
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


async def _unknown(_: Visit, __: str) -> None:
    raise Refusal(NotHandled.UNKNOWN_CONTROL)


async def _busy(_: Visit) -> None:
    raise Refusal(Unavailable.BUSY)
