"""Asking for the token at the first run, checking it and saving it."""

import asyncio
import re
from pathlib import Path

import discord
import dotenv
import typer

from bot.cli.connection import PORTAL, TokenRejected, faults_explained, is_well_formed
from bot.cli.failure import Failure
from bot.runtime.settings import Settings, unquote
from bot.store.db.files import OWNER_ONLY
from bot.ui.discord_api.discord_time import DiscordTime
from bot.ui.discord_api.http_session import configure_on_login

_TRIES = 3
_PASTED_WITH_IT = re.compile(r"^(DISCORD_TOKEN\s*=|Bot\s)", re.IGNORECASE)


def ask_for_token(settings: Settings) -> str:
    """Asks for a token until Discord accepts one, then saves that token in `.env` and returns it."""
    typer.echo(
        "Upcard needs a bot's token. To get one:\n"
        f"  1. Open {PORTAL} and choose New Application.\n"
        "  2. Choose Bot, then Reset Token, then Copy.\n"
        "To play with no token instead, press Ctrl+C and run: make demo"
    )
    for _ in range(_TRIES):
        typed = typer.prompt("Paste the token (it will not show)", hide_input=True)
        token = unquote(_PASTED_WITH_IT.sub("", unquote(typed)))
        if name := is_well_formed(token) and _bot_name(token, settings):
            _save(token)
            typer.echo(f"That is the token of {name}. It is saved in {Path('.env').absolute()}.")
            return token
        typer.echo("That is not a bot's current token. It is on the Bot page, and is not the client secret.")
    raise Failure("No token was saved.")


def _bot_name(token: str, settings: Settings) -> str | None:
    async def log_in() -> str:
        async with discord.Client(intents=discord.Intents(guilds=True), proxy=settings.proxy_for()) as client:
            configure_on_login(client, DiscordTime())
            return (await client.http.static_login(token))["username"]

    try:
        with faults_explained(settings):
            return asyncio.run(log_in())
    except TokenRejected:
        return None


def _save(token: str) -> None:
    file = Path(".env").resolve()
    try:
        file.touch(OWNER_ONLY)
        file.chmod(OWNER_ONLY)  # a copy of .env.example would be readable by every user
        dotenv.set_key(file, "DISCORD_TOKEN", token, quote_mode="never")
    except OSError as error:
        raise Failure(f"Cannot save the token in {file}: {error.strerror}.") from None
