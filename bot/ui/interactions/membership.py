"""Finding out who has left a server, with no privileged intent: by asking about the members on a page."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.blackjack.refusal import Refusal
from bot.casino.casino import Casino
from bot.store.db.books import Books
from bot.store.economy import players
from bot.store.records import boards
from bot.store.records.boards import Board
from bot.ui.faults import FAULTS
from bot.ui.interactions.limits import RateLimiter

log = logging.getLogger(__name__)

_PER_QUERY = 100
_PAGES_AHEAD = 3
_ATTEMPTS = 3
_MAX_WAIT_SECONDS = 1


class MembershipChecker:
    """Takes members who have left the server off a board, and puts back those who have returned."""

    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        # The gateway allows a shard 120 messages a minute, and its heartbeats need some.
        self._queries = RateLimiter(60, 60)

    async def check(self, guild: discord.Guild | None, board: Board, page: int) -> None:
        """Asks Discord about the members on this page. Without an answer, the last check stands."""
        present: set[int] = set()
        for _ in range(_ATTEMPTS):
            if guild is None or not await self._check(guild, board, page, present):
                return

    async def _check(self, guild: discord.Guild, board: Board, page: int, present: set[int]) -> bool:
        """Asks once. True if someone has left, so that others have moved up onto the page."""
        shown, listed, absent = await self._casino.read(guild.id, _to_check, board, page)
        if (present and present >= shown) or not (listed or absent):
            return False
        if not self._queries.try_acquire(guild.shard_id, self._casino.clock.now()):
            return False
        try:
            async with asyncio.timeout(_MAX_WAIT_SECONDS):
                members = await guild.query_members(
                    user_ids=[*listed, *absent], limit=_PER_QUERY, cache=False
                )
        except (*FAULTS, RuntimeError):
            log.warning("Discord did not say who is in server %d", guild.id)
            return False
        names = {member.id: member.display_name for member in members}
        present.update(names)
        changed = {user: name for user, name in names.items() if listed.get(user) != name}
        gone = [user for user in (*listed, *absent) if user not in names]
        if changed or gone:
            with suppress(Refusal):
                await self._casino.write(guild.id, None, _record, changed, gone)
        return bool(shown - present)


def _to_check(books: Books, board: Board, page: int) -> tuple[set[int], dict[int, str], list[int]]:
    pages = [boards.page(books, board, page + ahead)[0] for ahead in range(_PAGES_AHEAD)]
    listed = {standing.user: standing.name for standings in pages for standing in standings}
    return (
        {standing.user for standing in pages[0]},
        listed,
        players.absentees(books, _PER_QUERY - len(listed)),
    )


def _record(books: Books, names: dict[int, str], gone: list[int]) -> None:
    players.seen(books, names)
    players.missed(books, gone)
