"""The ids of a table's controls."""

from bot.blackjack.round import Move
from bot.ui.control_ids import ControlId

# The table
BET = ControlId[()]("bet")
HALF_BET = ControlId[()]("half-bet")
TWICE_BET = ControlId[()]("twice-bet")
CHANGE_BET = ControlId[()]("change-bet")
BET_FORM = ControlId[()]("new-bet")
OFFER = ControlId[int, str]("offer")  # the bet, and the rule set or ""
PLAY = ControlId[()]("play")
LEAVE = ControlId[()]("leave")
MOVE = ControlId[int, Move]("move")  # the round
DOUBLE_FOR_LESS = ControlId[int]("less")  # the round
DOUBLE_FORM = ControlId[int, int]("double-for")  # the round and the hand
MY_HAND = ControlId[()]("hand")
HINT = ControlId[()]("hint")
WHY = ControlId[()]("why")
RULES = ControlId[()]("rules")

OF_PLAY = (BET, HALF_BET, TWICE_BET, CHANGE_BET, BET_FORM, MOVE, DOUBLE_FOR_LESS, DOUBLE_FORM, MY_HAND)
"""The controls with which a player does what a table is waiting for."""
OF_TABLE = (*OF_PLAY, LEAVE, HINT, WHY, RULES)
"""All the controls that an ordinary table can show."""
