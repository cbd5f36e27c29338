"""Upcard, a Discord blackjack bot."""

__version__ = "0.2.0"
