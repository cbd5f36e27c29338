"""The fixtures of the tests that play through simcord."""

import logging
import shutil

import pytest

from bot.cli.demo.simcord_internals import VirtualTimeEnv
from bot.hosting.store.audit import audit
from bot.store.db import files
from tests.support.simcord import wire
from tests.support.simcord.club import Club


@pytest.fixture
async def club(solved_database, tmp_path, monkeypatch, caplog):
    """Fails the test on an unanswered interaction, a logged error or books that do not balance."""
    club = Club(shutil.copy(solved_database, tmp_path / "upcard.db"))
    wire.patch(monkeypatch, lambda user: {"guild_locale": club.guild_locale} | club.extras.get(user, {}))
    club.env = VirtualTimeEnv(club.new_bot(), shard_count=1, settle_timeout=60)
    try:
        await club.env.start()
        club.guild = club.env.create_guild()
        club.channel = club.guild.create_text_channel("casino")
        yield club
    finally:
        await club.env.shutdown()
        await club.bot.close()
    club.env.raise_errors()
    assert not wire.unanswered(club.env)
    logged = [record for when in ("setup", "call") for record in caplog.get_records(when)]
    assert not [record for record in logged if record.levelno >= logging.ERROR]
    with files.reading(club.path) as db:
        assert not audit(db).mismatches


@pytest.fixture
def ana(club):
    return club.member("ana")


@pytest.fixture
def bo(club):
    return club.member("bo")


@pytest.fixture
def boss(club):
    return club.member("boss", admin=True)
