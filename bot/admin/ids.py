"""The ids of the admins' controls."""

from bot.ui.control_ids import ControlId

LEDGER = ControlId[int, int]("ledger")  # the member and the page
LOG = ControlId[int]("log")  # the page
BAN = ControlId[int]("ban")  # the member
BANS = ControlId[int]("bans")  # the page

# The settings panel
SET_UP = ControlId[()]("set-up")
PAGE = ControlId[str]("settings")  # the page
ASK = ControlId[str]("ask-setting")  # the setting
TYPED = ControlId[str]("typed-setting")  # the setting, whose value is typed in a form or chosen in a menu
SWITCH = ControlId[str, int]("switch-setting")  # the setting, and 1 for on
TABLE_CHANNELS = ControlId[()]("table-channels")
DEFAULT_RULES = ControlId[()]("default-rules")
ASK_LIMITS = ControlId[()]("ask-limits")
LIMITS = ControlId[()]("limits")
SCOREBOARD = ControlId[()]("scoreboard-channel")
SCOREBOARD_OFF = ControlId[()]("scoreboard-off")
SCOREBOARD_FOR_ROLE = ControlId[int]("scoreboard-for-role")  # the role
SCOREBOARD_FOR_SEASONS = ControlId[str, int]("scoreboard-for-seasons")  # the length, and 1 to reset chips
PICK_CHAMPION_ROLE = ControlId[()]("pick-champion-role")
USE_CHAMPION_ROLE = ControlId[int]("use-champion-role")  # the role
ASK_SEASONS = ControlId[()]("ask-seasons")
SEASONS = ControlId[str, int, int](
    "seasons"
)  # the length, 1 to reset chips, and the reset that was confirmed
GAME_NIGHT = ControlId[()]("game-night")
ASK_GAME_NIGHT = ControlId[int]("ask-game-night")  # the tournament that it replaces, or 0, as in the next
TYPED_GAME_NIGHT = ControlId[int]("typed-game-night")
OPEN_FOR_GAME_NIGHT = ControlId[int, int, int, str](
    "open-for-game-night"
)  # and the channel, start and repeat
STOP_GAME_NIGHT = ControlId[int]("stop-game-night")  # the tournament
