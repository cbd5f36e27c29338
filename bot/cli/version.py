"""Describes Upcard's version and its database format."""

from bot import __version__
from bot.store.db.files import FORMAT


def version_words() -> str:
    return f"{__version__}, database format {FORMAT}"
