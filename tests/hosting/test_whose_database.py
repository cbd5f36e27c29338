"""A database belongs to one bot, and only that bot's writer changes it."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from bot.store.db import files
from bot.store.db.database import Database
from tests.hosting.test_doctor import doctor, failures
from tests.reliability.test_running import last_words
from tests.store.test_files import dump, make
from tests.support.loopback.process import ROOT
from tests.support.rig import ANN

A_SERVER = """INSERT INTO accounts VALUES ({0}, {0}, 'house', 0);
              INSERT INTO servers (guild, house) VALUES ({0}, {0});"""


def owner(room):
    return room.read(lambda truth: truth.db.execute("SELECT max(id) FROM application").fetchone()[0])


async def test_another_applications_bot_is_refused_until_the_database_is_moved_on_purpose(room):
    await room.deal()
    await room.terminate()
    world, before = room.discord.world, dump(room.bot.database)
    first, world.app_id = world.app_id, world.app_id + 1
    message = await last_words(room.bot)
    assert all(words in message for words in (str(first), f"DATABASE_APPLICATION_ID={world.app_id}"))
    assert (dump(room.bot.database), room.discord.gateway.identifies) == (before, 1)
    assert list(failures((await doctor(room))[1])) == ["Database's bot"]

    (room.bot.folder / ".env").write_text(f"DATABASE_APPLICATION_ID={world.app_id}")
    await room.bot.start()
    await room.press("stand", await room.caught_up())
    assert ("Lost 50" in (await room.caught_up()).text, owner(room)) == (True, world.app_id)
    await room.terminate()
    world.app_id += 1
    assert "belongs to the Discord application" in await last_words(room.bot)


@pytest.mark.parametrize(
    ("shared", "others", "taken"), [(0, 0, True), (2, 1, True), (1, 1, False), (0, 1, False)]
)
async def test_an_older_database_is_taken_only_by_a_bot_that_is_in_most_of_its_servers(
    closed_room, shared, others, taken
):
    room = closed_room
    guilds = [*(room.discord.create_guild().id for _ in range(shared)), *range(1, others + 1)]
    make(room.bot.database, "".join(map(A_SERVER.format, guilds)))
    if taken:
        await room.bot.start()
        assert await room.until(lambda: owner(room)) == room.discord.world.app_id
    else:
        assert f"is in only {shared} of its {shared + others} servers" in await last_words(room.bot)
        removed = room.read(
            lambda truth: truth.db.execute("SELECT count(removed_at) FROM servers").fetchone()
        )
        assert (owner(room), removed) == (None, (0,))


@pytest.mark.parametrize("starts", ["app.py", "upcard"])
@pytest.mark.parametrize("own_is_made", [False, True])
def test_one_way_of_starting_does_not_pass_over_the_others_database(tmp_path, starts, own_is_made):
    shutil.copy(ROOT / "app.py", tmp_path)
    paths = {"app.py": tmp_path / "database/upcard.db", "upcard": tmp_path / "data/upcard/upcard.db"}
    own, (other,) = paths.pop(starts), paths.values()
    for path in (other, own)[: 1 + own_is_made]:
        files.claim(path).release()
    make(other, A_SERVER.format(1))
    program = ["app.py"] if starts == "app.py" else ["-c", "from bot.cli.main import app; app()", "run"]

    def words(**env):
        env |= {"PYTHONPATH": str(ROOT), "XDG_DATA_HOME": str(tmp_path / "data")}
        run = [sys.executable, *program]
        return subprocess.run(run, cwd=tmp_path, env=env, input="", capture_output=True, text=True).stderr

    assert f"there is already one at {other}" in words()
    assert own.exists() == own_is_made
    assert "DISCORD_TOKEN is not set" in words(DATABASE_PATH=str(own))


def test_a_file_that_the_bot_cannot_write_is_named_by_the_doctor_and_at_the_start(tmp_path):
    files.claim(path := tmp_path / "upcard.db").release()
    Path(f"{path}.lock").touch()
    Path(f"{path}.lock").chmod(0o400)
    as_anyone = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    for code in ("app(['doctor', '--offline'])", f"files.claim(Path('{path}'))"):
        ran = subprocess.run(
            [*as_anyone, sys.executable, "-c", f"from bot.cli.main import *; {code}"],
            cwd=tmp_path,
            env={"PYTHONPATH": str(ROOT), "DATABASE_PATH": str(path)},
            capture_output=True,
            text=True,
        )
        assert (ran.returncode, f"cannot write {path}.lock." in ran.stdout + ran.stderr) == (1, True)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_a_restore_as_root_leaves_every_file_to_the_bots_user(upcard, tmp_path, monkeypatch):
    files.claim(tmp_path / "copy.db").release()
    (home := tmp_path / "home").mkdir()
    os.chown(home, 1234, 1234)
    monkeypatch.setenv("DATABASE_PATH", str(home / "upcard.db"))
    assert [upcard("restore", "copy.db").exit_code for _ in range(2)] == [0, 0]
    assert {file.stat().st_uid for file in home.iterdir()} == {1234}


@pytest.fixture
def opened(monkeypatch):
    """The address of each connection that is opened."""
    addresses, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda at, **how: addresses.append(str(at)) or connect(at, **how))
    return addresses


async def test_the_bot_has_one_connection_that_can_write(rig, opened, monkeypatch):
    monkeypatch.setattr(files, "claim", files.lock)
    database = Database(rig.path)
    await database.open()
    assert await database.scrub()
    await database.close()
    assert ["mode=ro" in address for address in opened] == [False, True]


@pytest.mark.parametrize(
    "command",
    [
        *("audit", "backup copy.db", "doctor --offline", "health", "servers", "restore other.db"),
        *(f"privacy export {ANN.user}", f"privacy delete {ANN.user}"),
    ],
)
async def test_no_command_opens_a_running_bots_database_for_writing(
    room, upcard, monkeypatch, command, opened
):
    await room.deal(member=room.discord.create_member(room.guild, id=ANN.user))
    files.backup(room.bot.database, Path("other.db"))
    monkeypatch.setenv("DATABASE_PATH", str(room.bot.database))
    opened.clear()
    result = await asyncio.to_thread(upcard, *command.split())
    assert result.exit_code == command.startswith(("restore", "privacy delete"))
    assert [at for at in opened if "upcard.db" in at and "mode=ro" not in at] == []
