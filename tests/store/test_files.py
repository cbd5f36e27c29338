"""Migrations, backups, and files that must be refused."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.admin.store import moderation
from bot.store.db import files
from bot.store.db.files import UnusableDatabase
from tests.support.rig import BOB, ORDER, Rig, chips

STEPS = files.migrations()
_OLD_DATA = """
    INSERT INTO accounts (id, guild, kind) VALUES (1, 1, 'house'), (2, 1, 'player');
    INSERT INTO servers (guild, house) VALUES (1, 1);
    INSERT INTO players (account, guild, user, name) VALUES (2, 1, 498765432109876543, 'Bob');
    INSERT INTO ledger VALUES (1, 0, 'welcome', 1, 2, 55500, 2, NULL);"""


def make(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], sorted(db.iterdump())


@pytest.fixture
def path(tmp_path):
    return tmp_path / "upcard.db"


@pytest.mark.parametrize("version", range(1, len(STEPS)))
async def test_each_earlier_format_is_copied_and_then_upgraded(path, version):
    make(path, "".join(STEPS[:version]) + _OLD_DATA)
    before, rig = dump(path), Rig(path)
    await rig.start()
    await rig.bet(BOB)
    await rig.move(member=BOB)
    assert await rig.balance(BOB) == 655
    await rig.restart()
    await rig.casino.close()
    assert rig.mismatches() == []
    assert dump(path)[0] == len(STEPS)
    assert [dump(copy) for copy in path.parent.glob("*.bak")] == [before]


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("version", range(1, len(STEPS) + 1))
def test_a_failed_migration_leaves_the_file_as_it_was(path, monkeypatch, version, journal):
    make(path, f"PRAGMA journal_mode = {journal};" + "".join(STEPS[:version]) + _OLD_DATA)
    before = path.read_bytes()
    monkeypatch.setattr(files, "migrations", lambda: [*STEPS, "DELETE FROM players; SELECT * FROM nowhere;"])
    with pytest.raises(UnusableDatabase, match=r"nowhere\. It has not been changed"):
        files.claim(path)
    assert path.read_bytes() == before
    assert list(path.parent.glob("*.bak")) == []


async def test_a_backup_taken_during_writes_restores_whole(rig, tmp_path):
    await rig.bet()
    deal, copy, granted = rig.state().deal, tmp_path / "copy.db", 0
    await rig.write(moderation.grant, ORDER, BOB, chips(1))
    copying = asyncio.create_task(asyncio.to_thread(files.backup, rig.path, copy))
    while not copying.done():
        await rig.write(moderation.grant, ORDER, BOB, chips(1))
        granted += 1
    await copying

    restored = Rig(copy)
    await restored.start()
    assert restored.mismatches() == []
    assert 1001 <= await restored.balance(BOB) <= 1001 + granted
    assert restored.state().live == deal
    await restored.move()
    assert await restored.balance() == 1100
    await restored.casino.close()


async def test_a_backup_overwrites_nothing_and_explains_a_bad_place(rig, tmp_path):
    taken = tmp_path / "taken"
    taken.write_text("mine")
    with pytest.raises(UnusableDatabase, match="already exists"):
        files.backup(rig.path, taken)
    with pytest.raises(UnusableDatabase, match="Could not copy"):
        files.backup(rig.path, taken / "copy.db")
    assert taken.read_text() == "mine"


UNUSABLE = {
    "newer release": lambda path: make(path, "".join(STEPS) + f"PRAGMA user_version = {len(STEPS) + 1};"),
    "not a database": lambda path: path.write_text("A shopping list.\n" * 50),
    "another program's": lambda path: make(path, "PRAGMA journal_mode = WAL; CREATE TABLE notes (text);"),
}


@pytest.mark.parametrize(("words", "prepare"), UNUSABLE.items(), ids=UNUSABLE)
def test_an_unusable_file_is_refused_untouched(path, words, prepare):
    prepare(path)
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=words):
        files.claim(path)
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_refused(path):
    path.write_text("a file, not a folder")
    with pytest.raises(UnusableDatabase, match="must be writable"):
        files.claim(path / "data" / "upcard.db")
    assert path.read_text() == "a file, not a folder"


@pytest.mark.process
def test_a_second_process_is_refused_until_the_first_lets_go(path):
    def claim_elsewhere():
        code = "import sys, pathlib, bot.store.db.files as f; f.claim(pathlib.Path(sys.argv[1]))"
        return subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, check=False)

    lock = files.claim(path)
    before = path.read_bytes()
    assert "Another Upcard process" in claim_elsewhere().stderr
    assert path.read_bytes() == before
    lock.release()
    assert claim_elsewhere().returncode == 0


_KILLED_IN_A_WRITE = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.executescript("PRAGMA cache_size = 1; BEGIN; CREATE TABLE half AS SELECT zeroblob(999999)")
os._exit(0)
"""


@pytest.mark.parametrize("script", ["", "".join(STEPS) + _OLD_DATA], ids=["first start", "after a restore"])
@pytest.mark.process
def test_a_start_recovers_from_a_kill_that_left_a_journal(path, script):
    make(path, script)
    subprocess.run([sys.executable, "-c", _KILLED_IN_A_WRITE, path], check=True)
    with pytest.raises(UnusableDatabase, match="Start the bot to recover it"), files.reading(path):
        pass
    files.claim(path).release()
    with files.reading(path) as db:
        assert db.execute("SELECT count(*) FROM players").fetchone() == (1 if script else 0,)


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_database_is_logged_and_an_old_one_is_not(path, caplog, exists):
    if exists:
        path.touch()
    for _ in range(2):
        files.claim(path).release()
    assert [(r.levelname, "Made a new, empty database" in r.message) for r in caplog.records] == [
        ("WARNING", True)
    ]


@pytest.mark.process
def test_a_start_on_a_full_disk_mentions_space(path):
    code = "import pathlib, resource, sys, bot.store.db.files as f"
    code += "; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)); f.claim(pathlib.Path(sys.argv[1]))"
    run = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, check=False)
    assert "free space" in run.stderr.splitlines()[-1]


def test_a_path_that_is_too_long_is_refused_in_a_few_words(path):
    files.claim(path).release()
    long = path.with_name("x" * 5000)
    for use in (lambda: files.backup(path, long), lambda: files.backup(long, path.with_name("copy"))):
        with pytest.raises(UnusableDatabase, match="File name too long") as caught:
            use()
        assert len(str(caught.value)) < 500
