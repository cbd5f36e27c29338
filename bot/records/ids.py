"""The ids of the leaderboards' and the history's controls."""

from bot.records.store.boards import By
from bot.ui.control_ids import ControlId

BOARD = ControlId[By, int, int, int]("board")  # the span, season and page
BOARD_MENU = ControlId[int, int]("board-menu")  # the span and season to keep
PERIOD_MENU = ControlId[By]("period-menu")
HISTORY = ControlId[int]("history")  # the page
OPEN_ROUND = ControlId[()]("open-round")
ROUND = ControlId[int, int]("round")  # the round and the page
WHY_ROUND = ControlId[int]("why-round")
