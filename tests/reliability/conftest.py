import shutil

import pytest

from tests.support.loopback.driver import Loopback
from tests.support.loopback.limits import Limits
from tests.support.process.room import PATIENCE, Room
from tests.support.process.sight import stock_emojis


@pytest.fixture
def folder(tmp_path, solved_database):
    shutil.copy(solved_database, tmp_path / "upcard.db")
    return tmp_path


@pytest.fixture
def shards():
    return 1


@pytest.fixture
def hook():
    return "steered"


@pytest.fixture
async def closed_room(folder, shards, hook):
    """Its bot has not been started."""
    # A loaded machine may miss the 3 s, which is no fault of the bot's.
    async with Loopback(shards=shards, limits=Limits(acknowledge_seconds=PATIENCE)) as discord:
        stock_emojis(discord)
        room = Room(discord, folder, hook)
        try:
            yield room
            await room.inspect()
        finally:
            await room.bot.kill()


@pytest.fixture
async def room(closed_room):
    await closed_room.bot.start()
    return closed_room
