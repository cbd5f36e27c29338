"""Upcard, a Discord blackjack bot."""
