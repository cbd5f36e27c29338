"""Upcard, a Discord blackjack bot."""

from bot.deprecation import keep_released_modules

__version__ = "0.2.0"

keep_released_modules()
