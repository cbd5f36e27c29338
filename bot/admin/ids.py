"""The ids of the admins' controls."""

from bot.ui.control_ids import ControlId

LEDGER = ControlId[int, int]("ledger")  # the member and the page
LOG = ControlId[int]("log")  # the page
BAN = ControlId[int]("ban")  # the member
BANS = ControlId[int]("bans")  # the page
