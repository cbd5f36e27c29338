"""The ids of the scoreboard's and the seasons' controls."""

from bot.ui.control_ids import ControlId

MY_RANK = ControlId[()]("my-rank")
CHAMPIONS = ControlId[int]("champions")  # the page
CHAMPION_ROLE = ControlId[int]("champion-role")  # the role, or 0 for none
CONFIRM_RESETS = ControlId[str, int]("season-resets")  # the length, and the moment of the first reset
CONFIRM_SEASON_END = ControlId[int, int, int]("season-end")  # the season, starting chips and latest ban
# These two ids are found only on messages that are already posted.
END_SEASON_AT = ControlId[int, int]("end-season-at")  # the season, and the starting chips that were shown
END_SEASON = ControlId[int]("end-season")  # the season
