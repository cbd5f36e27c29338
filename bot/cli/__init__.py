"""The `upcard` command."""

from bot import __version__
from bot.store.db.files import FORMAT

VERSION = f"{__version__}, database format {FORMAT}"
