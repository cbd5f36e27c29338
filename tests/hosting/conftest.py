from tests.cli.conftest import upcard  # noqa: F401
from tests.reliability.conftest import closed_room, folder, hook, room, shards  # noqa: F401
