"""The operator's settings, from the environment or `.env`."""

import os
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    Secret,
    SecretStr,
    UrlConstraints,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

default_folder: ContextVar[Path | None] = ContextVar("default_folder", default=None)
"""Where the database goes if DATABASE_PATH is not set, in place of the user's data folder."""

_QUOTES = ('"', "'")
_Link = Annotated[HttpUrl, UrlConstraints(max_length=300, allowed_schemes=["http", "https"])]


def unquote(text: str) -> str:
    """The text without the spaces or the pair of quotes around it."""
    text = text.strip()
    return text[1:-1].strip() if text.startswith(_QUOTES) and text[1:].endswith(text[0]) else text


def default_databases() -> list[Path]:
    """Where `upcard run` and `app.py` keep the database, if DATABASE_PATH is not set."""
    return [user_data_path("upcard", appauthor=False) / "upcard.db", Path("database/upcard.db").absolute()]


def _default_database() -> Path:
    return folder / "upcard.db" if (folder := default_folder.get()) else default_databases()[0]


class Settings(BaseSettings):
    """The operator's settings. `.env.example` explains each of them."""

    model_config = SettingsConfigDict(env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True)

    discord_token: SecretStr | None = None
    dev_guild_id: int | None = Field(default=None, gt=0)
    database_path: Path = Field(default_factory=_default_database)
    database_application_id: int | None = Field(default=None, gt=0)
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda level: str(level).upper())
    ] = "INFO"
    backup_dir: Path | None = None
    backup_days: int = Field(default=7, ge=0, le=3650)
    history_days: int = Field(default=0, ge=0, le=36500)
    heartbeat_url: Secret[HttpUrl] | None = None
    privacy_url: _Link | None = None
    support_url: _Link | None = None
    https_proxy: SecretStr | None = None
    no_proxy: str = ""

    def proxy_for(self, address: str = "https://discord.com") -> str | None:
        """The proxy through which to call an address, if any."""
        parts = urlsplit(address)
        if not self.https_proxy or parts.scheme != "https":
            return None
        if proxy_bypass_environment(parts.hostname, {"no": self.no_proxy}):
            return None
        proxy = self.https_proxy.get_secret_value()
        return proxy if "://" in proxy else f"http://{proxy}"

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir or self.database_path.parent / "backups"

    @model_validator(mode="before")
    @classmethod
    def _unquote(cls, given: dict[str, object]) -> dict[str, object]:
        """Takes off the quotes that `docker run --env-file` and Windows's `set` leave in a value."""
        values = {name: unquote(each) if isinstance(each, str) else each for name, each in given.items()}
        # If a database exists only under the path with its quotes, the bot keeps using that database.
        quoted, exists = str(given.get("database_path", "")).strip(), os.path.isfile
        if exists(quoted) and not exists(unquote(quoted)):
            values["database_path"] = Path(quoted).absolute()
        return {name: each for name, each in values.items() if each != ""}

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _expand(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        if not str(path).isprintable():
            raise ValueError("it holds a control character; write a Windows path without double quotes")
        if str(path).startswith(_QUOTES):
            raise ValueError("it opens a quote that does not close at its end; write it without quotes")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("its ~ names no home folder") from None
