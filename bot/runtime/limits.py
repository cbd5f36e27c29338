"""Guards against repeated events and floods."""

from collections import OrderedDict, deque
from collections.abc import Hashable

FLOOD_COUNT = 20
FLOOD_SECONDS = 5
REMEMBERED = 2000


class DuplicateFilter:
    """Remembers recent interactions, since Discord may deliver one twice.

    The store already stops a duplicate from moving chips. This filter only avoids answering it again.
    """

    def __init__(self) -> None:
        self._ids: OrderedDict[int, None] = OrderedDict()

    def is_duplicate(self, interaction: int) -> bool:
        if interaction in self._ids:
            return True
        self._ids[interaction] = None
        if len(self._ids) > REMEMBERED:
            self._ids.popitem(last=False)
        return False


class RateLimiter:
    """Allows each key so many uses in so many seconds."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count = count
        self._seconds = seconds
        self._uses: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def is_limited(self, key: Hashable, now: float) -> bool:
        uses = self._uses.get(key, ())
        return len(uses) == self._count and next(iter(uses)) > now - self._seconds

    def try_acquire(self, key: Hashable, now: float) -> bool:
        since = now - self._seconds
        while self._uses and next(iter(self._uses.values()))[-1] <= since:
            self._uses.popitem(last=False)
        if self.is_limited(key, now):
            return False
        self._uses.setdefault(key, deque(maxlen=self._count)).append(now)
        self._uses.move_to_end(key)
        return True
