"""Keeps calls on the bot's own token within Discord's global rate limit."""

import asyncio
from collections.abc import Callable


class RequestPacer:
    """Spreads calls on the bot's token out, below Discord's 50 a second."""

    _GAP = 1 / 35
    _BURST = 10 * _GAP
    _CLICKS_FIRST_SECONDS = 0.25

    def __init__(self) -> None:
        self._free_at = 0.0
        self._clicks_first_until = 0.0
        self._line_ends = 0.0

    def reserve(self, now: float) -> float:
        """Takes the next turn, and returns the seconds until it comes."""
        self._free_at = max(self._free_at, now) + self._GAP
        return max(self._free_at - now - self._BURST, 0)

    @property
    def spare_at(self) -> float:
        """The moment from which a turn can be taken without making the next few calls wait."""
        return max(self._free_at - self._BURST / 2, self._clicks_first_until)

    def give_way(self, now: float) -> None:
        """Leaves no turn to spare for a moment, because clicks are having to wait."""
        self._clicks_first_until = now + self._CLICKS_FIRST_SECONDS

    async def take_spare_turn(self, now: Callable[[], float]) -> None:
        """Waits in line for a turn that nothing more urgent needs, and takes it."""
        while self.spare_at - now() > self._GAP / 10:
            self._line_ends = max(self._line_ends + self._GAP, self.spare_at)
            await asyncio.sleep(self._line_ends - now())
        self.reserve(now())
