"""The record of the bot's requests."""

from collections import Counter
from fnmatch import fnmatchcase
from typing import NamedTuple

DROPPED = 0


class Request(NamedTuple):
    at: float
    route: str
    path: str
    status: int
    code: int | None
    bot_token: bool
    body: object


class Traffic:
    """Counters always; every Request too while `keep_log` is set. A dropped request has status 0.

    Patterns are globs over a route, as in "PATCH /channels/*" or "*/callback".
    """

    def __init__(self, *, keep_log):
        self.keep_log = keep_log
        self.log = []
        self.counters = Counter()

    def record(self, request):
        self.counters[request.route, request.status, request.code, request.bot_token] += 1
        if self.keep_log:
            self.log.append(request)

    def count(self, pattern="*", *, status=None, code=None, bot_token=None):
        wanted = (status, code, bot_token)
        return sum(
            count
            for (route, *facts), count in self.counters.items()
            if fnmatchcase(route, pattern)
            and all(want in (None, fact) for want, fact in zip(wanted, facts, strict=True))
        )

    @property
    def invalid(self):
        """How many answers count towards Discord's ban of the address."""
        return sum(self.count(status=status) for status in (401, 403, 429))

    def clear(self):
        self.log.clear()
        self.counters.clear()
