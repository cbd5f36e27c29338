import sqlite3
from contextlib import closing

import pytest
from hypothesis import settings

from bot.store.books import open_books
from bot.store.db import files
from bot.text.language import ENGLISH, typed_in
from tests.support.rig import GUILD, NOW, rig
from tests.support.simcord.fixtures import ana, bo, boss, club
from tests.support.solved_database import make_database

__all__ = ["ana", "bo", "boss", "club", "rig"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(
            ("tests/bench", "tests/cli/test_demo", "tests/hosting", "tests/reliability")
        ):
            item.add_marker(pytest.mark.process)


@pytest.fixture(scope="session")
def solved_database(tmp_path_factory):
    path = tmp_path_factory.mktemp("solved") / "upcard.db"
    make_database(path)
    return path


@pytest.fixture
def books():
    """One server's books, for work that needs no file, table or transaction."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.executescript("".join(files.migrations()))
        yield open_books(db, GUILD, NOW)


@pytest.fixture
def typing_in():
    """Sets the language of the member whose text is being read."""
    yield typed_in.set
    typed_in.set(ENGLISH)
