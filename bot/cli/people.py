"""`upcard privacy` and `upcard servers`: what the operator needs to answer for people's data."""

import asyncio
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.app import create_bot
from bot.cli.failure import Failure
from bot.hosting.store import usage
from bot.privacy.store import erasure
from bot.privacy.store.export import export
from bot.runtime.settings import Settings
from bot.store.db import files
from bot.store.db.connection import Sql
from bot.store.ledger import MOST_STORED


def user_id(typed: str) -> int:
    """Reads a user's id, which may be pasted as a mention."""
    found = re.fullmatch(r"(?:<@!?)?([0-9]{1,19})>?", typed.strip())
    if not found or not 0 < int(found[1]) <= MOST_STORED:
        raise Failure(
            "That is not a Discord user's id, which is a number of about 18 digits. In Discord, switch on"
            " Developer Mode under Settings > Advanced, right-click the user, and choose Copy User ID."
        )
    return int(found[1])


def print_export(database: Path, user: int) -> None:
    _servers_of(database, user)
    _, content = export(database, user, time.time(), sys.maxsize)
    typer.echo(content)


def delete(settings: Settings, user: int) -> None:
    guilds = _servers_of(settings.database_path, user)
    try:
        waiting = asyncio.run(_delete(settings, guilds, user))
    except files.InUse:
        raise Failure("The bot is running. Stop it, run this again, and then start it.") from None
    if done := [guild for guild in guilds if guild not in waiting]:
        typer.echo(f"Deleted the data of user {user} in these servers: {', '.join(map(str, done))}.")
    if waiting:
        typer.echo(
            f"A stake, a tournament, a purchase or a season's end holds the deletion up in these servers:"
            f" {', '.join(map(str, waiting))}. Start the bot, and it will finish the deletion by itself."
        )
    typer.echo(
        "The user's id stays while a break, a ban or a wait lasts. Backups hold the data until they expire."
    )


def print_servers(database: Path) -> None:
    with _reading(database) as db:
        servers = usage.by_server(db, time.time())
    typer.echo(f"{'Server':<19}  {'Players':>9}  Rounds in 7 days")
    for each in servers:
        removed = each.removed_at and datetime.fromtimestamp(each.removed_at, UTC).date()
        note = f"  removed the bot on {removed}" if removed else ""
        typer.echo(f"{each.guild:<19}  {each.players:>9}  {each.rounds:>16}{note}")


@contextmanager
def _reading(database: Path) -> Iterator[Sql]:
    with files.reading(database) as db:
        if files.format_of(db) < files.FORMAT:
            raise Failure(f"{database} is from an older version. Start the bot once, which upgrades it.")
        yield db


def _servers_of(database: Path, user: int) -> list[int]:
    with _reading(database) as db:
        if guilds := erasure.servers_of(db, user):
            return guilds
    raise Failure(f"Nothing is stored about user {user} in {database}.")


async def _delete(settings: Settings, guilds: list[int], user: int) -> list[int]:
    """Deletes what it can, and returns the servers in which the deletion must wait for the bot to start."""
    async with create_bot(settings) as bot:
        store = bot.store
        store.clock.stopped = True  # so that no timer runs and nothing is shown, until the bot next starts
        await store.database.open()
        for guild in guilds:
            await store.update(guild, erasure.note, user)
        await bot.casino.deletions.finish_noted()
        return [guild for guild, whose in await store.database.read(erasure.noted) if whose == user]
