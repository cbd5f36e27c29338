"""`upcard run`: connects the bot to Discord, and runs it until it is stopped."""

import asyncio
import gc
import logging
import re
import signal
import sys

import discord

from bot.app import create_bot
from bot.cli import VERSION
from bot.cli.connection import faults_explained, token_of
from bot.cli.failure import require_one_default_database
from bot.cli.first_run import ask_for_token
from bot.runtime.settings import Settings
from bot.store.db import files

log = logging.getLogger(__name__)

_SECRET_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+|(://)[^/\s]+(?=@)")


class _Redacting(logging.Formatter):
    """Keeps tokens and a proxy's password out of the log. Libraries' debug lines and errors can hold them."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_IN_ADDRESS.sub(r"\1\2***", super().format(record).replace(self._token, "***"))


def run_bot(settings: Settings) -> None:
    files.require_sqlite()
    require_one_default_database(settings)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    in_terminal = sys.stdin is not None and sys.stdin.isatty()
    token = ask_for_token(settings) if in_terminal and not settings.discord_token else token_of(settings)
    _start_logging(settings.log_level, token)
    with faults_explained(settings):
        asyncio.run(_serve(settings, token))


def _start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler])
    # These libraries' debug lines hold whole payloads and queries, hidden cards included.
    for library in ("discord", "aiosqlite", "filelock"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))


async def _serve(settings: Settings, token: str) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    log.info("Starting Upcard %s, with the database %s", VERSION, settings.database_path)
    gc.freeze()  # or each full collection would stop every table to walk the libraries' objects
    gc.set_threshold(20_000)  # by this count most of a click's objects are freed, and are never walked
    async with create_bot(settings) as bot:
        bot.prepare_for_production()
        playing, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if playing.done():
            playing.result()
        log.info("Stopping")
        playing.cancel()
        await asyncio.wait([playing])
