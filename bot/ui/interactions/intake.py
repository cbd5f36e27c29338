"""The queue between the gateway and discord.py. It decides which interactions are answered under load.

It works on the raw event, since shedding an interaction must cost next to nothing. A shed click changes
nothing, and the player's client says that it failed.
"""

import asyncio
import logging
import math
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from bot.blackjack.refusal import Refusal
from bot.runtime.limits import RateLimiter
from bot.runtime.server_locks import count
from bot.runtime.unavailable import Unavailable
from bot.store.servers import Store
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

AT_ONCE = 8
"""The most interactions started in one pass of the event loop, so that answers under way go on in between."""
BESIDE_QUIET = 2
"""Replaces `AT_ONCE` for busy servers while a quiet server is being answered, which takes several passes."""
_QUIET_LASTS = 0.25
BUSY_SERVER = 32
"""A server is quiet while it has fewer interactions than this waiting or being answered."""
MAX_ANSWERING = 400
"""The most interactions that are answered at once. The limit matters when Discord or the disk is slow."""
KEPT_FOR_QUIET = 100
"""How many places beyond `MAX_ANSWERING` are kept for quiet servers."""
MAX_REFUSING = 40
"""The most interactions that are told at once that the bot is busy. Each costs half as much as a move."""
_MAX_AT_HELPER = 200
MAX_WAITING = 2000
MAX_WAIT = 1.8
"""The most seconds that an interaction waits in the queue. Discord allows three for the answer."""
OVERLOAD_WAIT = 0.5
"""Replaces `MAX_WAIT` while clicks are being shed.

A longer queue would answer no more of them, only later.
"""
_BACKLOG = 12
"""While this many transactions wait for the next commit, no more interactions are started."""
_LONG_WAIT = 0.1
_OVERLOAD_LASTS = 1
_FIRST_BUSY_RANK = 2
_MESSAGE_KEYS = ("id", "type", "content", "embeds", "flags")

queued_for: ContextVar[float] = ContextVar("queued_for", default=0)
"""The seconds that the interaction in hand spent in the queue."""
_turned_away: ContextVar[bool] = ContextVar("turned_away", default=False)

Event = dict[str, Any]


@dataclass(slots=True, eq=False)
class _Waiting:
    event: Event
    server: str
    rank: int
    since: float


class Press(NamedTuple):
    """Who pressed which control where. For a command, `control` is empty."""

    channel: int
    control: str
    user: int


class AwaitedPresses(Protocol):
    """What the queue needs to know of the tables."""

    def is_awaited(self, press: Press) -> bool:
        """Whether the member will lose something if this press is not answered."""

    def note_shed(self, press: Press) -> None:
        """Notes a press that the bot was too busy for, so that a table that awaits it gives more time."""


class IntakeQueue:
    """Passes interactions on as fast as they can be answered, and sheds those that wait too long.

    Quiet servers go before busy ones. Within each of those groups, a press that a table is waiting for goes
    before anything else. Servers of the same rank take turns.
    """

    def __init__(
        self,
        store: Store,
        parse: Callable[[Event], None],
        awaited: AwaitedPresses,
        pacer: RequestPacer,
        on_shed: Callable[[], None],
    ) -> None:
        self._on_shed = on_shed
        self.note_shed = awaited.note_shed
        self._store = store
        self._awaited = awaited
        self._pacer = pacer
        self._parse = parse
        self._by_age: OrderedDict[_Waiting, None] = OrderedDict()
        self._by_rank: list[OrderedDict[str, deque[_Waiting]]] = [OrderedDict() for _ in range(4)]
        self._per_server: Counter[str] = Counter()
        """For each server, how many interactions are waiting or being answered."""
        self._answering = self._refusing = self._at_helper = 0
        self._started_this_pass = 0
        self._draining = False
        self._shed_at = -math.inf
        self._quiet_at = -math.inf
        self._warnings = RateLimiter(1, 60)

    @property
    def is_overloaded(self) -> bool:
        return time.monotonic() < self._shed_at + _OVERLOAD_LASTS

    def receive(self, event: Event) -> None:
        """Takes an `INTERACTION_CREATE` from the gateway."""
        if message := event.get("message"):  # discord.py would parse its buttons and more, to no purpose
            event["message"] = {key: message[key] for key in _MESSAGE_KEYS if key in message}
        is_backlog = self._started_this_pass >= AT_ONCE or self._store.database.has_waiting(_BACKLOG)
        if (
            is_backlog
            or any(self._by_rank[:_FIRST_BUSY_RANK])
            or not self._is_quiet(event.get("guild_id", ""))
        ):
            self._enqueue(event)
            return
        if not self._started_this_pass:
            asyncio.get_running_loop().call_soon(self._end_pass)
        self._started_this_pass += 1
        self._start(event, 0)

    @contextmanager
    def answering(self, guild: int | None) -> Iterator[bool]:
        """Wraps the answering of an interaction.

        It yields False if the answer must be that the bot is busy.
        """
        server, refusing = str(guild or ""), _turned_away.get()
        self._count(server, 1, refusing=refusing)
        try:
            yield not refusing
        finally:
            self._count(server, -1, refusing=refusing)

    @contextmanager
    def waiting(self) -> Iterator[None]:
        """Frees the place of an interaction that is being answered, while it waits for the helper process."""
        if self._at_helper >= _MAX_AT_HELPER:
            raise Refusal(Unavailable.BUSY)
        self._at_helper += 1
        try:
            yield
        finally:
            self._at_helper -= 1

    def _count(self, server: str, change: int, *, refusing: bool) -> None:
        self._refusing += change * refusing
        self._answering += change * (not refusing)
        count(self._per_server, server, change)

    def _end_pass(self) -> None:
        self._started_this_pass = 0

    def _is_quiet(self, server: str) -> bool:
        # A server stays busy while it has clicks in the busy ranks, or its newer ones would starve them.
        return self._per_server[server] < BUSY_SERVER and not any(
            server in servers for servers in self._by_rank[_FIRST_BUSY_RANK:]
        )

    def _start(self, event: Event, waited: float) -> None:
        if is_quiet := self._is_quiet(event.get("guild_id", "")):
            self._quiet_at = time.monotonic()
        places = MAX_ANSWERING + KEPT_FOR_QUIET * is_quiet
        is_full = self._answering - self._at_helper >= places
        if is_full and self._refusing >= MAX_REFUSING:
            self._shed(event)
            return
        context = copy_context()
        context.run(queued_for.set, waited)
        context.run(_turned_away.set, is_full)
        try:
            context.run(self._parse, event)
        except Exception:
            log.exception("An interaction could not be read")

    def _enqueue(self, event: Event) -> None:
        server, in_play = event.get("guild_id", ""), self._awaited.is_awaited(_press_in(event))
        rank = _FIRST_BUSY_RANK * (not self._is_quiet(server)) + (not in_play)
        waiting = _Waiting(event, server, rank, time.monotonic())
        self._by_age[waiting] = None
        self._by_rank[rank].setdefault(server, deque()).append(waiting)
        count(self._per_server, server, 1)
        if len(self._by_age) > MAX_WAITING:
            last = next(servers for servers in reversed(self._by_rank) if servers)
            self._shed(self._take(max(last.values(), key=len)[0]))
        if not self._draining:
            self._draining = True
            self._store.clock.start(self._drain)

    async def _drain(self) -> None:
        try:
            while self._by_age:
                await (asyncio.sleep(0) if self._room() else self._store.database.wait_for_room())
                now = time.monotonic()
                limit = OVERLOAD_WAIT if self.is_overloaded else MAX_WAIT
                while self._by_age and (oldest := next(iter(self._by_age))).since < now - limit:
                    self._shed(self._take(oldest))
                started = 0
                while self._by_age and started < self._room():
                    self._start_next(now)
                    started += 1
        finally:
            self._draining = False

    def _room(self) -> int:
        """Returns how many interactions may start in one pass of the event loop.

        Busy servers get fewer while a quiet one is being answered, to keep short the commits that it shares.
        """
        database = self._store.database
        if any(self._by_rank[:_FIRST_BUSY_RANK]) or time.monotonic() >= self._quiet_at + _QUIET_LASTS:
            return 0 if database.has_waiting(_BACKLOG) else AT_ONCE
        return 0 if database.has_waiting(1) else BESIDE_QUIET

    def _start_next(self, now: float) -> None:
        servers = next(servers for servers in self._by_rank if servers)
        server, own = next(iter(servers.items()))
        waiting = own[0]
        servers.move_to_end(server)
        if now - waiting.since > _LONG_WAIT:
            self._pacer.give_way(self._store.clock.now())
        self._start(self._take(waiting), now - waiting.since)

    def _shed(self, event: Event) -> None:
        self.note_shed(_press_in(event))
        self._shed_at = time.monotonic()
        self._on_shed()
        if self._warnings.try_acquire(None, self._shed_at):
            log.warning("More clicks are coming than the bot can answer, so some go unanswered")

    def _take(self, waiting: _Waiting) -> Event:
        servers, server = self._by_rank[waiting.rank], waiting.server
        del self._by_age[waiting]
        servers[server].remove(waiting)
        if not servers[server]:
            del servers[server]
        count(self._per_server, server, -1)
        return waiting.event


def _press_in(event: Event) -> Press:
    user = event["member"]["user"] if "member" in event else event["user"]
    return Press(int(event.get("channel_id", 0)), event.get("data", {}).get("custom_id", ""), int(user["id"]))
