import sqlite3
from contextlib import closing

import pytest

from bot.store import files
from bot.store.books import open_books
from tests.tables.rig import GUILD, NOW, rig

__all__ = ["books", "rig"]


@pytest.fixture
def books():
    """One server's books, for work that needs no file, table or transaction."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript("".join(files.migrations()))
        yield open_books(db, GUILD, NOW)
