"""Keeping a message current that stands in a channel, such as a scoreboard. Tables keep their own."""

import hashlib
import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.runtime.clock import TryAgain
from bot.store.books import Books
from bot.store.posts import Shown
from bot.store.servers import Store
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.interactions.press_guard import PressGuard, Surface

log = logging.getLogger(__name__)


@dataclass(eq=False)
class StandingMessages:
    """Edits, replaces and deletes one kind of standing message. Its feature decides when.

    `load` and `save` store what is known of a message. `ref` tells a server's messages of this kind apart.
    """

    client: discord.Client
    store: Store
    guard: PressGuard
    load: Callable[[Books, int], Shown]
    save: Callable[[Books, int, Shown], None]

    async def shows(self, guild: int, ref: int, screen: Screen) -> bool:
        shown = await self.store.read(guild, self.load, ref)
        return bool(shown.message) and shown.digest == _digest(screen)

    async def edit(self, guild: int, ref: int, screen: Screen) -> bool:
        """Edits the message, and returns False if it is gone. Raises `TryAgain` if Discord is failing."""
        shown = await self.store.read(guild, self.load, ref)
        await self._note(guild, ref, shown, shown._replace(digest=""))  # a call that fails may still land
        try:
            with self.guard.showing(Surface(shown.channel, (self, ref)), screen.rows):
                await self._message(shown).edit(**screen.as_edit())
        except discord.NotFound:
            await self._note(guild, ref, shown, Shown(shown.channel))
            return False
        except faults.FAULTS as fault:
            log.warning("Could not edit a message in channel %d: %s", shown.channel, faults.describe(fault))
            if faults.is_transient(fault):
                raise TryAgain from None
        else:
            await self._note(guild, ref, shown, shown._replace(digest=_digest(screen)))
        return True

    async def replace(self, guild: int, ref: int, channel: int, message: int, screen: Screen | None) -> None:
        """Takes up a message that has just been posted, and deletes the older of it and the one before.

        `screen` is None if it is not known what the new message shows.
        """
        old = await self.store.read(guild, self.load, ref)
        new = Shown(channel, message, _digest(screen) if screen else "")
        self.guard.note_posted(Surface(channel, (self, ref)), screen.rows if screen else ())
        older, newer = sorted((old, new), key=lambda each: each.message or 0)
        if older.message != newer.message:
            await self.store.clock.scheduler.run_now(partial(self._delete, older))
        await self.store.update(guild, self.save, ref, newer)

    async def remove(self, guild: int, ref: int) -> None:
        if (shown := await self.store.read(guild, self.load, ref)).message:
            await self._delete(shown)
            await self._note(guild, ref, shown, Shown(shown.channel))

    async def _note(self, guild: int, ref: int, before: Shown, after: Shown) -> None:
        def note(books: Books) -> None:
            if self.load(books, ref).message == before.message:  # or it has been replaced meanwhile
                self.save(books, ref, after)

        await self.store.update(guild, note)

    async def _delete(self, shown: Shown) -> None:
        try:
            if shown.message:
                await self._message(shown).delete()
        except faults.FAULTS as fault:
            if faults.is_transient(fault):
                raise TryAgain from None

    def _message(self, shown: Shown) -> discord.PartialMessage:
        return self.client.get_partial_messageable(shown.channel).get_partial_message(shown.message or 0)


def _digest(screen: Screen) -> str:
    return hashlib.sha256(json.dumps(screen.as_payload()).encode()).hexdigest()
