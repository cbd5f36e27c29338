"""The `custom_id` of every button, menu and form. Each is spelled only here, for building and for routing.

The ids sit on messages that are already posted, so none may be dropped or given other arguments. A comment
beside an id says what its arguments are.
"""

from typing import Generic, TypeVarTuple

from bot.blackjack.round import Move
from bot.records.store.boards import By
from bot.strategy.drill import Focus

_Arguments = TypeVarTuple("_Arguments")


class ControlId(Generic[*_Arguments]):
    """One kind of control. Call it with its arguments to get a `custom_id`, such as `move:12:hit`."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: *_Arguments) -> str:
        return ":".join((self.name, *map(str, arguments)))


# The table
BET = ControlId[()]("bet")
HALF_BET = ControlId[()]("half-bet")
TWICE_BET = ControlId[()]("twice-bet")
CHANGE_BET = ControlId[()]("change-bet")
BET_FORM = ControlId[()]("new-bet")
OFFER = ControlId[int, str]("offer")  # the bet, and the rule set or ""
LEAVE = ControlId[()]("leave")
MOVE = ControlId[int, Move]("move")  # the round
DOUBLE_FOR_LESS = ControlId[int]("less")  # the round
DOUBLE_FORM = ControlId[int, int]("double-for")  # the round and the hand
MY_HAND = ControlId[()]("hand")
HINT = ControlId[()]("hint")
WHY = ControlId[()]("why")
RULES = ControlId[()]("rules")

# Tournaments
JOIN = ControlId[int]("join")  # the tournament, as in the next three
WITHDRAW = ControlId[int]("withdraw")
START_NOW = ControlId[int]("start-now")
MY_PLACE = ControlId[int]("my-place")
HEAT_BET = ControlId[int, str]("heat-bet")  # the heat, and whole chips, "again" or "max"
HEAT_CHANGE_BET = ControlId[int]("heat-change-bet")  # the heat, as in the next two
HEAT_BET_FORM = ControlId[int]("heat-new-bet")
HEAT_LEAVE = ControlId[int]("heat-leave")

OF_PLAY = {
    *(
        each.name
        for each in (BET, HALF_BET, TWICE_BET, CHANGE_BET, BET_FORM, MOVE, DOUBLE_FOR_LESS, DOUBLE_FORM)
    ),
    *(each.name for each in (MY_HAND, HEAT_BET, HEAT_CHANGE_BET, HEAT_BET_FORM)),
}
"""The names of the controls with which a player does what a table is waiting for."""
OF_TABLE = OF_PLAY | {LEAVE.name, HINT.name, WHY.name, RULES.name, MY_PLACE.name}
"""The names of all the controls that a table can show."""

# Chips
DAILY = ControlId[()]("daily")
TOP_UP = ControlId[()]("top-up")

# The shop
SHOP = ControlId[()]("shop")
BUY_TITLE = ControlId[str]("buy-title")
BUY_ROLE = ControlId[int, int, int, int]("buy-role")  # the quote, and the role, price and days that it showed
SELL_ROLE = ControlId[int, int, int]("sell-role")  # the role, price and days

# Learning
TOPIC = ControlId[str]("topic")  # the rule set
QUESTION = ControlId[str, str]("question")  # the question's id, and the rule set
SHARE_ANSWER = ControlId[str, str]("share-answer")  # the question's id, and the rule set
READ_MORE = ControlId[str, str]("read-more")  # the topic and the rule set
WHY_ROUND = ControlId[int]("why-round")
PRACTICE = ControlId[Focus, str]("practice")  # the rule set
PRACTICE_FOCUS = ControlId[str]("practice-focus")  # the rule set
ANSWER = ControlId[Move, str, str, int, int, str]("a")  # the cards, marks, focus, question and rule set
CHALLENGE = ControlId[()]("challenge")
CHALLENGE_ANSWER = ControlId[int, int, Move]("challenge-answer")  # the day's ordinal, and the hand
CHALLENGE_SHARE = ControlId[int]("challenge-share")  # the day's ordinal
# This id is found only on messages that are already posted.
DRILL = ControlId[Move, str, int, int, str]("drill")  # the cards, right answers, hands and rule set

# Records
BOARD = ControlId[By, int, int, int]("board")  # the span, season and page
BOARD_MENU = ControlId[int, int]("board-menu")  # the span and season to keep
PERIOD_MENU = ControlId[By]("period-menu")
MY_RANK = ControlId[()]("my-rank")
PLAY = ControlId[()]("play")
STATS = ControlId[str, int]("stats")  # the page and the member
STATS_SHARE = ControlId[()]("stats-share")
HISTORY = ControlId[int]("history")  # the page
OPEN_ROUND = ControlId[()]("open-round")
ROUND = ControlId[int, int]("round")  # the round and the page

# Breaks and privacy
BREAK = ControlId[int, int]("break")  # the break's length in seconds, and when it was asked for
ERASE = ControlId[str]("erase")  # "here" or "everywhere"
CANCEL = ControlId[()]("cancel")

# Admins
LEDGER = ControlId[int, int]("ledger")  # the member and the page
LOG = ControlId[int]("log")  # the page
IMPORT = ControlId[int, str]("import")  # the preview and the mode
IMPORT_CANCEL = ControlId[int]("import-cancel")  # the preview
IMPORT_COLUMN = ControlId[int]("import-column")  # the preview
IMPORT_MARK = ControlId[int, str]("import-mark")  # the preview and the decimal mark
BANS = ControlId[int]("bans")  # the page
CHAMPION_ROLE = ControlId[int]("champion-role")  # the role, or 0 for none
CONFIRM_RESETS = ControlId[str, int]("season-resets")  # the length, and the moment of the first reset
CONFIRM_SEASON_END = ControlId[int, int, int]("season-end")  # the season, starting chips and latest ban
# These two ids are found only on messages that are already posted.
END_SEASON_AT = ControlId[int, int]("end-season-at")  # the season, and the starting chips that were shown
END_SEASON = ControlId[int]("end-season")  # the season
