"""The ids of the chart's, practice's and the challenge's controls."""

from bot.blackjack.round import Move
from bot.strategy.drill import Focus
from bot.ui.control_ids import ControlId

PRACTICE = ControlId[Focus, str]("practice")  # the rule set
PRACTICE_FOCUS = ControlId[str]("practice-focus")  # the rule set
ANSWER = ControlId[Move, str, str, int, int, str]("a")  # the cards, marks, focus, question and rule set
CHART_TEXT = ControlId[str]("chart-text")  # the rule set
CHALLENGE = ControlId[()]("challenge")
CHALLENGE_ANSWER = ControlId[int, int, Move]("challenge-answer")  # the day's ordinal, and the hand
CHALLENGE_SHARE = ControlId[int]("challenge-share")  # the day's ordinal
# This id is found only on messages that are already posted.
DRILL = ControlId[Move, str, int, int, str]("drill")  # the cards, right answers, hands and rule set
