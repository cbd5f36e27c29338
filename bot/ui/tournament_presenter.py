"""A tournament's calls to Discord: its one message, its threads, and the mentions as each stage starts."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import discord
from discord.utils import snowflake_time

from bot.casino.casino import Casino
from bot.clock import back_off
from bot.store.tournaments import rows
from bot.store.tournaments.rows import HeatRow, Overview, Phase
from bot.ui import faults
from bot.ui.controls import Screen
from bot.ui.interactions.visit import Visit
from bot.ui.screens.tournament import call_words, tournament_screen
from bot.ui.table_message.transitions import EDITABLE_FOR
from bot.ui.text.language import Language, language
from bot.ui.threads import open_public_thread

log = logging.getLogger(__name__)

_GAP_SECONDS = {Phase.OPEN: 2, Phase.PLAYING: 10}
"""Between two edits of the message."""
_ATTEMPTS = 6


@dataclass(slots=True)
class _Message:
    """What is known in memory of one tournament's message."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    shown: object = None
    next_at: float = 0
    pending: bool = False


class TournamentPresenter:
    """Shows tournaments on Discord. It is their `TournamentHost`."""

    def __init__(self, client: discord.Client, casino: Casino) -> None:
        self._client = client
        self._casino = casino
        self._messages: dict[int, _Message] = {}

    def changed(self, guild: int, id_: int) -> None:
        message, clock = self._messages.setdefault(id_, _Message()), self._casino.clock
        if not message.pending:
            message.pending = True
            update = partial(clock.keep_trying, partial(self._update, guild, id_, message))
            if (wait := message.next_at - clock.now()) > 0:
                clock.after(wait, update)
            else:
                clock.start(update)

    async def repost(self, visit: Visit, id_: int) -> None:
        """Answers a command with the tournament's message, in place of any earlier one."""
        message = self._messages.setdefault(id_, _Message())
        try:
            async with message.lock:
                overview = await visit.read(rows.overview, id_)
                assert overview
                screen = tournament_screen(_language(overview), overview)
                posted, _ = await visit.announce(screen)
                await self._note(overview, message, screen, posted)
        finally:
            self._casino.tournaments.advance(visit.guild, id_)

    async def open_thread(self, overview: Overview, heat: HeatRow) -> int | None:
        channel = self._client.get_channel(overview.tournament.channel)
        name = _language(overview)("tournament-thread", stage=heat.stage, number=heat.number)
        for attempt in range(1, _ATTEMPTS):
            if not isinstance(channel, discord.TextChannel):
                break
            try:
                return (await open_public_thread(channel, name)).id
            except faults.FAULTS as fault:
                log.warning("Could not open a thread in channel %d: %s", channel.id, faults.describe(fault))
                if not faults.is_transient(fault):
                    break
                await asyncio.sleep(back_off(attempt))
        return None

    async def call_players(self, overview: Overview, heat: HeatRow, users: Sequence[int]) -> None:
        assert heat.channel
        words = call_words(_language(overview), overview, heat, users)
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(user) for user in users]
        for attempt in range(1, _ATTEMPTS):
            try:
                channel = self._client.get_partial_messageable(heat.channel)
                await channel.send(words, allowed_mentions=mentions, nonce=f"heat-{heat.id}")
            except faults.FAULTS as fault:
                log.warning(
                    "Could not call the players in channel %d: %s", heat.channel, faults.describe(fault)
                )
                if faults.is_transient(fault):
                    await asyncio.sleep(back_off(attempt))
                    continue
            return

    async def _update(self, guild: int, id_: int, message: _Message, failures: int = 0) -> None:
        async with message.lock:
            message.pending = False
            if not (overview := await self._casino.read(guild, rows.overview, id_)):
                self._messages.pop(id_, None)
                return
            tournament, screen = overview.tournament, tournament_screen(_language(overview), overview)
            posted = tournament.message
            # A repeat stays out of sight until its sign-up opens, unless somebody asks for it.
            unseen = not posted and (
                tournament.phase is Phase.SCHEDULED or (tournament.ended and not tournament.entered)
            )
            try:
                is_current = message.shown == _content(screen) and not _is_buried(overview)
                if not (unseen or tournament.shown or is_current):
                    message.next_at = self._casino.clock.now() + _GAP_SECONDS.get(tournament.phase, 0)
                    posted = await self._send(overview, screen)
            except faults.FAULTS as fault:
                log.warning(
                    "Could not show the tournament of channel %d: %s",
                    tournament.channel,
                    faults.describe(fault),
                )
                if faults.is_transient(fault) and failures < _ATTEMPTS:
                    again = partial(self._update, guild, id_, message, failures + 1)
                    self._casino.clock.after(
                        back_off(failures + 1), partial(self._casino.clock.keep_trying, again)
                    )
                    return
                if faults.code(fault) == faults.UNKNOWN_CHANNEL:
                    await self._casino.tournaments.lose_channel(guild, tournament.channel)
            await self._note(overview, message, screen, posted)

    async def _send(self, overview: Overview, screen: Screen) -> int:
        """Edits the message, or posts it afresh if it is gone, buried, too old or has a result to give."""
        tournament = overview.tournament
        channel, old = self._client.get_partial_messageable(tournament.channel), tournament.message
        age = self._casino.clock.now() - snowflake_time(old or 0).timestamp()
        if (
            old
            and age < EDITABLE_FOR
            and not (tournament.ended and tournament.stage)
            and not _is_buried(overview)
        ):
            try:
                await channel.get_partial_message(old).edit(**screen.as_edit())
            except discord.NotFound as fault:
                if fault.code != faults.UNKNOWN_MESSAGE:
                    raise
            else:
                return old
        # With the same nonce, a second try gets the first one's message, if Discord took it.
        return (await channel.send(**screen.as_new(), nonce=f"t{tournament.id}-{(old or 0) % 10**12}")).id

    async def _note(self, overview: Overview, message: _Message, screen: Screen, posted: int | None) -> None:
        """Records what the message shows, and deletes any that it has replaced."""
        tournament, old = overview.tournament, overview.tournament.message
        message.shown = _content(screen)
        if (posted, tournament.ended) != (old, tournament.shown):
            guild = tournament.place.guild
            await self._casino.write(
                guild, None, rows.note_message, tournament.id, posted, shows_end=tournament.ended
            )
        if tournament.ended:
            self._messages.pop(tournament.id, None)
        if old and old != posted:
            with suppress(*faults.FAULTS):
                await (
                    self._client.get_partial_messageable(tournament.channel).get_partial_message(old).delete()
                )


def _language(overview: Overview) -> Language:
    return language(overview.settings.language or overview.tournament.locale)


def _is_buried(overview: Overview) -> bool:
    """Whether the message is above the notices of this stage's threads, once they have all been opened."""
    threads = [heat.channel or 0 for heat in overview.heats]
    return len(threads) > 1 and all(threads) and (overview.tournament.message or 0) < max(threads)


def _content(screen: Screen) -> object:
    return screen.embed and screen.embed.to_dict(), screen.rows
