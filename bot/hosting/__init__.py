"""Keeping the bot's data safe on its host: backups, restores, the audit and the heartbeat."""
