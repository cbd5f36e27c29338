"""Tells the user why a command cannot go on, without a traceback."""

import os
from pathlib import Path
from typing import Any

from dotenv.parser import parse_stream
from pydantic import ValidationError

from bot.blackjack.refusal import Refusal
from bot.runtime.settings import Settings, default_databases
from bot.store.db import files
from bot.text.language import Value, chips, language

_MAX_QUOTED = 400  # Fluent refuses a very long variable


class Failure(Exception):
    """A command cannot go on. Its text tells the user why."""


def explain(refusal: Refusal) -> str:
    facts = {name: _shown(name, fact) for name, fact in refusal.facts.items()}
    return language()(f"refused-{refusal.reason}", **facts).replace("**", "")


def _shown(name: str, fact: Any) -> Value:
    if name == "limit":
        return chips(int(fact))
    too_long = isinstance(fact, str) and len(fact) > _MAX_QUOTED
    return f"{fact[:_MAX_QUOTED]}…" if too_long else fact


def faults_of(error: ValidationError) -> list[tuple[str, str]]:
    """Lists each invalid field with what is wrong with it. The value is left out, since it may be a token."""
    return [(".".join(map(str, fault["loc"])), fault["msg"]) for fault in error.errors()]


def read_settings(*, database_only: bool = False) -> Settings:
    """Reads the settings, or raises a `Failure` that says what is wrong with them.

    With `database_only`, a `.env` that this user may not read is skipped if the environment has
    DATABASE_PATH.
    """
    try:
        try:
            _require_readable_lines(Path(".env"))
        except PermissionError:
            if database_only and os.environ.get("DATABASE_PATH"):
                return Settings(_env_file=None)  # type: ignore[call-arg]
            raise
        return Settings()
    except ValidationError as error:
        known = [name.upper() for name in Settings.model_fields]
        lines = [
            f"{name.upper()}: {fault}."
            if name.upper() in known
            else f"{name.upper()} is not a setting. The settings are: {', '.join(known)}."
            for name, fault in faults_of(error)
        ]
        raise Failure("\n".join([*lines, "Correct it in .env or the environment."])) from None
    except UnicodeDecodeError:
        raise Failure(".env is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except OSError as error:
        raise Failure(
            f"Cannot read .env: {error.strerror}. Run this in the bot's own folder, as the bot's user."
        ) from None


def require_one_default_database(settings: Settings) -> None:
    """Refuses an empty default database while the other way of starting the bot has one."""
    own = settings.database_path
    if "database_path" in settings.model_fields_set or files.has_servers(own):
        return
    for other in default_databases():
        if other != own and (files.has_servers(other) or (os.path.isfile(other) and not own.exists())):  # noqa: PTH113
            raise Failure(
                f"This would use a new database at {own}, but there is already one at {other}."
                " `upcard run` and app.py have different defaults. To choose one, put"
                f" DATABASE_PATH={other} or DATABASE_PATH={own} in .env."
            )


def _require_readable_lines(path: Path) -> None:
    """Refuses a line that dotenv would skip, since a lost DATABASE_PATH would start an empty casino."""
    if path.is_file():
        with path.open(encoding="utf-8-sig") as file:
            for line in parse_stream(file):
                if line.error or (line.key and line.value is None):
                    raise Failure(
                        f"Line {line.original.line} of .env is not NAME=value, or has an open quote."
                    )
