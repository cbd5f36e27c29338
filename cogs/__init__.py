"""Slash commands and buttons, one cog per topic."""

from bot.deprecation import keep_released_modules

keep_released_modules()
