"""`upcard doctor`, beside a live bot and on hosts with something wrong."""

import time
from pathlib import Path

import pytest

import bot
from bot.hosting.store import backups
from bot.store.db import files
from tests.store.test_files import make
from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.process import ROOT
from tests.support.process.hooks import HOST_CLOCK_FILE


def lines_of(output):
    return {line[6:].partition(":")[0]: (line[:4].strip(), line) for line in output.splitlines()}


async def doctor(room, prepare=None, **env):
    run = ForkedBot(
        room.discord, room.bot.folder / "doctor", env=room.bot.env | env, prepare=prepare, command="doctor"
    )
    await run.start(wait=False)
    code, output = await run.wait(), run.log
    run.log_path.unlink()
    assert room.discord.token not in output
    return code, lines_of(output)


def failures(lines):
    return {name: line for name, (mark, line) in lines.items() if mark == "FAIL"}


async def test_beside_a_live_bot_it_finds_all_well_and_only_reads(room):
    table, calls = await room.deal(), len(room.traffic.log)
    code, lines = await doctor(room, HEARTBEAT_URL="http://127.0.0.1/secret")
    assert (code, failures(lines), "secret" in str(lines)) == (0, {}, False)
    assert list(lines) == [
        "Upcard",
        *("Python", "SQLite", "Certificates", "Settings", "Folder", "Database", "Free space", "Last backup"),
        *("Token", "Database's bot", "Clock", "Install link", "Interactions endpoint"),
        *("Commands", "Card emojis"),
    ]
    assert {call.route.split()[0] for call in list(room.traffic.log)[calls:]} == {"GET"}
    assert room.discord.gateway.identifies == 1
    await room.press("stand", table)
    assert "Lost 50" in (await room.caught_up()).text


async def test_each_fault_of_the_application_has_its_line_and_remedy(room):
    world = room.discord.world
    world.portal = {
        "interactions_endpoint_url": "https://example.org/hook",
        "integration_types_config": {"0": {"oauth2_install_params": {"scopes": ["applications.commands"]}}},
    }
    room.discord.commands.lists[None].pop()
    world.emojis.popitem()
    (room.bot.folder / "doctor").mkdir()
    (room.bot.folder / "doctor" / HOST_CLOCK_FILE).write_text("600")
    code, lines = await doctor(room, "tests.support.process.hooks:with_host_clock")
    remedies = {
        "Clock": "ahead of Discord's. Switch on",
        "Install link": "add the scope bot",
        "Interactions endpoint": "clear Interactions Endpoint URL",
        "Commands": "restart the bot",
    }
    assert (code, list(failures(lines))) == (1, list(remedies))
    assert all(remedy in lines[name][1] for name, remedy in remedies.items())
    assert "1 of 53 are missing" in lines["Card emojis"][1]

    code, lines = await doctor(room, DISCORD_TOKEN="a.wrong.token")
    assert (code, list(failures(lines))) == (1, ["Token"])


@pytest.fixture
def database(upcard, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", "home/upcard.db")
    return Path("home/upcard.db")


@pytest.mark.parametrize("made", [False, True])
def test_offline_it_leaves_every_file_as_it_was(upcard, database, made):
    if made:
        files.claim(database).release()
    before = {path: path.stat().st_mtime_ns for path in Path().rglob("*")}
    assert upcard("doctor", "--offline").exit_code == 0
    assert {path: path.stat().st_mtime_ns for path in Path().rglob("*")} == before


def old_backup(database):
    (database.parent / "backups").mkdir()
    (database.parent / "backups" / backups.name_for(database, time.time() - 5.5 * 86400)).touch()


@pytest.mark.parametrize(
    ("spoil", "name", "mark", "words"),
    [
        (lambda path: path.write_text("A shopping list.\n" * 50), "Database", "FAIL", "restore a backup"),
        (
            lambda path: make(path, "INSERT INTO accounts VALUES (1, 1, 'player', 5)"),
            "Database",
            "FAIL",
            "the audit",
        ),
        (lambda path: path.chmod(0o644), "Database", "note", "chmod 600"),
        (lambda _: Path(".env").write_text("BACKUP_DAYS=week"), "Settings", "FAIL", "BACKUP_DAYS"),
        (lambda path: (path.parent / "backups").touch(), "Last backup", "FAIL", "BACKUP_DIR"),
        (old_backup, "Last backup", "FAIL", "5 days old"),
    ],
)
def test_each_fault_of_the_host_has_its_line(upcard, database, spoil, name, mark, words):
    files.claim(database).release()
    spoil(database)
    result = upcard("doctor", "--offline")
    found, line = lines_of(result.stdout)[name]
    assert (found, words in line, result.exit_code) == (mark, True, mark == "FAIL")


@pytest.mark.parametrize(("token", "mark"), [("abc", "FAIL"), ("MTA0.Gx-y.a_b", "ok")])
def test_offline_a_token_must_look_like_one(upcard, database, monkeypatch, token, mark):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    assert lines_of(upcard("doctor", "--offline").stdout)["Token"][0] == mark


async def test_the_version_and_the_format_are_in_the_command_the_doctor_and_the_log(upcard, database, room):
    words = f"{bot.__version__}, database format {len(list((ROOT / 'data' / 'migrations').iterdir()))}"
    assert upcard("--version").stdout == f"Upcard {words}\n"
    assert words in lines_of(upcard("doctor", "--offline").stdout)["Upcard"][1]
    assert words in room.bot.log.splitlines()[0]
