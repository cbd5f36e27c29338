"""The ids of the `/privacy` controls."""

from bot.ui.control_ids import ControlId

ERASE = ControlId[str]("erase")  # "here" or "everywhere"
