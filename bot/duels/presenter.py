"""A duel's one public message: the invitation, which becomes the result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.duels.screens.message import duel_screen
from bot.duels.store import rows, views
from bot.duels.store.rows import Duel
from bot.duels.store.views import DuelView
from bot.store import posts
from bot.store.books import Books
from bot.store.posts import PostKind, StoredPost
from bot.store.servers import Store
from bot.store.settings import public_locale
from bot.tables.message.transitions import EDITABLE_FOR
from bot.text.language import language
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen
from bot.ui.discord_api.discord_time import made_at
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.permissions import bar_on_posting
from bot.ui.interactions.press_guard import PressGuard
from bot.ui.post_sender import BARRED_WAIT, Draft
from bot.ui.standing_messages import StandingMessages


@dataclass(eq=False)
class DuelPresenter:
    """Keeps duels' messages up to date, and drafts their stored posts."""

    client: discord.Client
    store: Store
    guard: PressGuard
    emojis: CardEmojis
    pacer: RequestPacer
    wake_posts: Callable[[], None]

    def __post_init__(self) -> None:
        self._standing = StandingMessages(
            self.client, self.store, self.guard, rows.message_of, rows.note_message
        )

    def changed(self, guild: int) -> None:
        self.wake_posts()
        self.store.clock.scheduler.schedule((self, guild), partial(self._update, guild))

    async def draft(self, post: StoredPost) -> Draft | None:
        view = await self.store.read(post.guild, views.public, post.ref)
        if not view or (view.duel.ending and not view.sides):
            return None
        duel, screen = view.duel, self._screen(view)

        async def finish(outcome: int | Exception) -> None:
            if isinstance(outcome, int):
                # After a send that was in doubt, the nonce may have returned an older message.
                known = None if post.doubt_since else screen
                await self._standing.replace(post.guild, duel.id, post.channel, outcome, known)
            shown = duel._replace(version=duel.version - bool(post.doubt_since and isinstance(outcome, int)))
            await self.store.update(post.guild, rows.note_shown, shown)
            self.changed(post.guild)

        return Draft(screen, [duel.invited] if duel.invited and duel.mentions else [], finish)

    async def _update(self, guild: int) -> float | None:
        again = None
        for duel in await self.store.read(guild, rows.select, "shown < version"):
            if bar_on_posting(self.client, guild, duel.channel):
                again = self.store.clock.now() + BARRED_WAIT
            elif view := await self.store.read(guild, views.public, duel.id):
                await self._show(guild, view)
        return again

    async def _show(self, guild: int, view: DuelView) -> None:
        """Edits the message. A result is posted anew if the message has gone, or has grown old."""
        duel, screen, now = view.duel, self._screen(view), self.store.clock.now
        is_shown = await self._standing.shows(guild, duel.id, screen)
        if (
            duel.message
            and not is_shown
            and not (view.sides and now() - made_at(duel.message) >= EDITABLE_FOR)
        ):
            await self.pacer.take_spare_turn(now)
            is_shown = await self._standing.edit(guild, duel.id, screen)
        await self.store.update(guild, _note_shown, duel, post_anew=bool(view.sides) and not is_shown)
        self.wake_posts()

    def _screen(self, view: DuelView) -> Screen:
        return duel_screen(language(public_locale(view.language, view.duel.locale)), self.emojis.draw, view)


def _note_shown(books: Books, duel: Duel, *, post_anew: bool) -> None:
    rows.note_shown(books, duel)
    if post_anew:
        posts.add(books, PostKind.DUEL, duel.id, duel.channel)
