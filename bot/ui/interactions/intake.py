"""The queue between the gateway and discord.py, which decides what is answered first under load.

It works on the raw event, since one that is shed must cost next to nothing. A shed click changes nothing, and
the player's client says that it failed.
"""

import asyncio
import logging
import math
import time
from collections import Counter, OrderedDict, deque
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from typing import Any

from bot.casino.casino import Casino
from bot.tables.table import Table
from bot.ui.interactions.limits import RateLimiter

log = logging.getLogger(__name__)

AT_ONCE = 8
"""Started in one pass of the event loop, so that the answers under way go on between them."""
BESIDE_QUIET = 2
"""As `AT_ONCE`, for busy servers while a quiet one is being answered, which takes it several passes."""
_QUIET_LASTS = 0.25
BUSY_SERVER = 8
"""A server with so many waiting goes behind those with fewer."""
MAX_WAITING = 2000
MAX_WAIT = 1.8
"""Seconds, of the three that Discord allows."""
OVERLOAD_WAIT = 0.5
"""Seconds, while clicks are being shed: a longer queue would answer no more of them, only later."""
_OVERLOAD_LASTS = 1
_FIRST_BUSY_RANK = 2
_MESSAGE_KEYS = ("id", "type", "content", "embeds", "flags")

queued_for: ContextVar[float] = ContextVar("queued_for", default=0)
"""The seconds that the interaction in hand spent in the queue."""

Event = dict[str, Any]


@dataclass(slots=True, eq=False)
class _Waiting:
    event: Event
    server: str
    rank: int
    since: float


class IntakeQueue:
    """Passes interactions on as fast as they can be answered, and sheds those that wait too long.

    A quiet server goes before a busy one and, of each kind, a hand in play before anything else. Servers of
    one rank take turns.
    """

    def __init__(self, casino: Casino, parse: Callable[[Event], None]) -> None:
        self.gap = 0.0
        """The least seconds between batches. Clicks that start together share a commit, and cost less CPU."""
        self._casino = casino
        self._parse = parse
        self._by_age: OrderedDict[_Waiting, None] = OrderedDict()
        self._by_rank: list[OrderedDict[str, deque[_Waiting]]] = [OrderedDict() for _ in range(4)]
        self._per_server: Counter[str] = Counter()
        self._batch: list[Event] = []
        self._batch_at = -math.inf
        self._draining = False
        self._shed_at = -math.inf
        self._quiet_at = -math.inf
        self._warnings = RateLimiter(1, 60)

    def receive(self, event: Event) -> None:
        """Takes an `INTERACTION_CREATE` from the gateway."""
        if message := event.get("message"):  # discord.py would parse its buttons and more, to no purpose
            event["message"] = {key: message[key] for key in _MESSAGE_KEYS if key in message}
        self._batch.append(event)
        if len(self._batch) > 1:
            return
        if (early := self._batch_at + self.gap - time.monotonic()) > 0:
            asyncio.get_running_loop().call_later(early, self._start_batch)
        else:
            self._start_batch()

    def _start_batch(self) -> None:
        batch, self._batch, self._batch_at = self._batch, [], time.monotonic()
        has_room = len(batch) <= AT_ONCE and not (self._draining or self._casino.database.backlogged)
        for event in batch:
            (self._start if has_room else self._enqueue)(event)

    def _start(self, event: Event) -> None:
        try:
            self._parse(event)
        except Exception:
            log.exception("An interaction could not be read")

    def _enqueue(self, event: Event) -> None:
        server = event.get("guild_id", "")
        table = self._table_pressed(event)
        awaited = table and table.note_unheard(_user_of(event))
        in_play = table and awaited and (table.state.live or table.state.heat)
        rank = _FIRST_BUSY_RANK * (self._per_server[server] >= BUSY_SERVER) + (not in_play)
        waiting = _Waiting(event, server, rank, time.monotonic())
        self._by_age[waiting] = None
        self._by_rank[rank].setdefault(server, deque()).append(waiting)
        self._per_server[server] += 1
        if len(self._by_age) > MAX_WAITING:
            last = next(servers for servers in reversed(self._by_rank) if servers)
            self._shed(max(last.values(), key=len)[0])
        if not self._draining:
            self._draining = True
            self._casino.clock.start(self._drain)

    async def _drain(self) -> None:
        database = self._casino.database
        try:
            while self._by_age:
                await (database.wait_for_room() if database.backlogged else asyncio.sleep(0))
                now = time.monotonic()
                limit = OVERLOAD_WAIT if now < self._shed_at + _OVERLOAD_LASTS else MAX_WAIT
                while self._by_age and (oldest := next(iter(self._by_age))).since < now - limit:
                    self._shed(oldest)
                for nth in range(0 if database.backlogged else min(AT_ONCE, len(self._by_age))):
                    only_busy = not any(self._by_rank[:_FIRST_BUSY_RANK])
                    if only_busy and nth >= BESIDE_QUIET and now < self._quiet_at + _QUIET_LASTS:
                        break
                    self._start_next(now)
        finally:
            self._draining = False

    def _start_next(self, now: float) -> None:
        servers = next(servers for servers in self._by_rank if servers)
        server, own = next(iter(servers.items()))
        waiting = own[0]
        servers.move_to_end(server)
        if self._per_server[server] < BUSY_SERVER:
            self._quiet_at = now
        self._remove(waiting)
        if table := self._table_pressed(waiting.event):
            table.note_heard(_user_of(waiting.event))
        context = copy_context()
        context.run(queued_for.set, now - waiting.since)
        context.run(self._start, waiting.event)

    def _table_pressed(self, event: Event) -> Table | None:
        """The table in the channel of a button or a form. No table waits for a command."""
        is_press = "custom_id" in event.get("data", ())
        return self._casino.tables.in_memory(int(event.get("channel_id", 0))) if is_press else None

    def _shed(self, waiting: _Waiting) -> None:
        self._remove(waiting)
        self._shed_at = time.monotonic()
        if self._warnings.try_acquire(None, self._shed_at):
            log.warning("More clicks are coming than the bot can answer, so some go unanswered")

    def _remove(self, waiting: _Waiting) -> None:
        servers, server = self._by_rank[waiting.rank], waiting.server
        del self._by_age[waiting]
        servers[server].remove(waiting)
        if not servers[server]:
            del servers[server]
        self._per_server[server] -= 1
        if not self._per_server[server]:
            del self._per_server[server]


def _user_of(event: Event) -> int:
    return int(event["member"]["user"]["id"])
