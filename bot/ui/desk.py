"""The one place where interactions come in, and where refusals and errors become replies."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import auto

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.casino.casino import Casino
from bot.store.database import AlreadyDone, Unavailable
from bot.ui import faults
from bot.ui.backlog import Backlog, Entry
from bot.ui.faces import Faces
from bot.ui.gate import FLOOD_COUNT, FLOOD_SECONDS, Allowance, Seen
from bot.ui.presence import Presence
from bot.ui.screens.refusals import refusal_screen
from bot.ui.stage import Stage
from bot.ui.visit import Visit

log = logging.getLogger(__name__)

Handler = Callable[[Visit], Awaitable[None]]


class Unserved(Reason):
    SLOW_DOWN = auto()
    SERVERS_ONLY = auto()
    UNKNOWN_CONTROL = auto()


class Desk:
    def __init__(self, casino: Casino, stage: Stage, faces: Faces) -> None:
        self.casino = casino
        self.stage = stage
        self.faces = faces
        self.seen = Seen()
        self.presence = Presence(casino)
        self.controls: dict[str, Callable[[Visit, str], Awaitable[None]]] = {}
        self._flood = Allowance(FLOOD_COUNT, FLOOD_SECONDS)
        self._serving: dict[Visit, asyncio.Task[object]] = {}
        self._backlog = Backlog()
        self._closed = False

    async def close(self, patience: float) -> None:
        """Takes nothing more in, and gives the answers under way some seconds to go out."""
        self._closed = True
        if self._serving:
            await asyncio.wait(self._serving.values(), timeout=patience)
        for task in self._serving.values():
            task.cancel()

    async def serve(self, interaction: discord.Interaction, handler: Handler) -> None:
        if self._closed:
            return
        with self._backlog.entry(interaction.created_at.timestamp(), self.casino.clock.now()) as entry:
            if entry is not Entry.PASSED_OVER:
                await self._receive(interaction, handler if entry is Entry.ADMITTED else _busy)

    async def _receive(self, interaction: discord.Interaction, handler: Handler) -> None:
        visit, task = Visit(interaction, self.casino), asyncio.current_task()
        assert task
        self._serving[visit] = task
        try:
            await self._serve(visit, handler)
        except faults.FAULTS as fault:
            level = logging.ERROR if faults.code(fault) == faults.INVALID_FORM else logging.WARNING
            log.log(level, "Could not answer an interaction: %s", faults.describe(fault))
        finally:
            visit.end()
            del self._serving[visit]

    async def serve_control(self, interaction: discord.Interaction) -> None:
        """Buttons, menus and forms go by the first part of their id, so they outlive any restart."""
        name, _, arguments = (interaction.custom_id or "").partition(":")
        handler = self.controls.get(name, _unknown)
        if not self.seen.before(interaction.id):
            await self.serve(interaction, lambda visit: handler(visit, arguments))

    async def _serve(self, visit: Visit, handler: Handler) -> None:
        try:
            if not visit.guild:
                raise Refusal(Unserved.SERVERS_ONLY)
            if not self._flood.take((visit.guild, visit.member.user), visit.arrived):
                raise Refusal(Unserved.SLOW_DOWN)
            await handler(visit)
        except Refusal as refusal:
            await visit.tell(refusal_screen(visit.say, refusal))
        except AlreadyDone:
            await visit.tell(visit.say("already-done"))
        except Exception as error:
            if isinstance(error, faults.FAULTS) and faults.code(error) != faults.INVALID_FORM:
                raise
            log.exception("An interaction failed in channel %d", visit.place.channel)
            await visit.tell(visit.say("unexpected-error"))
        else:
            if not (visit.answered or visit.missed):
                await visit.acknowledge()


async def _unknown(_: Visit, __: str) -> None:
    raise Refusal(Unserved.UNKNOWN_CONTROL)


async def _busy(_: Visit) -> None:
    raise Refusal(Unavailable.BUSY)
