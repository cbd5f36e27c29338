"""Delivering stored posts, across failures and restarts. A rare repeat is better than a loss."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

import discord

from bot.blackjack.refusal import Refusal
from bot.runtime.clock import TryAgain, back_off
from bot.store import posts
from bot.store.posts import StoredPost
from bot.store.servers import Store
from bot.ui.controls import Screen, allowing
from bot.ui.discord_api import faults
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.permissions import bar_on_posting

log = logging.getLogger(__name__)

NONCE_SECONDS = 120
"""How long Discord can be trusted to know a send's nonce, and so to post it only once."""
BARRED_WAIT = 60
"""How often a post looks whether a timeout or a missing permission still bars it. That costs no call."""
STUCK_WAIT = 3600
"""How long a post waits after a refusal whose cause the bot cannot see, or after a fault of its own."""
_HISTORY_SEARCHED = 100
_AT_ONCE = 32


async def _nothing(_: object) -> None:
    pass


class Draft(NamedTuple):
    """A stored post, drawn as things now stand."""

    screen: Screen
    mentions: Sequence[int] = ()
    finish: Callable[[int | Exception], Awaitable[None]] = _nothing
    """Is called with the sent message's id.

    If the post can never be sent, as when its channel is gone, it gets the fault.
    """
    role: discord.Role | None = None
    """A role to mention."""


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
        if bar_on_posting(self.client, post.guild, post.channel):
            return await self._put_off(post, BARRED_WAIT)
        try:
            if draft := await self.drafters[post.kind](post):
                if (outcome := await self._try(post, draft)) is None:
                    return False
                await draft.finish(outcome)
        except (Refusal, TryAgain):
            raise
        except Exception:
            log.exception("A post for channel %d could not be made", post.channel)
            return await self._put_off(post, STUCK_WAIT)
        return True

    async def _try(self, post: StoredPost, draft: Draft) -> int | Exception | None:
        """Tries once to send the post. Returns the outcome for `Draft.finish`, or None if it was put off."""
        now, doubt_since = self.store.clock.now(), post.doubt_since
        content = draft.screen.as_new()
        content["allowed_mentions"] = allowing(draft.mentions, draft.role)
        try:
            if doubt_since and now >= doubt_since + NONCE_SECONDS:
                if found := await self._look_for(post, draft.screen, doubt_since):
                    return found
                doubt_since = None
            # The doubt is recorded before the call, since a kill during the call leaves its outcome unknown.
            await self.store.database.write(partial(posts.note_doubt, post=post, since=doubt_since or now))
            return (
                await self.client.get_partial_messageable(post.channel).send(**content, nonce=post.nonce)
            ).id
        except faults.FAULTS as fault:
            log.warning("Could not post in channel %d: %s", post.channel, faults.describe(fault))
            if not (doubt_since or faults.may_have_landed(fault)):
                await self.store.database.write(partial(posts.note_doubt, post=post, since=None))
            # Discord says that a message is unknown if the nonce's message arrived, and has been deleted.
            if faults.code(fault) in (faults.UNKNOWN_CHANNEL, faults.UNKNOWN_MESSAGE):
                return fault
            await self._put_off(
                post, back_off(post.failures + 1) if faults.is_transient(fault) else STUCK_WAIT
            )
            return None

    async def _look_for(self, post: StoredPost, screen: Screen, since: float) -> int | None:
        """The id of the message that an earlier try posted, if the bot can find it in the history."""
        channel = self.client.get_channel(post.channel)
        if not isinstance(channel, discord.TextChannel | discord.VoiceChannel | discord.Thread):
            return None
        if channel.permissions_for(channel.guild.me).read_message_history:
            wanted = _words(screen.text, screen.embed)
            after = datetime.fromtimestamp(since - 2, UTC)  # the bot knows Discord's time to about a second
            with suppress(discord.Forbidden):
                async for message in channel.history(limit=_HISTORY_SEARCHED, after=after):
                    if (
                        message.author == self.client.user
                        and _words(message.content, *message.embeds[:1]) == wanted
                    ):
                        return message.id
        return None

    async def _put_off(self, post: StoredPost, seconds: float) -> bool:
        await self.store.database.write(
            partial(posts.put_off, post=post, due=self.store.clock.now() + seconds)
        )
        return False


def _words(text: str | None, embed: discord.Embed | None = None) -> list[str]:
    """What tells one post from another. Discord trims each text."""
    texts = (text, embed.title, embed.description) if embed else (text,)
    return [(each or "").strip() for each in texts]
