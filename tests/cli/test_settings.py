import re
from pathlib import Path

import pytest

from bot.runtime.settings import Settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"


def test_the_example_explains_every_setting_and_works_as_it_is(upcard):
    assert set(re.findall(r"^([A-Z_]+)=", EXAMPLE.read_text(), re.MULTILINE)) == {
        n.upper() for n in Settings.model_fields
    }
    Path(".env").write_bytes(EXAMPLE.read_bytes())
    result = upcard("run")
    assert (result.stderr.startswith("DISCORD_TOKEN is not set"), result.exit_code) == (True, 1)


@pytest.mark.usefixtures("upcard")
def test_a_file_saved_on_windows():
    text = (
        'DISCORD_TOKEN = " a.b.c "  # mine\n log_level=\'debug\'\nDEV_GUILD_ID= 12 \nDATABASE_PATH="x y.db"\n'
    )
    Path(".env").write_text(text, encoding="utf-8-sig", newline="\r\n")
    read = Settings()
    assert read.discord_token.get_secret_value() == "a.b.c"
    assert (read.log_level, read.dev_guild_id, read.database_path) == ("DEBUG", 12, Path("x y.db"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"DEV_GUILD_ID=secret", "DEV_GUILD_ID: Input should be a valid integer"),
        (b"LOG_LEVEL=secret", "'DEBUG', 'INFO', 'WARNING' or 'ERROR'"),
        (b"DISCORD_TOKN=secret", "DISCORD_TOKN"),
        (b"LOG_LEVEL=INFO\nDATABASE_PATH /secret.db", "Line 2 of .env"),
        (b'DISCORD_TOKEN="secret', "open quote"),
        (rb'DATABASE_PATH="C:\temp\secret.db"', "without double quotes"),
        (b"DATABASE_PATH=~nobody9/secret.db", "no home folder"),
        (b"""DATABASE_PATH='"/secret.db'""", "opens a quote"),
        (b"HEARTBEAT_URL=secret", "HEARTBEAT_URL: Input should be a valid URL"),
        (b"PRIVACY_URL=javascript:secret", "PRIVACY_URL: URL scheme"),
        (b"BACKUP_DAYS=-1", "BACKUP_DAYS: Input should be greater"),
        (b"DISCORD_TOKEN=top secret", "holds a space"),
        ("DISCORD_TOKEN=secret".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_setting_is_named_but_never_shown(upcard, content, cause):
    Path(".env").write_bytes(content)
    result = upcard("run")
    assert (cause in result.stderr, "secret" in result.output, result.exit_code) == (True, False, 1)
