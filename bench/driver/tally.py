"""What became of some clicks."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
    accepted: Counter = field(default_factory=Counter)
    """Bets and moves that were made and shown, by button. Nothing else counts as a click."""
    refused: Counter = field(default_factory=Counter)
    late: int = 0
    deferred: int = 0
    held: int = 0
    """Not sent, because the table's last click was still open."""
    latencies: list = field(default_factory=list)
    """Until the acknowledgement. A late click counts with the time at which it expired."""
    lag: float = 0
    """The furthest that the driver fell behind its schedule."""

    @property
    def clicks(self):
        return self.accepted.total()

    @property
    def failed(self):
        return self.late + self.refused.total()

    def ms(self, percentile):
        ordered = sorted(self.latencies)
        return 1000 * ordered[min(len(ordered) * percentile // 100, len(ordered) - 1)]
