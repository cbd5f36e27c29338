"""Keeps calls on the bot's own token within Discord's global rate limit."""

from bot.deprecation import Renamed


class RequestPacer:
    """Spreads calls on the bot's token out, below Discord's 50 a second."""

    _GAP = 1 / 35
    _BURST = 10 * _GAP

    def __init__(self) -> None:
        self._free_at = 0.0

    def reserve(self, now: float) -> float:
        """Takes the next turn, and returns the seconds until it comes."""
        self._free_at = max(self._free_at, now) + self._GAP
        return max(self._free_at - now - self._BURST, 0)

    @property
    def spare_at(self) -> float:
        """The moment from which a turn can be taken without making the next few calls wait."""
        return self._free_at - self._BURST / 2

    book = Renamed("reserve")
