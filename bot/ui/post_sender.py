"""Delivering stored posts once each, across failures and restarts."""

import logging
import math
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import discord

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import TryAgain, back_off
from bot.store import posts
from bot.store.posts import StoredPost
from bot.store.servers import Store
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

DOUBT_SECONDS = 120
"""How long a send whose outcome is unknown may be tried again. Discord soon forgets the send's nonce."""
STUCK_WAIT, STUCK_SECONDS = 3600, 86400
"""A post that lacks a permission, or cannot be drawn, is tried each hour for a day."""
_LAST_TRY_MARGIN = 5
_AT_ONCE = 32
_LATER = Exception("The post has been put off")


async def _nothing(_: object) -> None:
    pass


class Draft(NamedTuple):
    """A stored post, drawn as things now stand."""

    screen: Screen
    mentions: Sequence[int] = ()
    finish: Callable[[int | Exception | None], Awaitable[None]] = _nothing
    """Is called with the sent message's id.

    If the post was dropped, it gets the fault, or None if unknown.
    """


Drafter = Callable[[StoredPost], Awaitable[Draft | None]]
"""Draws one kind of post. It returns None for a post that is no longer needed."""


@dataclass(eq=False)
class PostSender:
    """Sends stored posts, one at a time for each server, and only while the tables leave calls to spare."""

    client: discord.Client
    store: Store
    pacer: RequestPacer
    drafters: Mapping[str, Drafter]
    _sending: set[int] = field(default_factory=set)

    def wake(self) -> None:
        """Looks for posts that are due. Call this after storing a post."""
        self.store.clock.scheduler.schedule((self,), self._start_next)

    async def _start_next(self) -> float | None:
        post = await self.store.database.read(partial(posts.first_due, but_for=list(self._sending)))
        if post is None or len(self._sending) >= _AT_ONCE:
            return None  # each send calls `wake` as it ends
        now = self.store.clock.now()
        if now >= (due := max(post.due, self.pacer.spare_at)):
            self.pacer.reserve(now)
            self._sending.add(post.guild)
            self.store.clock.scheduler.schedule((self, post.guild), partial(self._deliver, post))
        return due

    async def _deliver(self, post: StoredPost) -> None:
        # If the database fails, the scheduler runs this again, so it reads the row as it then stands.
        if (
            latest := await self.store.database.read(partial(posts.find, post=post))
        ) and await self._draw_and_try(latest):
            await self.store.database.write(partial(posts.remove, post=post))
        self._sending.remove(post.guild)
        self.wake()

    async def _draw_and_try(self, post: StoredPost) -> bool:
        """Draws the post and tries to send it. Returns True if the post needs no further try."""
        try:
            draft = await self.drafters[post.kind](post)
            if draft and (outcome := await self._try(post, draft)) is not _LATER:
                await draft.finish(outcome)
                return True
            return not draft
        except (Refusal, TryAgain):
            raise
        except Exception:
            log.exception("A post for channel %d could not be made", post.channel)
            return not await self._wait_while_stuck(post)

    async def _try(self, post: StoredPost, draft: Draft) -> int | Exception | None:
        """Tries once to send the post.

        Returns the outcome for `Draft.finish`, or `_LATER` if it was put off.
        """
        doubt_since = post.doubt_since or self.store.clock.now()
        if self.store.clock.now() >= doubt_since + DOUBT_SECONDS:
            log.warning("A post in channel %d may not have arrived, and is not tried again", post.channel)
            return None
        # The doubt is recorded before the call, since a kill during the call leaves its outcome unknown.
        await self.store.database.write(partial(posts.note_doubt, post=post, since=doubt_since))
        content = draft.screen.as_new()
        content["allowed_mentions"] = discord.AllowedMentions.none()
        content["allowed_mentions"].users = [discord.Object(user) for user in draft.mentions]
        try:
            return (
                await self.client.get_partial_messageable(post.channel).send(**content, nonce=post.nonce)
            ).id
        except faults.FAULTS as fault:
            log.warning("Could not post in channel %d: %s", post.channel, faults.describe(fault))
            in_doubt = post.doubt_since or faults.may_have_landed(fault)
            if not in_doubt:
                await self.store.database.write(partial(posts.note_doubt, post=post, since=None))
            if not faults.is_transient(fault):
                waits = isinstance(fault, discord.Forbidden) and await self._wait_while_stuck(post)
                return _LATER if waits else fault
            now, last_try = self.store.clock.now(), doubt_since + DOUBT_SECONDS - _LAST_TRY_MARGIN
            due = min(
                now + back_off(post.failures + 1), last_try if in_doubt and now < last_try else math.inf
            )
            await self.store.database.write(
                partial(posts.put_off, post=post, due=due, stuck_since=post.stuck_since)
            )
            return _LATER

    async def _wait_while_stuck(self, post: StoredPost) -> bool:
        """Puts the post off for an hour. Returns False instead if the post has been stuck for too long."""
        now = self.store.clock.now()
        if waits := now < (since := post.stuck_since or now) + STUCK_SECONDS:
            await self.store.database.write(
                partial(posts.put_off, post=post, due=now + STUCK_WAIT, stuck_since=since)
            )
        return waits
