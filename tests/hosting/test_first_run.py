"""From no token to a running bot, on hosts that are not as they should be."""

import asyncio
import os
import pty
import shutil
import sqlite3
import ssl
import stat
import subprocess
import sys
import termios
from pathlib import Path
from types import SimpleNamespace

import pytest
from dotenv import dotenv_values

from bot.cli.connection import require_certificates
from bot.cli.failure import Failure
from bot.runtime.settings import Settings
from bot.store.db import files
from tests.reliability.test_running import last_words
from tests.support.loopback.nursery import ForkedBot
from tests.support.loopback.process import ROOT
from tests.support.process.room import told


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


async def test_a_terminal_is_asked_for_the_token_which_is_checked_and_saved_unseen(closed_room):
    room, screen = closed_room, bytearray()
    folder, token = room.bot.folder, room.discord.token
    shutil.copy(ROOT / ".env.example", folder / ".env")
    keyboard, terminal = pty.openpty()
    asyncio.get_running_loop().add_reader(keyboard, lambda: screen.extend(os.read(keyboard, 4096)))
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.support.loopback.child", "bot", room.discord.url),
        cwd=folder,
        env=room.bot.env | {"DISCORD_TOKEN": ""},
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        start_new_session=True,
    )
    try:
        for nth, typed in enumerate(("a.wrong.token", f' DISCORD_TOKEN="{token}" '), 1):
            await room.until(lambda nth=nth: screen.count(b"it will not show") == nth)
            await room.until(lambda: not termios.tcgetattr(terminal)[3] & termios.ECHO)
            os.write(keyboard, f"{typed}\n".encode())
        await room.until(lambda: b"Ready in 1 servers" in screen)
    finally:
        process.terminate()
        await process.wait()
        asyncio.get_running_loop().remove_reader(keyboard)
        os.close(keyboard)
        os.close(terminal)
    shown = screen.decode()
    assert all(
        words in shown for words in ("developers/applications", "not a bot's current token", "saved in")
    )
    assert not any(secret in shown for secret in (token, "a.wrong.token"))
    example = (ROOT / ".env.example").read_text()
    assert (folder / ".env").read_text() == example.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={token}")
    assert mode(folder / ".env") == 0o600
    await room.bot.start()


@pytest.mark.usefixtures("upcard")
@pytest.mark.parametrize("quote", ['"', "'"])
def test_values_work_with_the_quotes_that_docker_leaves(monkeypatch, quote):
    given = {
        "DATABASE_PATH": "/srv/upcard.db",
        "DISCORD_TOKEN": "a.b",
        "BACKUP_DAYS": "3",
        "DEV_GUILD_ID": "",
    }
    for name, value in (given | {"HEARTBEAT_URL": "https://example.org/x"}).items():
        monkeypatch.setenv(name, f"{quote}{value}{quote}")
    read = Settings()
    assert (read.database_path, read.backup_days, read.dev_guild_id) == (Path("/srv/upcard.db"), 3, None)
    assert read.discord_token.get_secret_value() == "a.b"
    assert str(read.heartbeat_url.get_secret_value()) == "https://example.org/x"


def test_a_database_that_was_made_with_quotes_in_its_name_stays_in_use(upcard, monkeypatch):
    files.claim(Path('"old.db"')).release()
    monkeypatch.setenv("DATABASE_PATH", '"old.db"')
    assert "The books balance" in upcard("audit").stdout


def test_an_old_sqlite_is_named(upcard, monkeypatch):
    files.claim(Path("upcard.db")).release()
    monkeypatch.setenv("DATABASE_PATH", "upcard.db")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    for command in ("run", "audit", "doctor --offline", "backup copy.db"):
        result = upcard(*command.split())
        assert ("needs SQLite 3.37 or later" in result.output, result.exit_code) == (True, 1)
        assert "damaged" not in result.output


def test_make_names_the_python_that_it_needs_and_leaves_no_environment(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 13)")
    made = subprocess.run(
        ["make", "demo", f"PYTHON={sys.executable}"],
        cwd=tmp_path,
        env={"PATH": os.environ["PATH"], "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert "needs Python 3.11 or later" in made.stderr
    assert not (tmp_path / ".venv").exists()


@pytest.fixture
async def untrusted(tmp_path):
    """A server on loopback whose certificate nobody has signed, and that certificate."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=other"
    await asyncio.to_thread(
        subprocess.run, [*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate, key)
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0, ssl=context) as server:
        yield (
            SimpleNamespace(url=f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}", token="a.b"),
            certificate,
        )


@pytest.mark.parametrize(
    ("trusts", "words"), [(False, "trusts no certificate"), (True, "is not trusted here")]
)
async def test_a_certificate_that_fails_is_not_blamed_on_the_network(untrusted, tmp_path, trusts, words):
    server, certificate = untrusted
    store = {
        "SSL_CERT_FILE": str(certificate if trusts else tmp_path / "none"),
        "SSL_CERT_DIR": str(tmp_path),
    }
    assert words in await last_words(ForkedBot(server, tmp_path, env=store))


def test_a_mac_without_certificates_is_given_its_own_remedy(monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", "/nowhere")
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(Failure, match=r"Python 3\.\d+/Install Certificates\.command"):
        require_certificates()


def test_a_backup_works_from_a_folder_that_is_closed_to_the_bot(tmp_path):
    files.claim(tmp_path / "upcard.db").release()
    (home := tmp_path / "home").mkdir()
    as_anyone = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    code = "import os; from bot.cli.main import app; os.chmod('.', 0); app()"
    try:
        subprocess.run(
            [*as_anyone, sys.executable, "-P", "-c", code, "backup", tmp_path / "copy.db"],
            cwd=home,
            env=os.environ | {"DATABASE_PATH": str(tmp_path / "upcard.db")},
            check=True,
        )
    finally:
        home.chmod(0o700)
    assert mode(tmp_path / "copy.db") == 0o600


async def test_a_new_database_is_its_owners_alone_and_joining_posts_nothing(closed_room):
    room = closed_room
    room.bot.database = room.bot.folder / "new" / "upcard.db"
    room.bot.env["DATABASE_PATH"] = str(room.bot.database)
    await room.bot.start()
    room.discord.create_channel(room.discord.create_guild())
    await room.logged("Joined server")
    await told(room.discord.slash(room.ana, room.channel, "daily"))
    assert [mode(f"{room.bot.database}{end}") for end in ("", "-wal", "-shm")] == [0o600] * 3
    await room.terminate()
    assert room.traffic.count("POST /channels/*") == 0


async def test_commands_are_listed_once_after_a_dev_server_is_cleared_and_the_other_way_warns(closed_room):
    room, lists = closed_room, closed_room.discord.commands.lists
    for server in (room.guild.id, ""):
        room.bot.env["DEV_GUILD_ID"] = str(server)
        await room.bot.start()
        await room.until(lambda server=server: bool(lists[room.guild.id]) == bool(server))
        await room.terminate()
    assert lists[None]
    assert "twice" not in room.bot.log
    room.bot.env["DEV_GUILD_ID"] = str(room.guild.id)
    await room.bot.start()
    assert "WARNING bot.ui.interactions.tree: The commands are also global" in room.bot.log


async def test_a_second_copy_of_the_commands_goes_when_one_is_used(room):
    guild, commands = room.discord.create_guild(), room.discord.commands
    commands.put(guild.id, commands.get())
    member, channel = room.discord.create_member(guild), room.discord.create_channel(guild)
    assert "in hand" in await told(room.discord.slash(member, channel, "balance"))
    await room.until(lambda: not commands.lists[guild.id])


@pytest.mark.parametrize(
    ("line", "where"), [("DATABASE_PATH=", "database/upcard.db"), ("DATABASE_PATH=my.db", "my.db")]
)
def test_a_panels_file_keeps_the_database_in_its_own_folder(tmp_path, line, where):
    shutil.copy(ROOT / "app.py", tmp_path)
    (tmp_path / ".env").write_text(line)
    files.claim(tmp_path / where).release()
    ran = subprocess.run(
        [sys.executable, tmp_path / "app.py", "audit"],
        env={"PYTHONPATH": str(ROOT)},
        capture_output=True,
        check=True,
    )
    assert b"The books balance" in ran.stdout


def test_the_systemd_unit_finds_its_database_with_the_example_as_its_env_file(upcard, monkeypatch):
    unit = (ROOT / "deploy" / "upcard.service").read_text().splitlines()
    own = dict(line.split("=")[1:] for line in unit if line.startswith("Environment="))
    # In systemd, the file's values win over the unit's own.
    for name, value in (own | dotenv_values(ROOT / ".env.example")).items():
        monkeypatch.setenv(name, value)
    assert str(Settings().database_path) == own["DATABASE_PATH"]


def test_a_later_releases_migration_that_was_left_in_the_folder_is_not_run(tmp_path, monkeypatch):
    folder = shutil.copytree(ROOT / "data" / "migrations", tmp_path / "migrations")
    (folder / f"{files.FORMAT + 1:04}_later.sql").write_text(f"PRAGMA user_version = {files.FORMAT + 1};")
    monkeypatch.setattr(files, "files", lambda _: tmp_path)
    files.claim(tmp_path / "upcard.db").release()
    with files.reading(tmp_path / "upcard.db") as db:
        assert db.execute("PRAGMA user_version").fetchone() == (files.FORMAT,)
