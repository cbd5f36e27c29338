"""The ids of a duel's controls. The first argument of each is the duel."""

from bot.blackjack.round import Move
from bot.ui.control_ids import ControlId

ACCEPT = ControlId[int]("duel-accept")
DECLINE = ControlId[int]("duel-decline")
WITHDRAW = ControlId[int]("duel-withdraw")
PLAY = ControlId[int]("duel-play")
RULES = ControlId[int]("duel-rules")
REMATCH = ControlId[int]("duel-rematch")
COMPARE = ControlId[int]("duel-compare")

BET = ControlId[int, int, str]("duel-bet")  # the hands that are over, and whole chips, "again" or "max"
CHANGE_BET = ControlId[int, int]("duel-change-bet")  # the hands that are over, as in the next
BET_FORM = ControlId[int, int]("duel-new-bet")
MOVE = ControlId[int, int, int, Move]("duel-move")  # the hands that are over, and the steps of this one
DOUBLE_FOR_LESS = ControlId[int, int, int]("duel-less")  # the same, as in the next
DOUBLE_FORM = ControlId[int, int, int]("duel-double-for")

# These two name no duel.
MINE = ControlId[()]("duels")
INVITATIONS = ControlId[int]("duel-invitations")  # 1 to turn them on
