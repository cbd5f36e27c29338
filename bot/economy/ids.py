"""The ids of the free chips' and the break's controls."""

from bot.ui.control_ids import ControlId

DAILY = ControlId[()]("daily")
TOP_UP = ControlId[()]("top-up")
BREAK = ControlId[int, int]("break")  # the break's length in seconds, and when it was asked for
