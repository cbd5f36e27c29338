"""What competition shows on Discord: the scoreboard, the weekly recap and a season's announcement."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.competition.screens.results import recap_screen, season_end_screen
from bot.competition.screens.scoreboard import scoreboard_screen
from bot.competition.store import scoreboard, winners
from bot.competition.store.winners import Result
from bot.records.store.periods import season_period
from bot.store.books import Books
from bot.store.posts import StoredPost
from bot.store.servers import Store
from bot.store.settings import public_locale
from bot.text.language import Language, language
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.permissions import bar_on_posting, is_seen_from
from bot.ui.interactions.press_guard import PressGuard
from bot.ui.membership import MembershipChecker
from bot.ui.post_sender import Draft
from bot.ui.standing_messages import StandingMessages

INTERVAL = 600
"""The fewest seconds between two edits of the scoreboard's message."""


@dataclass(eq=False)
class ScoreboardPresenter:
    """Keeps each server's scoreboard up to date. It is the `CompetitionHost`, and drafts its stored posts."""

    client: discord.Client
    store: Store
    guard: PressGuard
    membership: MembershipChecker
    emojis: CardEmojis
    pacer: RequestPacer
    wake_posts: Callable[[], None]

    def __post_init__(self) -> None:
        self._standing = StandingMessages(
            self.client, self.store, self.guard, scoreboard.message_of, scoreboard.note_message
        )

    def changed(self, guild: int) -> None:
        self.wake_posts()
        self.store.clock.scheduler.schedule((self, guild), partial(self._update, guild))

    async def check_members(self, guild: int, named: Callable[[Books], dict[int, str]]) -> bool:
        return await self.membership.confirm(guild, named)

    def bar_on_posting(self, guild: int, channel: int) -> str | None:
        return bar_on_posting(self.client, guild, channel)

    async def draft_scoreboard(self, post: StoredPost) -> Draft:
        screen = await self._checked_screen(post.guild)

        async def finish(outcome: int | Exception) -> None:
            if isinstance(outcome, int):
                # After a send that was in doubt, the nonce may have returned an older message.
                known = None if post.doubt_since else screen
                await self._standing.replace(post.guild, 0, post.channel, outcome, known)
            self.changed(post.guild)

        return Draft(screen, finish=finish)

    async def draft_recap(self, post: StoredPost) -> Draft | None:
        result, say = (
            await self.store.read(post.guild, winners.result, post.ref),
            await self._language(post.guild),
        )
        return result and self._above_scoreboard(post, recap_screen(say, self.emojis.draw, result))

    async def draft_season(self, post: StoredPost) -> Draft:
        period, say = season_period(post.ref), await self._language(post.guild)
        # A season that ended before an upgrade has no stored result.
        result = await self.store.read(post.guild, winners.result, period) or Result(period, 0, 0, 0, [])
        return self._above_scoreboard(post, season_end_screen(say, post.ref, result, post.amount))

    def _above_scoreboard(self, post: StoredPost, screen: Screen) -> Draft:
        return Draft(
            screen, finish=lambda _: self.store.update(post.guild, scoreboard.move_down, post.channel)
        )

    async def _update(self, guild: int) -> float | None:
        """Edits an outdated scoreboard, has a missing one posted, or deletes one that is switched off."""
        await self.pacer.take_spare_turn(self.store.clock.now)  # for the one call that may follow
        now = self.store.clock.now()
        settings, posted, is_moving = await self.store.read(
            guild, lambda books: (books.settings, scoreboard.posted(books), scoreboard.is_moving(books))
        )
        if not settings.scoreboard:
            await self._standing.remove(guild, 0)
            return None
        channel = self.client.get_channel(settings.scoreboard_channel or 0)
        if not isinstance(channel, discord.abc.GuildChannel):
            return now + INTERVAL
        # A call that Discord refuses counts towards a ban of the whole bot.
        if bar := self.bar_on_posting(guild, channel.id):
            await self.store.update(guild, scoreboard.note_stuck, f"scoreboard-{bar}")
        elif await self.store.read(guild, scoreboard.may_repost):
            await self.store.update(guild, scoreboard.repost)
            self.wake_posts()
        elif posted.message and posted.channel == channel.id and not is_moving:
            if now < (due := posted.edited_at + INTERVAL):
                return due
            is_current = await self._standing.shows(guild, 0, await self._screen(guild))
            if not (is_current or await self._standing.edit(guild, 0, await self._checked_screen(guild))):
                return now
        return now + INTERVAL

    async def _checked_screen(self, guild: int) -> Screen:
        """Draws the scoreboard without any member who is found to have left."""
        await self.membership.check_in_background(guild, scoreboard.named)
        return await self._screen(guild)

    async def _screen(self, guild: int) -> Screen:
        board, server = await self.store.read(guild, scoreboard.read), self.client.get_guild(guild)
        here = board.settings.scoreboard_channel or 0
        in_view = (each for each in board.tournaments if server and is_seen_from(server, each.channel, here))
        return scoreboard_screen(await self._language(guild), board, next(in_view, None))

    async def _language(self, guild: int) -> Language:
        """The language of a post that nobody has asked for."""
        chosen, server = (
            await self.store.read(guild, lambda books: books.settings.language),
            self.client.get_guild(guild),
        )
        return language(public_locale(chosen, server.preferred_locale.value if server else ""))
