"""Slash commands and buttons, one cog per topic."""
