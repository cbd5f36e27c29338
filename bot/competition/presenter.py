"""The scoreboard's calls to Discord: its one message, and the weekly recap above it."""

import hashlib
import json
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.blackjack.refusal import Refusal
from bot.competition.announcements import server_language
from bot.competition.screens.results import recap_screen
from bot.competition.screens.scoreboard import scoreboard_screen
from bot.competition.store import scoreboard, winners
from bot.competition.store.scoreboard import Posted
from bot.store.books import Books
from bot.store.db.database import Unavailable
from bot.store.posts import PostKind, StoredPost
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.interactions.permissions import missing_in
from bot.ui.interactions.router import InteractionRouter
from bot.ui.post_sender import Draft

log = logging.getLogger(__name__)

INTERVAL = 600
"""The fewest seconds between two edits of the scoreboard's message."""


class ScoreboardPresenter:
    """Keeps each server's scoreboard up to date. It is the `CompetitionHost`, and drafts its stored posts."""

    def __init__(self, client: discord.Client, router: InteractionRouter) -> None:
        self._client = client
        self._router = router
        self._casino = router.casino
        self._clock = router.casino.clock
        router.posts.drafters |= {PostKind.RECAP: self._draft_recap, PostKind.SCOREBOARD: self._draft_message}

    def changed(self, guild: int) -> None:
        self._router.posts.wake()
        self._clock.scheduler.schedule((self, guild), partial(self._update, guild))

    async def check_members(self, guild: int, named: Callable[[Books], dict[int, str]]) -> bool:
        server = self._client.get_guild(guild)
        if not server or server.unavailable:
            return False
        return await self._router.membership.confirm(server, named, self._router.presenter.pacer)

    async def _update(self, guild: int) -> float | None:
        """Edits an outdated scoreboard, has a missing one posted, or deletes one that is switched off."""
        await self._router.presenter.pacer.take_spare_turn(
            self._clock.now
        )  # for the one call that may follow
        now = self._clock.now()
        settings, posted, is_moving = await self._casino.read(
            guild, lambda books: (books.settings, scoreboard.posted(books), scoreboard.is_moving(books))
        )
        if not settings.scoreboard:
            if posted.message:
                await self._delete(posted)
                await self._casino.write(guild, None, scoreboard.note_gone, posted.message)
            return None
        channel = self._client.get_channel(settings.scoreboard_channel or 0)
        if not isinstance(channel, discord.abc.GuildChannel):
            return now + INTERVAL
        if missing_in(channel):  # a call that Discord refuses counts towards a ban of the whole bot
            await self._casino.write(guild, None, scoreboard.note_stuck)
        elif await self._casino.read(guild, scoreboard.may_repost):
            await self._casino.write(guild, None, scoreboard.repost)
            self._router.posts.wake()
        elif posted.message and posted.channel == channel.id and not is_moving:
            if now < (due := posted.edited_at + INTERVAL):
                return due
            if _digest(await self._screen(guild)) != posted.digest and not await self._edit(guild, posted):
                return now
        return now + INTERVAL

    async def _edit(self, guild: int, posted: Posted) -> bool:
        """Edits the scoreboard's message, and returns False if that message is gone.

        After any other failure, the edit is tried again at the next interval.
        """
        assert posted.message
        screen = await self._checked_screen(guild)
        await self._casino.write(guild, None, scoreboard.note_edit, posted.message, "")
        try:
            await self._message(posted).edit(**screen.as_edit())
        except discord.NotFound:
            await self._casino.write(guild, None, scoreboard.note_gone, posted.message)
            return False
        except faults.FAULTS as fault:
            log.warning("Could not edit the scoreboard of server %d: %s", guild, faults.describe(fault))
        else:
            await self._casino.write(guild, None, scoreboard.note_edit, posted.message, _digest(screen))
        return True

    async def _draft_message(self, post: StoredPost) -> Draft:
        screen = await self._checked_screen(post.guild)

        async def finish(outcome: int | Exception | None) -> None:
            if isinstance(outcome, int):
                if (old := await self._casino.read(post.guild, scoreboard.posted)).message != outcome:
                    await self._delete(old)
                # After a send that was in doubt, the nonce may have returned an older message.
                digest = "" if post.doubt_since else _digest(screen)
                await self._casino.write(
                    post.guild, None, scoreboard.note_message, post.channel, outcome, digest
                )
            self.changed(post.guild)

        return Draft(screen, finish=finish)

    async def _draft_recap(self, post: StoredPost) -> Draft | None:
        async def finish(_: object) -> None:
            await self._casino.write(post.guild, None, scoreboard.move_down, post.channel)

        result, settings = await self._casino.read(
            post.guild, lambda books: (winners.result(books, post.ref), books.settings)
        )
        say = server_language(self._client, post.guild, settings)
        return result and Draft(recap_screen(say, self._router.emojis.draw, result), finish=finish)

    async def _checked_screen(self, guild: int) -> Screen:
        """Draws the scoreboard without any member who is found to have left."""
        if server := self._client.get_guild(guild):
            await self._router.membership.check_named(server, scoreboard.named)
        return await self._screen(guild)

    async def _screen(self, guild: int) -> Screen:
        board = await self._casino.read(guild, scoreboard.read)
        return scoreboard_screen(server_language(self._client, guild, board.settings), board)

    async def _delete(self, posted: Posted) -> None:
        try:
            if posted.message:
                await self._message(posted).delete()
        except faults.FAULTS as fault:
            if faults.is_transient(fault):
                raise Refusal(Unavailable.BUSY) from None  # the deletion is tried again later

    def _message(self, posted: Posted) -> discord.PartialMessage:
        channel = self._client.get_partial_messageable(posted.channel or 0)
        return channel.get_partial_message(posted.message or 0)


def _digest(screen: Screen) -> str:
    return hashlib.sha256(json.dumps(screen.as_payload()).encode()).hexdigest()
