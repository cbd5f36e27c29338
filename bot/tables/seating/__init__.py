"""Who sits at a table: betting, leaving, and waiting for a seat."""

from bot.deprecation import keep_released_names

keep_released_names(__name__)
