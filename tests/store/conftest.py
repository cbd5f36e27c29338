import sqlite3
from contextlib import closing

import pytest

from bot.store.books import open_books
from bot.store.db import files
from tests.support.rig import GUILD, NOW


@pytest.fixture
def books():
    """One server's books, for work that needs no file, table or transaction."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript("".join(files.migrations()))
        yield open_books(db, GUILD, NOW)
