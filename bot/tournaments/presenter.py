"""A tournament's calls to Discord: its one message, its threads, and the mentions as each stage starts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.runtime.clock import TryAgain
from bot.runtime.limits import RateLimiter
from bot.store import posts
from bot.store.posts import PostKind, StoredPost
from bot.store.servers import Store
from bot.store.settings import public_locale
from bot.tables.message.transitions import EDITABLE_FOR
from bot.text.language import Language, chips, language, moment
from bot.tournaments.screens.tournament import call_words, ping_screen, reminder_screen, tournament_screen
from bot.tournaments.store import reminders, rows
from bot.tournaments.store.progress import Cancellation
from bot.tournaments.store.rows import HeatRow, Overview, Tournament, TournamentPhase
from bot.ui.controls import Screen
from bot.ui.discord_api import faults
from bot.ui.discord_api.discord_time import made_at
from bot.ui.discord_api.threads import open_public_thread
from bot.ui.interactions.permissions import bar_on_posting
from bot.ui.interactions.press_guard import PressGuard
from bot.ui.interactions.visit import Visit
from bot.ui.post_sender import Draft
from bot.ui.standing_messages import StandingMessages

log = logging.getLogger(__name__)

_GAP_SECONDS = {TournamentPhase.SCHEDULED: 2, TournamentPhase.OPEN: 2, TournamentPhase.PLAYING: 10}
"""The fewest seconds between two edits of a tournament's message, in each phase."""
_RESULT_WAIT_SECONDS = 5
_THREAD_RETRIES = 4
_BARRED_WAIT_SECONDS = 60
_MENTION_WAIT_SECONDS = 5
"""The longest that a table waits for the post that mentions its players, so as to appear below it."""


@dataclass(slots=True)
class _Message:
    """What is known in memory of one tournament's message."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    next_at: float = 0


@dataclass(eq=False)
class TournamentPresenter:
    """Shows tournaments on Discord. It is their `TournamentHost`, and drafts their stored posts."""

    client: discord.Client
    store: Store
    guard: PressGuard
    wake_posts: Callable[[], None]
    on_changed: Callable[[int], None]
    on_channel_lost: Callable[[int, int], Awaitable[None]]
    _messages: dict[int, _Message] = field(default_factory=dict)
    _mentioned: dict[int, asyncio.Event] = field(default_factory=dict)
    _thread_retries: RateLimiter = field(default_factory=lambda: RateLimiter(_THREAD_RETRIES, 600))

    def __post_init__(self) -> None:
        self._standing = StandingMessages(
            self.client, self.store, self.guard, rows.message_of, rows.note_message
        )

    def changed(self, guild: int, id_: int) -> None:
        self.on_changed(guild)
        self.wake_posts()
        at = self._messages.setdefault(id_, _Message()).next_at
        self.store.clock.scheduler.schedule((self, id_), partial(self._update, guild, id_), at)

    async def repost(self, visit: Visit, id_: int) -> None:
        """Answers a command with the tournament's message, in place of any earlier one."""
        async with self._messages.setdefault(id_, _Message()).lock:
            overview = await visit.read(rows.overview, id_)
            assert overview
            screen = tournament_screen(_language(overview), overview)
            posted, _ = await visit.announce(screen)
            await self._standing.replace(visit.guild, id_, overview.tournament.channel, posted, screen)
            await self._note_if_ended(overview.tournament)

    async def open_thread(self, overview: Overview, heat: HeatRow) -> int | None:
        channel = self.client.get_channel(overview.tournament.channel)
        if not isinstance(channel, discord.TextChannel):
            return None
        name = _language(overview)("tournament-thread", stage=heat.stage, number=heat.number)
        try:
            return (await open_public_thread(channel, name)).id
        except faults.FAULTS as fault:
            log.warning("Could not open a thread in channel %d: %s", channel.id, faults.describe(fault))
            if faults.is_transient(fault) and self._thread_retries.try_acquire(
                heat.id, self.store.clock.now()
            ):
                raise TryAgain from None
            return None

    async def call_players(self, heat: HeatRow) -> None:
        mentioned = self._mentioned[heat.id] = asyncio.Event()
        self.wake_posts()
        with suppress(TimeoutError):
            await asyncio.wait_for(mentioned.wait(), _MENTION_WAIT_SECONDS)
        del self._mentioned[heat.id]

    async def draft_mentions(self, post: StoredPost) -> Draft | None:
        async def finish(_: object) -> None:
            if mentioned := self._mentioned.get(post.ref):
                mentioned.set()

        overview = await self.store.read(
            post.guild, lambda books: rows.overview(books, rows.tournament_of(books, post.ref))
        )
        heat = overview and next((each for each in overview.heats if each.id == post.ref), None)
        if not (overview and heat) or heat.ended_at or overview.tournament.ended:
            await finish(None)
            return None
        users = overview.users_at(heat)
        return Draft(Screen(call_words(_language(overview), overview, heat, users)), users, finish)

    async def draft_ping(self, post: StoredPost) -> Draft | None:
        overview, guild = await self._before_start(post.guild, post.ref), self.client.get_guild(post.guild)
        if not (overview and guild and (role := guild.get_role(overview.tournament.ping_role or 0))):
            return None
        mention = "@everyone" if role.is_default() else role.mention
        return Draft(ping_screen(_language(overview), overview.tournament, mention), role=role)

    async def draft_reminder(self, post: StoredPost) -> Draft | None:
        id_, users = await self.store.read(post.guild, reminders.addressed_to, post.ref)
        if not (users and (overview := await self._before_start(post.guild, id_))):
            return None
        return Draft(reminder_screen(_language(overview), overview.tournament, users), users)

    async def _before_start(self, guild: int, id_: int) -> Overview | None:
        overview = await self.store.read(guild, rows.overview, id_)
        is_ahead = overview and self.store.clock.now() < overview.tournament.starts_at
        return overview if overview and is_ahead and overview.tournament.takes_entrants else None

    async def draft_dropped(self, post: StoredPost) -> Draft | None:
        overview = await self.store.read(post.guild, rows.overview, post.ref)
        users = await self.store.read(post.guild, rows.dropped, post.ref)
        if not (overview and users):
            return None
        named, say, tournament = users[: reminders.MOST_MENTIONED], _language(overview), overview.tournament
        mentions = " ".join(f"<@{user}>" for user in named)
        mentions += f" {say('names-more', count=len(users) - len(named))}" if len(users) > len(named) else ""
        words = say(
            "tournament-dropped", chips=chips(tournament.buy_in), date=moment(tournament.starts_at, "f")
        )
        return Draft(
            Screen(f"{mentions}\n{words}"),
            named,
            lambda _: self.store.update(post.guild, rows.forget_dropped, post.ref),
        )

    async def draft_message(self, post: StoredPost) -> Draft | None:
        overview = await self.store.read(post.guild, rows.overview, post.ref)
        if not (overview and self._needs_posting(overview)):
            return None
        tournament, screen = overview.tournament, tournament_screen(_language(overview), overview)

        async def finish(outcome: int | Exception) -> None:
            posted = outcome if isinstance(outcome, int) else None
            async with self._messages.setdefault(tournament.id, _Message()).lock:
                if posted:  # after a send that was in doubt, the nonce may have returned an older message
                    known = None if post.doubt_since else screen
                    await self._standing.replace(post.guild, tournament.id, post.channel, posted, known)
                if post.doubt_since if posted else tournament.message:
                    with suppress(TryAgain):
                        await self._standing.edit(post.guild, tournament.id, screen)
                await self._note_if_ended(tournament)
            if posted:
                self.changed(post.guild, tournament.id)
            elif isinstance(outcome, Exception) and faults.code(outcome) == faults.UNKNOWN_CHANNEL:
                await self.on_channel_lost(post.guild, post.channel)

        return Draft(screen, finish=finish)

    def _needs_posting(self, overview: Overview) -> bool:
        """Whether the message must be posted afresh: it is gone, buried or too old, or has a result."""
        tournament = overview.tournament
        if tournament.shown or leaves_no_trace(tournament):
            return False
        if tournament.phase is TournamentPhase.PLAYING and len(overview.heats) == 1:
            return False  # it would push the final's cards off a phone
        if not tournament.message:
            return not (tournament.ended and not tournament.entered)
        too_old = self.store.clock.now() - made_at(tournament.message) >= EDITABLE_FOR
        return too_old or bool(tournament.ended and tournament.stage) or _is_buried(overview)

    async def _update(self, guild: int, id_: int) -> float | None:
        """Edits the tournament's message, or has it posted afresh."""
        message, now = self._messages.setdefault(id_, _Message()), self.store.clock.now()
        if now < message.next_at:
            return message.next_at
        async with message.lock:
            overview = await self.store.read(guild, rows.overview, id_)
            if not overview or overview.tournament.shown:
                self._messages.pop(id_, None)
                return None
            tournament, screen = overview.tournament, tournament_screen(_language(overview), overview)
            if await self._standing.shows(guild, id_, screen) and not _is_buried(overview):
                await self._note_if_ended(tournament)
                return None
            if tournament.phase is TournamentPhase.SCHEDULED and overview.result_due:
                return now + _RESULT_WAIT_SECONDS  # the podium comes first
            if leaves_no_trace(tournament):
                await self._standing.remove(guild, id_)
                await self._note_if_ended(tournament)
            elif self._needs_posting(overview):
                await self.store.update(guild, posts.add, PostKind.TOURNAMENT, id_, tournament.channel)
                self.wake_posts()
            elif bar_on_posting(self.client, guild, tournament.channel):
                return now + _BARRED_WAIT_SECONDS
            elif tournament.message and not await self._standing.edit(guild, id_, screen):
                return now
            else:
                await self._note_if_ended(tournament)
            if tournament.message:
                message.next_at = now + _GAP_SECONDS.get(tournament.phase, 0)
        return None

    async def _note_if_ended(self, tournament: Tournament) -> None:
        """Notes that the message shows how the tournament ended, if it has, and so needs no more edits."""
        if tournament.ended:
            await self.store.update(tournament.place.guild, rows.note_end_shown, tournament.id)
            self._messages.pop(tournament.id, None)


def _language(overview: Overview) -> Language:
    return language(public_locale(overview.settings.language, overview.tournament.locale))


def leaves_no_trace(tournament: Tournament) -> bool:
    """Whether the tournament is a repeat that lapsed with no entrant, so that its message is deleted."""
    is_empty_repeat = bool(tournament.repeat) and not tournament.entered
    return is_empty_repeat and tournament.cause in (
        Cancellation.TOO_FEW,
        Cancellation.LATE,
        Cancellation.SEASON,
    )


def _is_buried(overview: Overview) -> bool:
    """Whether the message is above the notices of this stage's threads, once they have all been opened."""
    threads = [heat.channel or 0 for heat in overview.heats]
    return len(threads) > 1 and all(threads) and (overview.tournament.message or 0) < max(threads)
