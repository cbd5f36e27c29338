"""HEARTBEAT_URL and `upcard health`."""

import sqlite3
from contextlib import closing

import pytest

BEAT = "GET /push/*"


@pytest.fixture
async def room(closed_room, monkeypatch):
    closed_room.bot.env |= {
        "HEARTBEAT_URL": f"{closed_room.discord.url}/push/s3cret?up=1",
        "LOG_LEVEL": "DEBUG",
    }
    monkeypatch.setenv("DATABASE_PATH", str(closed_room.bot.database))
    await closed_room.bot.start()
    await closed_room.until(lambda: closed_room.traffic.count(BEAT) == 1)
    return closed_room


async def test_it_is_called_each_minute_with_no_data_and_is_never_logged(upcard, room):
    await room.skip(60)
    await room.until(lambda: room.traffic.count(BEAT) == 2)
    assert upcard("health").exit_code == 0
    await room.terminate()
    assert upcard("health").exit_code == 1
    assert [(call.body, call.bot_token) for call in room.traffic.log if "push" in call.path] == [
        ({}, False)
    ] * 2
    assert room.bot.log.count("Could not call HEARTBEAT_URL (status 404)") == 1
    assert "s3cret" not in room.bot.log


async def test_it_is_not_called_while_the_database_takes_no_writes(room):
    with closing(sqlite3.connect(room.bot.database, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        await room.skip(60)
        await room.logged("The database refused a transaction")
        # The refusal may be another job's, so the lock stays until the beat can no longer write.
        await room.terminate()
    assert room.traffic.count(BEAT) == 1


async def test_it_is_not_called_while_the_gateway_is_down(room):
    room.discord.gateway.down = True
    room.discord.gateway.reconnect()
    await room.until(lambda: room.discord.gateway.turned_away)
    await room.skip(60)
    await room.bot.terminate()
    assert room.traffic.count(BEAT) == 1
    room.bot.log_path.write_text("")  # discord.py logs a lost gateway as an error


async def test_an_outage_is_known_as_soon_as_the_gateway_is_back(room):
    room.discord.gateway.down = True
    room.discord.gateway.reconnect()
    await room.until(lambda: room.discord.gateway.turned_away)
    await room.skip(86400)
    room.discord.gateway.down = False
    with closing(sqlite3.connect(room.bot.database)) as db:
        await room.until(lambda: db.execute("SELECT 1 FROM outages").fetchall(), 50)
    assert room.traffic.count(BEAT) == 1
    await room.bot.terminate()
    room.bot.log_path.write_text("")  # discord.py logs a lost gateway as an error


async def test_the_time_since_the_last_beat_is_an_outage(room):
    await room.skip(86400)  # as if the host had slept
    await room.until(lambda: room.traffic.count(BEAT) == 2)
    with closing(sqlite3.connect(room.bot.database)) as db:
        assert [hours for (hours,) in db.execute("SELECT (ended - began) / 3600 FROM outages")] == [24]
