"""The ids of the `/stats` controls."""

from bot.ui.control_ids import ControlId

STATS = ControlId[str, int]("stats")  # the page and the member
STATS_SHARE = ControlId[()]("stats-share")
