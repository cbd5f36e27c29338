"""The time as Discord has it, kept on the monotonic clock so that no change to the host's clock moves it."""

import logging
import math
import time

import discord

log = logging.getLogger(__name__)

FAR_OUT_SECONDS = 60
_MAX_DELIVERY_SECONDS = 3


class DiscordTime:
    """Discord's time, learnt from its responses and from interactions' ids. Until then it is the host's."""

    def __init__(self) -> None:
        self._offset: float | None = None
        """The seconds to add to the monotonic clock to get Discord's time."""
        self._warned = False

    def now(self) -> float:
        return _host_time() if self._offset is None else time.monotonic() + self._offset

    def note_interaction(self, made: float) -> None:
        """Corrects the time from the moment at which Discord made an interaction.

        That moment has certainly come, but the interaction may have been delayed for any time since.
        """
        self._keep_between(made, made + _MAX_DELIVERY_SECONDS if self._offset is None else math.inf)

    def note_response(self, date: float, took: float) -> None:
        """Corrects the time from a response's `Date` header.

        The header is rounded down to the second, and was written at some point while the request ran.
        """
        self._keep_between(date, date + 1 + took)

    def _keep_between(self, earliest: float, latest: float) -> None:
        now = self.now()
        if self._offset is None or not earliest <= now <= latest:
            now = min(max(now, earliest), latest)
            self._offset = now - time.monotonic()
        if not self._warned and abs(error := _host_time() - now) > FAR_OUT_SECONDS:
            self._warned = True
            log.warning(
                "This host's clock is %d s %s Discord's. Play follows Discord's; this log does not",
                abs(error),
                "ahead of" if error > 0 else "behind",
            )


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()


def made_at(id_: int) -> float:
    """When Discord made the thing that has this id."""
    return ((id_ >> 22) + discord.utils.DISCORD_EPOCH) / 1000
