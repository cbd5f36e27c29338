"""The checks that need no network."""

import os
import platform
import re
import shlex
import shutil
import sys
import time
from pathlib import Path

from bot.cli import VERSION
from bot.cli.connection import NEW_TOKEN, require_certificates, require_usable_proxy, token_of
from bot.cli.doctor.report import Advice, Report
from bot.cli.failure import Failure, read_settings, require_one_default_database
from bot.hosting.daily_backups import DAY, KEEP_FREE, LEFTOVER_DAYS
from bot.hosting.store import backups
from bot.hosting.store.audit import require_sound
from bot.runtime.settings import Settings
from bot.store.db import files


def check_host(report: Report) -> Settings | None:
    """Runs the checks of the host. Returns the settings, or None if they could not be read."""
    settings = None
    with report.check("Upcard") as ok:
        ok(VERSION)
    with report.check("Python") as ok:
        ok(platform.python_version())  # a Python that is too old could not have come this far
    with report.check("SQLite") as ok:
        ok(files.require_sqlite())
    with report.check("Certificates") as ok:
        require_certificates()
        ok("this Python trusts some")
    with report.check("Settings") as ok:
        settings = read_settings()
        require_usable_proxy(settings)
        _advise_if_open(Path(".env"))
        ok("all valid")
    if settings:
        with report.check("Folder") as ok:
            ok(_folder(settings))
        with report.check("Database") as ok:
            ok(_database(settings))
        with report.check("Free space") as ok:
            ok(_free_space(settings))
        with report.check("Last backup") as ok:
            ok(_last_backup(settings))
    return settings


def check_token_offline(report: Report, settings: Settings) -> None:
    """Checks that the token is shaped like a bot's, without asking Discord."""
    with report.check("Token") as ok:
        if not settings.discord_token:
            raise Advice("DISCORD_TOKEN is not set. In a terminal, upcard run asks for it.")
        if not re.fullmatch(r"[\w-]+\.[\w-]+\.[\w-]+", token_of(settings)):
            raise Failure(
                f"DISCORD_TOKEN is not a bot's token, which has three parts with dots between. {NEW_TOKEN}"
            )
        ok("set, but not tried")


def _folder(settings: Settings) -> str:
    folder = settings.database_path.absolute().parent
    _require_writable(folder, "DATABASE_PATH")
    return f"{folder} {'can be written' if folder.exists() else 'will be made'}"


def _database(settings: Settings) -> str:
    path = settings.database_path
    require_one_default_database(settings)
    files.require_writable(path)
    if not path.exists():
        raise Advice(
            f"none yet at {path}. The first run makes it. If there should be one, check DATABASE_PATH."
        )
    found = require_sound(path)
    _advise_if_open(path)
    return f"{path} is whole, and the books of its {found.accounts:,} accounts balance"


def _free_space(settings: Settings) -> str:
    path = settings.database_path
    needs = {path.parent: KEEP_FREE}
    if settings.backup_days:
        needs[settings.backup_folder] = KEEP_FREE + (path.stat().st_size if path.exists() else 0)
    for folder, needed in needs.items():
        if (free := shutil.disk_usage(_nearest(folder)).free) < needed:
            raise Failure(
                f"{folder} has {free >> 20:,} MiB, and needs {needed >> 20:,}."
                " Free some, lower BACKUP_DAYS or set HISTORY_DAYS."
            )
    return f"{shutil.disk_usage(_nearest(path.parent)).free >> 20:,} MiB"


def _last_backup(settings: Settings) -> str:
    folder = settings.backup_folder
    found = backups.listed(settings.database_path.resolve(), folder)
    if not settings.backup_days:
        left = f" The bot deletes those in {folder} after {LEFTOVER_DAYS} days." if found else ""
        raise Advice(f"BACKUP_DAYS is 0, so none is made. Clear it to have daily ones.{left}")
    _require_writable(folder, "BACKUP_DIR")
    if not found:
        raise Advice(f"there is none yet in {folder}. The bot makes one a minute after it starts.")
    at, file = found[-1]
    if (age := time.time() - at) > 2 * DAY:
        raise Failure(
            f"{file} is {age // DAY:.0f} days old. Start the bot or, if it is running, read its log."
        )
    return str(file)


def _nearest(path: Path) -> Path:
    """Returns the path itself if it exists, or else its nearest parent that does."""
    return next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())


def _require_writable(folder: Path, setting: str) -> None:
    if not (nearest := _nearest(folder)).is_dir() or not os.access(nearest, os.W_OK | os.X_OK):
        raise Failure(f"{nearest} is not a folder that this user can write. Change its owner, or {setting}.")


def _advise_if_open(file: Path) -> None:
    if sys.platform != "win32" and file.exists() and file.stat().st_mode & 0o077:
        raise Advice(f"other users may read {file}. Run: chmod 600 {shlex.quote(str(file))}")
