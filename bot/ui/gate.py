"""Limits on what comes in and goes out."""

from collections import OrderedDict, deque
from collections.abc import Hashable

FLOOD_COUNT = 20
FLOOD_SECONDS = 5
REMEMBERED = 10_000


class Seen:
    """Discord may deliver an event twice. The store guards the chips; this spares a second answer."""

    def __init__(self) -> None:
        self._ids: OrderedDict[int, None] = OrderedDict()

    def before(self, interaction: int) -> bool:
        if interaction in self._ids:
            return True
        self._ids[interaction] = None
        if len(self._ids) > REMEMBERED:
            self._ids.popitem(last=False)
        return False


class Allowance:
    """So many uses in so many seconds, for each key."""

    def __init__(self, count: int, seconds: float) -> None:
        self._count = count
        self._seconds = seconds
        self._uses: OrderedDict[Hashable, deque[float]] = OrderedDict()

    def take(self, key: Hashable, now: float) -> bool:
        since = now - self._seconds
        while self._uses and next(iter(self._uses.values()))[-1] <= since:
            self._uses.popitem(last=False)
        uses = self._uses.setdefault(key, deque(maxlen=self._count))
        if len(uses) == self._count and uses[0] > since:
            return False
        uses.append(now)
        self._uses.move_to_end(key)
        return True


class Pace:
    """Spreads calls on the bot's token out, below Discord's 50 a second."""

    _GAP = 1 / 35
    _BURST = 10 * _GAP

    def __init__(self) -> None:
        self._free_at = 0.0

    def book(self, now: float) -> float:
        """Seconds until the booked call may be made."""
        self._free_at = max(self._free_at, now) + self._GAP
        return max(self._free_at - now - self._BURST, 0)
