"""The ids of a tournament's controls."""

from bot.ui.control_ids import ControlId

JOIN = ControlId[int]("join")  # the tournament, as in the next three
WITHDRAW = ControlId[int]("withdraw")
START_NOW = ControlId[int]("start-now")
MY_PLACE = ControlId[int]("my-place")
CONFIRM_START = ControlId[int]("start-early")  # the tournament
HEAT_BET = ControlId[int, str]("heat-bet")  # the heat, and whole chips, "again" or "max"
HEAT_CHANGE_BET = ControlId[int]("heat-change-bet")  # the heat, as in the next two
HEAT_BET_FORM = ControlId[int]("heat-new-bet")
HEAT_LEAVE = ControlId[int]("heat-leave")

OF_PLAY = (HEAT_BET, HEAT_CHANGE_BET, HEAT_BET_FORM)
"""The controls with which a player does what a table is waiting for."""
OF_TABLE = (*OF_PLAY, MY_PLACE)
"""All the controls that a heat adds to a table."""
