"""Seeded misbehaviour, for requests and events."""

import asyncio
import random
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from tests.support.loopback.errors import error, http_error, rate_limited


@dataclass(eq=False)
class Fault:
    pattern: str
    effect: object = field(repr=False)
    count: int | None = None
    chance: float = 1
    hits: int = 0
    held: asyncio.Event | None = field(default=None, repr=False)
    released: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def release(self):
        self.released.set()

    def stop(self):
        self.count = self.hits


@dataclass
class Plan:
    """What the faults do to one request or event."""

    before: float = 0
    after: float = 0
    copies: int = 1
    dropped: bool = False
    failure: Exception | None = None
    hold: tuple | None = None
    overtakes: list = field(default_factory=list)

    async def carry_out(self, apply):
        """Call `apply` as late and as often as planned, and return what each call gave."""
        if self.before:
            await asyncio.sleep(self.before)
        if self.hold:
            released, within = self.hold
            timer = asyncio.get_running_loop().call_later(within, released.set)
            await released.wait()
            timer.cancel()
        results = [apply() for _ in range(self.copies)]
        for released in self.overtakes:
            released.set()
        if self.after:
            await asyncio.sleep(self.after)
        return results


class Faults:
    """Each method adds a Fault, which acts until it has hit `count` times, each time with this `chance`.

    A pattern is a glob. For requests it has a space or a slash in it, and is tried on the route and on the
    real path: "PATCH *", "*/callback", f"* /channels/{channel.id}/*". Any other is for events:
    "INTERACTION_CREATE", "*". The events that open a session are never touched.
    """

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.active = []

    def delay(self, pattern, seconds, *, applied=False, **when):
        """Wait `seconds`, or a time in a (low, high) range. With `applied`, only the answer waits."""

        def effect(plan, _):
            wait = self.random.uniform(*seconds) if isinstance(seconds, tuple) else seconds
            if applied:
                plan.after += wait
            else:
                plan.before += wait

        return self._add(pattern, effect, when)

    def reorder(self, pattern, *, within=1.0, **when):
        """Hold one back until the next that matches has been applied, or `within` seconds have passed."""

        def effect(plan, fault):
            plan.hold = plan.hold or (asyncio.Event(), within)
            fault.held = plan.hold[0]

        return self._add(pattern, effect, when)

    def hold(self, pattern, **when):
        """Hold it back until the fault's `release()`, even if the bot has hung up by then."""

        def effect(plan, fault):
            plan.hold = (fault.released, 600)

        return self._add(pattern, effect, when)

    def duplicate(self, pattern, **when):
        """Apply it twice. A request gets the first answer."""

        def effect(plan, _):
            plan.copies *= 2

        return self._add(pattern, effect, when)

    def drop(self, pattern, *, applied=False, **when):
        """Lose an event, or close a request's connection with no answer."""

        def effect(plan, _):
            plan.dropped = True
            plan.copies *= applied

        return self._add(pattern, effect, when)

    def fail(self, pattern, status, *, applied=False, retry_after=0.05, **when):
        """Answer a request with an HTTP status (429, 500, 503) or with a JSON code (50013)."""

        def effect(plan, _):
            if status == 429:
                plan.failure = rate_limited(retry_after)
            elif status < 600:
                plan.failure = http_error(status, "Injected failure")
            else:
                plan.failure = error(status)
            plan.copies *= applied

        return self._add(pattern, effect, when)

    def clear(self):
        self.active.clear()

    def plan(self, *names):
        """The Plan for an event's name, or a request's route and path. None if no fault touches it."""
        plan = None
        for fault in self.active:
            if _is_request(fault.pattern) != _is_request(names[0]):
                continue
            if not any(fnmatchcase(name, fault.pattern) for name in names):
                continue
            if fault.held and not fault.held.is_set():
                plan = plan or Plan()
                plan.overtakes.append(fault.held)
                fault.held = None
            elif fault.hits != fault.count and self.random.random() < fault.chance:
                plan = plan or Plan()
                fault.hits += 1
                fault.effect(plan, fault)
        return plan

    def _add(self, pattern, effect, when):
        self.active.append(Fault(pattern, effect, **when))
        return self.active[-1]


def _is_request(name):
    return " " in name or "/" in name
