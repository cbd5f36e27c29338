"""One budget for all the calls that Discord refuses. Discord bans an address for 10,000 in ten minutes."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp
import discord
from discord.http import Route

from bot.runtime.limits import RateLimiter
from bot.runtime.server_locks import count

log = logging.getLogger(__name__)

WINDOW_SECONDS = 600
FOR_A_SERVER = 30
FOR_ALL = 1000
"""Once refusals pass this limit or `FOR_A_SERVER`, a kind of call that was refused is held back."""
_HARD_FACTOR = 3
"""Once refusals pass this multiple of either limit, a server gets no calls on the bot's token."""
_COUNTED = (401, 403, 429)


_current: ContextVar[Route | None] = ContextVar("current_route", default=None)


class RefusedCalls:
    """Counts every refused call, and holds back calls on the bot's token once there have been too many.

    An answer to an interaction is counted, but is never held back.
    """

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        self._client = client
        self._now = now
        self._recent: deque[tuple[float, int | None, Hashable]] = deque()
        self._by_server: Counter[int | None] = Counter()
        self._by_kind: Counter[Hashable] = Counter()
        self._warnings = RateLimiter(1, WINDOW_SECONDS)

    @contextmanager
    def checked(self, route: Route) -> Iterator[None]:
        """Wraps a call on the bot's token, and raises `RateLimited` if the call is over the budget."""
        self._forget_old()
        # A call that belongs to no server, such as the login, is never a member's doing.
        if len(self._recent) >= FOR_A_SERVER and (server := self._server_of(route)):
            # Answers to interactions are never held back, so their refusals fill half the budget at most.
            counted = len(self._recent) - max(self._by_server[None] - FOR_ALL // 2, 0)
            used = max(counted / FOR_ALL, self._by_server[server] / FOR_A_SERVER)
            if used >= (1 if _kind_of(route) in self._by_kind else _HARD_FACTOR):
                if self._warnings.try_acquire(server, self._now()):
                    log.warning("Discord has refused many calls, so some for server %d are put off", server)
                raise discord.RateLimited(WINDOW_SECONDS)
        token = _current.set(route)
        try:
            yield
        finally:
            _current.reset(token)

    def note(self, response: aiohttp.ClientResponse) -> None:
        """Counts a response if it is a refusal.

        It sees every response, including those to discord.py's retries.
        """
        if response.status in _COUNTED and response.headers.get("X-RateLimit-Scope") != "shared":
            route = _current.get()
            server, kind = (self._server_of(route), _kind_of(route)) if route else (None, None)
            self._forget_old()
            self._recent.append((self._now(), server, kind))
            self._by_server[server] += 1
            self._by_kind[kind] += 1

    def _server_of(self, route: Route) -> int | None:
        """Returns the server that a call is for.

        If the bot no longer knows the channel, the channel's id is used.
        """
        if route.guild_id or not route.channel_id:
            return int(route.guild_id) if route.guild_id else None
        guild = getattr(self._client.get_channel(int(route.channel_id)), "guild", None)
        return guild.id if guild else int(route.channel_id)

    def _forget_old(self) -> None:
        while self._recent and self._recent[0][0] <= self._now() - WINDOW_SECONDS:
            _, server, kind = self._recent.popleft()
            count(self._by_server, server, -1)
            count(self._by_kind, kind, -1)


def _kind_of(route: Route) -> Hashable:
    return route.key, route.major_parameters
