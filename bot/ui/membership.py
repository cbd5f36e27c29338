"""Finding out who is in a server, with no privileged intent: by asking about up to 100 users at a time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.blackjack.refusal import Refusal
from bot.casino.casino import Casino
from bot.records.store import boards
from bot.records.store.boards import Board
from bot.runtime.limits import RateLimiter
from bot.store import players
from bot.store.books import Books
from bot.ui.discord_api.faults import FAULTS, UNKNOWN_MEMBER, UNKNOWN_USER, code
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

_PER_QUERY = 100
_PAGES_AHEAD = 3
_ATTEMPTS = 3
_MAX_WAIT_SECONDS = 1
_BACKGROUND_WAIT_SECONDS = 10
_MAX_CONFIRMED = 100

Named = Callable[[Books], dict[int, str]]
"""A query for the users whom a post would name, with their names."""


class MembershipChecker:
    """Keeps people who have left a server off its leaderboards.

    It checks the members of each page that is shown, and every imported user.
    """

    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        # The gateway allows a shard 120 messages a minute, and its heartbeats need some.
        self._queries = RateLimiter(60, 60)
        self._background_queries = RateLimiter(30, 60)  # part of the 60, so pages always have some
        self._confirming = asyncio.Lock()
        self._importers: dict[int, None] = {}
        """The servers that may have unchecked users, in the order of their next turn."""

    def check_imported(self, client: discord.Client, guild: int) -> None:
        """Asks Discord about the server's imported users in the background, the richest first."""
        self._importers[guild] = None
        self._casino.clock.scheduler.schedule((self,), partial(self._check_next_importer, client))

    async def _check_next_importer(self, client: discord.Client) -> float | None:
        if (id_ := next(iter(self._importers), None)) is None:
            return None
        users, guild = await self._casino.read(id_, players.unchecked, _PER_QUERY), client.get_guild(id_)
        now = self._casino.clock.now()
        del self._importers[id_]
        if users and guild and not guild.unavailable:  # a server that comes back is checked then
            self._importers[id_] = None
            may_ask = self._background_queries.try_acquire(guild.shard_id, now)
            if (
                names := await self._ask(guild, users, _BACKGROUND_WAIT_SECONDS) if may_ask else None
            ) is None:
                return self._casino.clock.now() + _BACKGROUND_WAIT_SECONDS
            await self._casino.write(id_, None, _record, names, [user for user in users if user not in names])
        return now

    async def check_named(self, guild: discord.Guild, named: Named) -> None:
        """Asks Discord about the users that `named` returns, and about whoever moves up in their place.

        It uses the allowance for background queries. Without an answer, the last check stands.
        """
        present: set[int] = set()
        for attempt in range(_ATTEMPTS):
            listed, absent = await self._casino.read(guild.id, _with_absentees, named)
            users = [*listed, *(absent if not attempt else ())]
            if present.issuperset(users):
                return
            may_ask = self._background_queries.try_acquire(guild.shard_id, self._casino.clock.now())
            if (names := await self._ask(guild, users, _MAX_WAIT_SECONDS) if may_ask else None) is None:
                return
            present.update(names)
            await self._note(guild, listed, users, names)

    async def confirm(self, guild: discord.Guild, named: Named, pacer: RequestPacer) -> bool:
        """Makes sure that all whom `named` returns are members. Returns False if Discord has not said.

        It asks about one user at a time, over HTTP. When a thousand weeks end at once, the gateway's
        allowance would take half an hour.
        """
        present: set[int] = set()
        async with self._confirming:
            for _ in range(_MAX_CONFIRMED):
                listed = await self._casino.read(guild.id, named)
                if not (user := next((each for each in listed if each not in present), None)):
                    return True
                await pacer.take_spare_turn(self._casino.clock.now)
                try:
                    names = {user: (await guild.fetch_member(user)).display_name}
                except FAULTS as fault:
                    if code(fault) not in (UNKNOWN_MEMBER, UNKNOWN_USER):
                        log.warning("Discord did not say who is in server %d", guild.id)
                        return False
                    names = {}
                present.update(names)
                await self._note(guild, listed, [user], names)
        return False

    async def check(self, guild: discord.Guild | None, board: Board, page: int) -> None:
        """Asks Discord about the members on this page. Without an answer, the last check stands."""
        present: set[int] = set()
        for _ in range(_ATTEMPTS):
            if guild is None or not await self._check(guild, board, page, present):
                return

    async def _check(self, guild: discord.Guild, board: Board, page: int, present: set[int]) -> bool:
        """Asks Discord about the page once.

        Returns True if someone has left, so that others have moved up.
        """
        shown, listed, absent = await self._casino.read(guild.id, _to_check, board, page)
        if (present and present >= shown) or not (listed or absent):
            return False
        if (names := await self._ask(guild, [*listed, *absent], _MAX_WAIT_SECONDS)) is None:
            return False
        present.update(names)
        with suppress(Refusal):
            await self._note(guild, listed, [*listed, *absent], names)
        return bool(shown - present)

    async def _note(
        self, guild: discord.Guild, listed: dict[int, str], asked: list[int], names: dict[int, str]
    ) -> None:
        """Stores what is new in Discord's answer."""
        changed = {user: name for user, name in names.items() if listed.get(user) != name}
        gone = [user for user in asked if user not in names]
        if changed or gone:
            await self._casino.write(guild.id, None, _record, changed, gone)

    async def _ask(self, guild: discord.Guild, users: list[int], patience: float) -> dict[int, str] | None:
        """Returns the names of those users who are in the server and are not bots.

        It returns None if Discord cannot be asked just now, or does not answer.
        """
        if not self._queries.try_acquire(guild.shard_id, self._casino.clock.now()):
            return None
        try:
            async with asyncio.timeout(patience):
                members = await guild.query_members(user_ids=users, limit=_PER_QUERY, cache=False)
        except (*FAULTS, RuntimeError):
            log.warning("Discord did not say who is in server %d", guild.id)
            return None
        return {member.id: member.display_name for member in members if not member.bot}


def _to_check(books: Books, board: Board, page: int) -> tuple[set[int], dict[int, str], list[int]]:
    pages = [boards.page(books, board, page + ahead)[0] for ahead in range(_PAGES_AHEAD)]
    listed = {standing.user: standing.name for standings in pages for standing in standings}
    return (
        {standing.user for standing in pages[0]},
        listed,
        players.absentees(books, _PER_QUERY - len(listed)),
    )


def _with_absentees(books: Books, named: Named) -> tuple[dict[int, str], list[int]]:
    listed = named(books)
    return listed, players.absentees(books, _PER_QUERY - len(listed))


def _record(books: Books, names: dict[int, str], gone: list[int]) -> None:
    players.seen(books, names)
    players.missed(books, gone)
