"""Keeping a table's message current, whatever Discord does."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

import discord

from bot.blackjack.refusal import Refusal
from bot.clock import Clock, back_off
from bot.tables.table import Table
from bot.ui import faults
from bot.ui.controls import Screen
from bot.ui.faces import Faces
from bot.ui.gate import Pace
from bot.ui.permissions import missing
from bot.ui.post import NOTHING, RETIRED, Post
from bot.ui.screens.table import moved_screen, table_screen
from bot.ui.taps import Taps
from bot.ui.tokens import Token
from bot.ui.visit import Visit

log = logging.getLogger(__name__)

EDITABLE_FOR = 3600


class Publisher:
    def __init__(self, table: Table, client: discord.Client, clock: Clock, faces: Faces, pace: Pace) -> None:
        self.table = table
        self.taps = Taps()
        self._channel = client.get_partial_messageable(table.place.channel, guild_id=table.place.guild)
        self._clock = clock
        self._faces = faces
        self._pace = pace
        self._unfinished: set[Post] = set()
        self._summonses = 0
        self._barred = False
        """Discord has refused the bot's own token for a reason that trying again cannot mend."""

    @cached_property
    def _live(self) -> Post | None:
        """Read late, since a summons comes before its table is loaded."""
        state = self.table.state
        return Post(state.message) if state.message else None

    @cached_property
    def _displaced(self) -> bool:
        """Whether a summons that was cut short may have left a newer message, whose id is lost."""
        return self.table.state.moving

    @property
    def caught_up(self) -> bool:
        return not self._unfinished

    @property
    def barred(self) -> bool:
        return self._barred

    @property
    def _coming(self) -> bool:
        return self._summonses > 0 or any(post.id is None for post in self._unfinished)

    @contextmanager
    def summoning(self) -> Iterator[None]:
        """Around a change that `repost` will show."""
        self._summonses += 1
        try:
            yield
        finally:
            self._summonses -= 1

    async def answer(self, visit: Visit) -> None:
        """Shows the table in answer to a click on one of its messages."""
        assert visit.interaction.message
        self._heed(visit)
        post = self._post_of(visit.interaction.message.id)
        if post.retired:
            self.refresh()
        if self._too_old(post):
            await self._move_down(post, visit)
        elif post.busy:
            # The edit in flight is followed by another, which shows this click too.
            await visit.acknowledge()
            post.token = visit.token
            self._start(post)
        else:
            await self._keep(post, visit)

    async def repost(self, visit: Visit) -> None:
        """Brings the table to the bottom of the channel."""
        self._heed(visit)
        waiting = (post for post in self._unfinished if post.id is None and not post.busy)
        await self._keep(next(waiting, None) or Post(), visit)

    def nudge(self, visit: Visit) -> None:
        """Shows the table after a click that is answered elsewhere."""
        self._heed(visit)
        self.refresh()

    def refresh(self) -> None:
        """Shows the table with no click to answer."""
        lost = self._live is None or self._displaced or self._too_old(self._live)
        if lost and self.table.state.sitters and not self._barred:
            if not self._coming:
                self._start(Post())
        elif self._live:
            self._start(self._live)

    def retry(self) -> None:
        """Something changed that may have lifted Discord's refusal."""
        self._barred = False
        self.refresh()

    def _heed(self, visit: Visit) -> None:
        """An interaction brings the bot's present permissions along."""
        self._barred = self._barred and bool(missing(visit, for_table=True))

    async def _move_down(self, post: Post, visit: Visit) -> None:
        """For a click on a message that cannot show it. However many click, one new message comes."""
        on_its_way = any(other.id is None and other.busy for other in self._unfinished)
        await (visit.acknowledge() if post.retired or on_its_way else self.repost(visit))

    def _too_old(self, post: Post) -> bool:
        return self._clock.now() - discord.utils.snowflake_time(post.id or 0).timestamp() > EDITABLE_FOR

    def _wanted(self, post: Post) -> int:
        return RETIRED if post.retired else self.table.version

    def _post_of(self, message: int) -> Post:
        known = next((post for post in (self._live, *self._unfinished) if post and post.id == message), None)
        if known:
            return known
        post = Post(message)
        self._promote(post)
        return post

    def _promote(self, post: Post) -> None:
        """Of two messages, the lower one is the table."""
        old = self._live
        if old and (old.id or 0) > (post.id or 0):
            post.retired = True
            return
        self._clock.start(self._save_message)
        if old and old.id == post.id:
            return  # a click on it came before Discord's word that it was posted
        self._live = post
        if old:
            old.retired = True
            self._start(old)

    async def _save_message(self) -> None:
        if self._live:
            message, moving = self._live.id, self._coming or self._displaced
            # If this is lost, a restart posts the table afresh.
            with suppress(Refusal):
                await self.table.apply(lambda turn: turn.update(message=message, moving=moving), quiet=True)

    def _start(self, post: Post) -> None:
        if not (post.busy or post.alarm) and self._due(post):
            self._unfinished.add(post)
            self._clock.start(lambda: self._keep(post))

    def _due(self, post: Post) -> bool:
        in_use = post.id is None or post.retired or post is self._live
        return (
            in_use
            and post.shown != self._wanted(post)
            and (post.has_token(self._clock.now()) or not self._barred)
        )

    def _later(self, post: Post, seconds: float) -> None:
        post.alarm = self._clock.after(seconds, lambda: self._keep(post))

    async def _keep(self, post: Post, visit: Visit | None = None) -> None:
        if post.busy:
            return
        if post.alarm:
            post.alarm.cancel()
        post.busy, post.alarm = True, None
        self._unfinished.add(post)
        try:
            while visit or self._may_send(post):
                answering, visit = visit, None
                if not await self._attempt(post, answering):
                    break
        finally:
            post.busy = False
            if not post.alarm:
                self._unfinished.discard(post)

    def _may_send(self, post: Post) -> bool:
        if not self._due(post):
            return False
        if post.has_token(self._clock.now()):
            return True
        post.token = None
        if not post.booked and (wait := self._pace.book(self._clock.now())):
            post.booked = True
            self._later(post, wait)
            return False
        post.booked = False
        return True

    async def _attempt(self, post: Post, visit: Visit | None) -> bool:
        """False if nothing more can be done for now."""
        wanted, state, token = self._wanted(post), self.table.state, post.token
        # A second try at a new message may be handed the one that the first try made.
        doubtful = post.id is None and post.failures > 0
        try:
            await self._send(
                post, visit, moved_screen(state) if post.retired else table_screen(state, self._faces)
            )
        except faults.FAULTS as fault:
            self.taps.lift()
            return await self._recover(post, visit, token, fault)
        post.shown, post.failures = NOTHING if doubtful else wanted, 0
        self.taps.shown(post.shown)
        return True

    async def _send(self, post: Post, visit: Visit | None, screen: Screen) -> None:
        if post.id is None:
            if visit:
                post.id, editable = await visit.announce(screen)
                post.token = visit.token if editable else None
            else:
                post.id = (await self._channel.send(**screen.as_new(), nonce=post.nonce)).id
            self._displaced = False
            self._promote(post)
        elif visit:
            await visit.replace(screen)
            post.token = visit.token
        elif post.token:
            await post.token.edit(screen)
        else:
            await self._channel.get_partial_message(post.id).edit(**screen.as_edit())

    async def _recover(self, post: Post, visit: Visit | None, token: Token | None, fault: Exception) -> bool:
        code = faults.code(fault)
        level = logging.ERROR if code == faults.INVALID_FORM else logging.WARNING
        log.log(level, "Could not show the table of channel %d: %s", self._channel.id, faults.describe(fault))
        if post.id and code in (faults.UNKNOWN_MESSAGE, faults.TOO_OLD_TO_EDIT):
            await self._abandon(post, visit, delete=code == faults.TOO_OLD_TO_EDIT)
        elif faults.passing(fault):
            post.failures += 1
            self._later(post, back_off(post.failures))
        elif code == faults.INVALID_FORM:
            post.shown = self._wanted(post)
        elif code in (faults.UNKNOWN_CHANNEL, faults.THREAD_ARCHIVED) or not (visit or token):
            self._barred, post.token = True, None
        else:
            if not visit and post.token is token:
                post.token = None
            return True
        return False

    async def _abandon(self, post: Post, visit: Visit | None, *, delete: bool) -> None:
        was_live = post is self._live
        post.retired, post.shown = True, RETIRED
        if was_live:
            self._live = None
        if was_live and visit and not (visit.answered or self._coming):
            await self.repost(visit)
        else:
            self.refresh()
        if delete and post.id and not self._barred:
            with suppress(*faults.FAULTS):
                await self._channel.get_partial_message(post.id).delete()
