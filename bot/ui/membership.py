"""Finding out who is in a server, with no privileged intent, to keep those who have left off its boards."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.blackjack.refusal import Refusal
from bot.runtime.limits import RateLimiter
from bot.store import players
from bot.store.books import Books
from bot.store.servers import Store
from bot.ui.discord_api.faults import FAULTS, UNKNOWN_MEMBER, UNKNOWN_USER, code
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

PER_QUERY = 100
_ATTEMPTS = 3
_MAX_WAIT_SECONDS = 1
_BACKGROUND_WAIT_SECONDS = 10
_MANY_ATTEMPTS = 100

Named = Callable[[Books], dict[int, str]]
"""A query for the users whom a message would name, with their names."""
_Answer = dict[int, str | None]
"""The users that Discord was asked about, each with their name, or None if they are not a member."""
_Ask = Callable[[discord.Guild, list[int]], Awaitable[_Answer | None]]


class MembershipChecker:
    """Asks Discord about the users that a query names, and about whoever moves up in their place.

    Each method returns whether Discord has answered about all who are named. If not, the last check stands.
    """

    def __init__(self, client: discord.Client, store: Store, pacer: RequestPacer) -> None:
        self._client = client
        self._store = store
        self._now = store.clock.now
        self._pacer = pacer
        # The gateway allows a shard 120 messages a minute, and its heartbeats need some.
        self._queries = RateLimiter(60, 60)
        self._background_queries = RateLimiter(
            30, 60
        )  # part of the 60, so that members' pages always have some

    async def check(self, guild: int, named: Named) -> bool:
        """Checks quickly, for a member who is waiting. It also looks for a few who had left."""
        with suppress(Refusal):
            return await self._check(guild, named, self._query, _ATTEMPTS, absentees=True)
        return False

    async def check_in_background(self, guild: int, named: Named) -> bool:
        """Works like `check`, within the allowance for the bot's own work."""
        return await self._check(guild, named, self._query_in_background, _ATTEMPTS, absentees=True)

    async def confirm(self, guild: int, named: Named) -> bool:
        """Checks before a result is settled.

        It asks about one user at a time, over HTTP. When a thousand weeks end at once, the gateway's
        allowance would take half an hour.
        """
        return await self._check(guild, named, self._fetch_first, _MANY_ATTEMPTS, absentees=False)

    def check_imported(self, guild: int) -> None:
        """Checks all of a server's imported users in the background, the richest first."""

        async def check_some() -> float | None:
            ask = partial(self._query_in_background, patience=_BACKGROUND_WAIT_SECONDS)
            unchecked = partial(players.unchecked, count=PER_QUERY)
            # A server that is unavailable is checked when it comes back.
            if not self._server(guild) or await self._check(
                guild, unchecked, ask, _MANY_ATTEMPTS, absentees=False
            ):
                return None
            return self._now() + _BACKGROUND_WAIT_SECONDS

        self._store.clock.scheduler.schedule((self, guild), check_some)

    async def _check(self, guild: int, named: Named, ask: _Ask, attempts: int, *, absentees: bool) -> bool:
        asked: set[int] = set()
        for attempt in range(attempts):
            listed = await self._store.read(guild, named)
            users = [user for user in listed if user not in asked]
            if absentees and not attempt:
                users += await self._store.read(guild, players.absentees, max(PER_QUERY - len(users), 0))
            if not (users and (server := self._server(guild))):
                return not users
            if (answer := await ask(server, users[:PER_QUERY])) is None:
                return False
            asked.update(answer)
            if news := {user: name for user, name in answer.items() if not name or name != listed.get(user)}:
                await self._store.update(guild, players.note_checked, news)
        return False

    def _server(self, guild: int) -> discord.Guild | None:
        server = self._client.get_guild(guild)
        return server if server and not server.unavailable else None

    async def _query_in_background(
        self, guild: discord.Guild, users: list[int], patience: float = _MAX_WAIT_SECONDS
    ) -> _Answer | None:
        may_ask = self._background_queries.try_acquire(guild.shard_id, self._now())
        return await self._query(guild, users, patience) if may_ask else None

    async def _query(
        self, guild: discord.Guild, users: list[int], patience: float = _MAX_WAIT_SECONDS
    ) -> _Answer | None:
        if not self._queries.try_acquire(guild.shard_id, self._now()):
            return None
        try:
            async with asyncio.timeout(patience):
                members = await guild.query_members(user_ids=users, limit=PER_QUERY, cache=False)
        except (*FAULTS, RuntimeError):
            log.warning("Discord did not say who is in server %d", guild.id)
            return None
        return dict.fromkeys(users) | {each.id: each.display_name for each in members if not each.bot}

    async def _fetch_first(self, guild: discord.Guild, users: list[int]) -> _Answer | None:
        await self._pacer.take_spare_turn(self._now)
        try:
            return {users[0]: (await guild.fetch_member(users[0])).display_name}
        except FAULTS as fault:
            if code(fault) in (UNKNOWN_MEMBER, UNKNOWN_USER):
                return {users[0]: None}
            log.warning("Discord did not say who is in server %d", guild.id)
            return None
