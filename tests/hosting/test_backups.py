"""Daily backups, and `upcard restore`."""

import itertools
import os
import re
import shutil
import sqlite3
import stat
import sys
import time
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.hosting import daily_backups as daily
from bot.hosting.store import backups
from bot.store.db import files
from bot.store.db.files import UnusableDatabase
from tests.store.test_files import dump, make
from tests.support.process.truth import Truth
from tests.support.rig import DAY, NOW


@pytest.fixture
def database(upcard, tmp_path, monkeypatch):
    path = tmp_path / "upcard.db"
    monkeypatch.setenv("DATABASE_PATH", str(path))
    files.claim(path).release()
    return path


def on_day(database, day, days=7):
    """The days of the backups that are left after that day's run."""
    folder = database.parent / "backups"
    daily._update_folder(database, folder, days, NOW + day * DAY)
    return [(at - NOW) / DAY for at, _ in backups.listed(database, folder)]


async def test_the_bot_makes_one_a_day_and_logs_a_failure(closed_room):
    room, folder = closed_room, closed_room.bot.folder / "backups"
    del room.bot.env["BACKUP_DAYS"]
    folder.write_text("a file, not a folder")
    await room.bot.start()
    await room.deal()
    await room.skip(60)
    await room.logged("WARNING bot.hosting.daily_backups: The daily backup failed")
    folder.unlink()
    for count, seconds in enumerate((3600, DAY), 1):
        await room.skip(seconds)
        await room.logged("Made and checked the backup", count)
    for copy in folder.iterdir():
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        with Truth(copy) as truth:
            assert (truth.mismatches(), truth.chips(room.ana)) == ([], room.chips())


def test_each_is_kept_for_its_days_and_no_other_file_is_touched(database):
    (folder := database.parent / "backups").mkdir()
    others = [folder / name for name in ("2020-01-01.db", "other-2020-01-01T0000Z.db", "upcard-mine.db")]
    cut_short = folder / f"{backups.name_for(database, NOW - DAY)}.partial"
    for file in (*others, cut_short):
        file.touch()
    assert [on_day(database, day) for day in (0, 0.5, 1)] == [[0], [0], [0, 1]]
    assert [on_day(database, day) for day in (6.5, 7, 30)] == [[0, 1, 6.5], [1, 6.5], [30]]
    assert [file.exists() for file in (*others, cut_short)] == [True, True, True, False]


@pytest.mark.parametrize("cause", ["fails the audit", "MiB free"])
def test_a_failed_one_leaves_nothing_and_the_last_good_one_stays(database, monkeypatch, cause):
    on_day(database, 0), on_day(database, 1)
    if cause == "MiB free":
        monkeypatch.setattr(daily, "KEEP_FREE", shutil.disk_usage(database).total)
    else:
        make(database, "INSERT INTO accounts VALUES (1, 1, 'player', 5)")
    with pytest.raises(UnusableDatabase, match=cause):
        on_day(database, 30)
    assert [file.name for file in (database.parent / "backups").iterdir()] == [
        backups.name_for(database, NOW + DAY)
    ]


def marks(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        return [mark for (mark,) in db.execute("SELECT id FROM interactions")]


def in_a_fork(work):
    """The exit code of a process that does the work, and ends without closing anything."""
    if not (pid := os.fork()):
        code = 1
        try:
            _, code = work(), 0
        finally:
            os._exit(code)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def leave_in_journal(path, mark):
    """As a bot that is killed does."""
    assert (
        in_a_fork(
            lambda: sqlite3.connect(path, isolation_level=None).execute(
                f"INSERT INTO interactions VALUES ({mark})"
            )
        )
        == 0
    )
    assert Path(f"{path}-wal").stat().st_size


@pytest.fixture
def copy(database):
    make(database, "INSERT INTO interactions VALUES (1)")
    files.backup(database, database.with_name("copy.db"))
    return database.with_name("copy.db")


def test_a_restore_keeps_and_names_what_it_replaces_and_warns(upcard, database, copy):
    leave_in_journal(database, 2)
    before, result = copy.read_bytes(), upcard("restore", str(copy))
    kept = database.with_name("upcard.db.replaced.1.bak")
    assert (result.exit_code, marks(database), marks(kept), copy.read_bytes()) == (0, [1], [1, 2], before)
    assert all(words in result.stdout for words in (str(kept), "Deletions", "Breaks"))
    assert {stat.S_IMODE(file.stat().st_mode) for file in (database, kept)} == {0o600}
    assert (upcard("restore", str(kept)).exit_code, marks(database)) == (0, [1, 2])


@pytest.mark.parametrize("old", [b"damaged" * 999, None])
def test_a_restore_replaces_a_damaged_or_lost_database(upcard, database, copy, old):
    leave_in_journal(database, 2)
    database.write_bytes(old) if old else database.unlink()
    assert (upcard("restore", str(copy)).exit_code, marks(database)) == (0, [1])
    assert [kept.read_bytes() for kept in database.parent.glob("*.bak")] == ([old] if old else [])


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (Path.unlink, "There is no file"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: make(path, "PRAGMA user_version = 999"), "newer release"),
        (lambda path: make(path, "INSERT INTO accounts VALUES (1, 1, 'player', 5)"), "fails the audit"),
    ],
)
def test_a_bad_copy_is_refused_and_nothing_changes(upcard, database, copy, spoil, words):
    spoil(copy)
    before, result = dump(database), upcard("restore", str(copy))
    assert (result.exit_code, words in result.stderr, "DATABASE_PATH" in result.stderr) == (1, True, False)
    assert (dump(database), list(database.parent.glob("*.bak"))) == (before, [])


async def test_a_restore_is_refused_while_the_bot_runs_and_then_brings_the_hand_back(
    room, upcard, monkeypatch
):
    monkeypatch.setenv("DATABASE_PATH", str(room.bot.database))
    table = await room.deal()
    upcard("backup", "copy.db")
    await room.press("hit", table)
    assert "Another Upcard process" in upcard("restore", "copy.db").stderr
    await room.bot.kill()
    assert (room.cards(), upcard("restore", "copy.db").exit_code, room.cards()) == (3, 0, 2)
    await room.bot.start()
    await room.press("stand", await room.caught_up())
    await room.until(lambda: not room.state().live)


def test_a_restore_killed_at_any_step_leaves_the_old_database_or_the_new(database, copy, tmp_path):
    def restore_until(path, step):
        steps = itertools.count()

        def stop(event, _):
            if (
                event in ("open", "os.remove", "os.rename", "os.chown", "sqlite3.connect")
                and next(steps) == step
            ):
                os._exit(9)

        sys.addaudithook(stop)
        backups.restore(path, copy)

    seen = []
    for step in itertools.count():
        (tmp_path / str(step)).mkdir()
        path = Path(shutil.copy(database, tmp_path / str(step)))
        leave_in_journal(path, 2)
        code = in_a_fork(lambda path=path, step=step: restore_until(path, step))
        seen.append(marks(path))
        assert seen[-1] == [1, 2] or (seen[-1], marks(f"{path}.replaced.1.bak")) == ([1], [1, 2])
        if code != 9:
            break
        backups.restore(path, copy)
        assert marks(path) == [1]
    assert (code, seen[0], seen[-2]) == (0, [1, 2], [1])


async def test_with_backups_turned_off_the_earlier_ones_go_after_seven_days(club):
    (folder := club.path.parent / "backups").mkdir()
    now = club.env.now().timestamp()
    for days_ago in (8, 6, 1):
        (folder / backups.name_for(club.path, now - days_ago * DAY)).touch()
    await club.restart()
    left = []
    for seconds in (61, DAY, 5 * DAY):
        await club.wait(seconds)
        left.append(len(list(folder.iterdir())))
    assert left == [2, 1, 0]


@pytest.mark.parametrize(
    ("day", "spare", "sound", "left"),
    [(6, 0, True, 0), (7, 0, True, 7), (7, 0, False, 0), (7, -0.5, True, 0)],
)
def test_with_room_for_one_it_is_replaced_once_it_has_expired_and_a_sound_one_will_fit(
    database, monkeypatch, day, spare, sound, left
):
    on_day(database, 0)
    folder = database.parent / "backups"
    disk = daily.KEEP_FREE + int(database.stat().st_size * (1.5 + spare * 2))

    def usage(_):
        return SimpleNamespace(free=disk - sum(file.stat().st_size for file in folder.iterdir()))

    monkeypatch.setattr(shutil, "disk_usage", usage)
    if not sound:
        make(database, "INSERT INTO accounts VALUES (1, 1, 'player', 5)")
    with suppress(UnusableDatabase):
        on_day(database, day)
    assert [at for at, _ in backups.listed(database, folder)] == [NOW + left * DAY]


async def test_the_copies_of_upgrades_and_restores_expire_on_the_date_in_the_log(closed_room):
    room, folder = closed_room, closed_room.bot.folder
    made = [
        folder / f"upcard.db.{name}" for name in ("format-3.1.bak", "replaced.2.bak", "replaced.2.bak-wal")
    ]
    mine = [
        folder / name for name in ("upcard.db.format-3.1.bak.keep", "upcard.db.bak", "b.db.replaced.1.bak")
    ]
    for file in made + mine:
        file.touch()
        os.utime(file, (0, 0))
    await room.bot.start()
    await room.logged("holds members' data, and will be deleted on", 3)
    (day,) = set(re.findall(r"deleted on ([\d-]+)", room.bot.log))
    assert abs(datetime.fromisoformat(f"{day}T12:00Z").timestamp() - time.time() - 7 * DAY) < DAY
    await room.terminate()
    await room.bot.start()
    await room.logged("will be deleted on", 6)
    await room.skip(7 * DAY - 600)
    assert all(file.exists() for file in made)
    make(room.bot.database, "INSERT INTO accounts VALUES (1, 1, 'player', 5)")
    await room.skip(600)
    await room.logged("An expired copy of the database is kept for another hour")
    make(room.bot.database, "DELETE FROM accounts")
    await room.skip_until(lambda: "Deleted the expired copy" in room.bot.log, 3600)
    await room.until(lambda: not any(file.exists() for file in made))
    assert all(file.exists() for file in mine)
