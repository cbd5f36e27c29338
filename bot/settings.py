"""The operator's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """The operator's settings. `.env.example` explains each."""

    model_config = SettingsConfigDict(env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True)

    discord_token: SecretStr | None = None
    dev_guild_id: int | None = Field(default=None, gt=0)
    database_path: Path = Field(
        default_factory=lambda: user_data_path("upcard", appauthor=False) / "upcard.db"
    )
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"],
        BeforeValidator(lambda level: str(level).strip().upper()),
    ] = "INFO"

    @field_validator("discord_token", "dev_guild_id", "database_path", mode="before")
    @classmethod
    def _trim(cls, value: object) -> object:
        return value.strip() if isinstance(value, str) else value

    @field_validator("database_path")
    @classmethod
    def _expand(cls, path: Path) -> Path:
        if not str(path).isprintable():
            raise ValueError("it holds a control character; write a Windows path without double quotes")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("its ~ names no home folder") from None
