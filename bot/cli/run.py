"""`upcard run`."""

import asyncio
import gc
import logging
import re
import signal

import aiohttp
import discord

from bot.app import create_bot
from bot.cli.failure import Failure
from bot.settings import Settings

log = logging.getLogger(__name__)

_NEW_TOKEN = (
    "In the Discord developer portal, open your application, choose Bot, then Reset Token,"
    " and put the result in .env as DISCORD_TOKEN."
)
_AUTHENTICATION_FAILED = 4004
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[^/\s?'\"]+")


class _Redacting(logging.Formatter):
    """Keeps tokens out of the log: discord.py's debug lines and aiohttp's errors can hold them."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return _TOKEN_IN_ADDRESS.sub(r"\1***", super().format(record).replace(self._token, "***"))


def run_bot(settings: Settings) -> None:
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise Failure(f"DISCORD_TOKEN is not set. {_NEW_TOKEN} To play with no token, run: upcard demo")
    if not re.fullmatch(r"[!-~]+", token):
        raise Failure(f"DISCORD_TOKEN holds a space or another character that no token has. {_NEW_TOKEN}")
    _start_logging(settings.log_level, token)
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise Failure(f"Discord rejected DISCORD_TOKEN. {_NEW_TOKEN}") from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise Failure(f"Discord rejected DISCORD_TOKEN. {_NEW_TOKEN}") from None
        raise Failure(f"Discord closed the connection for good, with code {error.code}.") from None
    except discord.Forbidden as error:
        hint = " Invite the bot to the server of DEV_GUILD_ID first." if settings.dev_guild_id else ""
        raise Failure(f"Discord refused the bot: {error.text}.{hint}") from None
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound, TimeoutError) as error:
        raise Failure(
            f"Cannot reach Discord ({type(error).__name__}). Check the network, then try again."
        ) from None
    except discord.HTTPException as error:
        raise Failure(f"Discord refused to start the bot: {str(error)[:500]}") from None


def _start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(token))
    logging.basicConfig(level=level, handlers=[handler])
    # Their debug lines hold whole payloads and queries, hidden cards included.
    for library in ("discord", "aiosqlite", "filelock"):
        logging.getLogger(library).setLevel(max(logging.INFO, logging.getLogger().level))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve(settings: Settings, token: str) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    log.info("Starting with the database %s", settings.database_path)
    gc.freeze()  # or each full collection would stop every table to walk the libraries' objects
    async with create_bot(settings) as bot:
        playing, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        await asyncio.wait([playing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if playing.done():
            playing.result()
        log.info("Stopping")
        playing.cancel()
        await asyncio.wait([playing])
