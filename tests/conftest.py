import pytest
from hypothesis import settings

from tests.support.rig import rig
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
