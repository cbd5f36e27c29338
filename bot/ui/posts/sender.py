"""Delivering stored posts once each, across failures and restarts."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

import discord

from bot.casino.casino import Casino
from bot.clock import back_off, log_retry
from bot.store import posts
from bot.store.posts import StoredPost
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

DOUBT_SECONDS = 120
"""For how long a send whose outcome is unknown is tried again. Discord soon forgets its nonce."""
FORBIDDEN_TRIES, FORBIDDEN_WAIT = 24, 3600
"""A post that the bot lacks a permission for is tried each hour for a day."""
_AT_ONCE = 32
_PAUSE_SECONDS = 10


async def _nothing(_: object) -> None:
    pass


class Draft(NamedTuple):
    """A stored post, drawn as things now stand."""

    screen: Screen
    mentions: Sequence[int] = ()
    finish: Callable[[int | Exception | None], Awaitable[None]] = _nothing
    """Is given the message's id, or else the fault for which the post was dropped, if it is known."""


class PostSender:
    """Sends stored posts, one at a time for each server, and only while the tables leave calls to spare."""

    def __init__(self, client: discord.Client, casino: Casino, pacer: RequestPacer) -> None:
        self.drafters: dict[str, Callable[[StoredPost], Awaitable[Draft | None]]] = {}
        """By kind, what draws a post. It gives None for one that is no longer needed."""
        self._client = client
        self._database = casino.database
        self._clock = casino.clock
        self._pacer = pacer
        self._sending: set[int] = set()

    def wake(self) -> None:
        """Looks for posts that are due. Call it once one has been stored."""
        self._clock.scheduler.schedule((self,), self._start_next)

    async def _start_next(self) -> float | None:
        post = await self._database.read(partial(posts.first_due, but_for=list(self._sending)))
        if post is None or len(self._sending) >= _AT_ONCE:
            return None  # each send wakes this as it ends
        now = self._clock.now()
        if now >= (due := max(post.due, self._pacer.spare_at)):
            self._pacer.reserve(now)
            self._sending.add(post.guild)
            self._clock.start(partial(self._deliver, post))
        return due

    async def _deliver(self, post: StoredPost) -> None:
        try:
            draft = await self.drafters[post.kind](post)
            if draft and (retry := await self._try(post, draft)):
                await self._database.write(partial(posts.save, post=retry))
            else:
                await self._database.write(partial(posts.remove, post=post))
        except Exception as error:
            # The row is as it was before, or says that the outcome is unknown, so it is safe to try again.
            log_retry(error)
            self._clock.after(_PAUSE_SECONDS, partial(self._release, post.guild))
        else:
            await self._release(post.guild)

    async def _release(self, guild: int) -> None:
        self._sending.remove(guild)
        self.wake()

    async def _try(self, post: StoredPost, draft: Draft) -> StoredPost | None:
        """Sends the post once. If it is to be tried again, the result says when."""
        now = self._clock.now()
        doubt_since = post.doubt_since or now
        if now >= doubt_since + DOUBT_SECONDS:
            log.warning(
                "A post in channel %d may not have arrived. It is dropped, so as not to be repeated",
                post.channel,
            )
            await draft.finish(None)
            return None
        # First, since a kill during the call leaves its outcome unknown.
        await self._database.write(partial(posts.save, post=post._replace(doubt_since=doubt_since)))
        content = draft.screen.as_new()
        content["allowed_mentions"] = discord.AllowedMentions.none()
        content["allowed_mentions"].users = [discord.Object(user) for user in draft.mentions]
        try:
            channel = self._client.get_partial_messageable(post.channel)
            sent = await channel.send(**content, nonce=post.nonce)
        except faults.FAULTS as fault:
            log.warning("Could not post in channel %d: %s", post.channel, faults.describe(fault))
            if faults.is_transient(fault):
                wait = back_off(post.failures + 1)
            elif isinstance(fault, discord.Forbidden) and post.failures < FORBIDDEN_TRIES:
                wait = FORBIDDEN_WAIT
            else:
                await draft.finish(fault)
                return None
            post = post._replace(doubt_since=doubt_since) if faults.may_have_landed(fault) else post
            return post._replace(due=self._clock.now() + wait, failures=post.failures + 1)
        await draft.finish(sent.id)
        return None
