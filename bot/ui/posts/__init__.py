"""The messages that the bot posts by itself, and the one sender that sees that they arrive."""
