import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.runtime.settings import Settings


@pytest.fixture
def upcard(tmp_path, monkeypatch):
    """Runs the command in an empty folder, with none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def run(*arguments, typed=None):
        return CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)

    return run
