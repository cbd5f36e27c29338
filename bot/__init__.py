"""Upcard, a Discord blackjack bot."""

from bot.deprecation import keep_released_modules

keep_released_modules()
