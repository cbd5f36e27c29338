"""The ids of the shop's controls."""

from bot.ui.control_ids import ControlId

SHOP = ControlId[()]("shop")
BUY_TITLE = ControlId[str]("buy-title")
BUY_ROLE = ControlId[int, int, int, int]("buy-role")  # the quote, and the role, price and days that it showed
SELL_ROLE = ControlId[int, int, int]("sell-role")  # the role, price and days
