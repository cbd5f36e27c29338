"""Explains why Discord could not be reached or refused the bot, and what the operator can do about it."""

import os
import re
import ssl
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import aiohttp
import discord

from bot.cli.failure import Failure
from bot.runtime.settings import Settings

PORTAL = "https://discord.com/developers/applications"
NEW_TOKEN = (
    "In the Discord developer portal, open your application, choose Bot, then Reset Token,"
    " and put the result in .env as DISCORD_TOKEN."
)
_AUTHENTICATION_FAILED = 4004


class TokenRejected(Failure):
    """Discord does not know the token."""

    def __init__(self) -> None:
        super().__init__(f"Discord rejected DISCORD_TOKEN. {NEW_TOKEN}")


def is_well_formed(token: str) -> bool:
    return bool(re.fullmatch(r"[!-~]+", token))


def token_of(settings: Settings) -> str:
    """Returns the bot's token. Raises `Failure` if it is not set, or holds a character that no token has."""
    token = settings.discord_token.get_secret_value() if settings.discord_token else ""
    if not token:
        raise Failure(f"DISCORD_TOKEN is not set. {NEW_TOKEN} To play with no token, run: upcard demo")
    if not is_well_formed(token):
        raise Failure(f"DISCORD_TOKEN holds a space or another character that no token has. {NEW_TOKEN}")
    return token


def require_usable_proxy(settings: Settings) -> None:
    """Refuses an HTTPS_PROXY that aiohttp cannot use. No message quotes it, since it may hold a password."""
    if proxy := settings.proxy_for():
        with suppress(ValueError):
            parts = urlsplit(proxy)
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
            if is_address and unquote(proxy).isascii() and ":" not in unquote(parts.username or ""):
                return
        raise Failure(
            "HTTPS_PROXY must look like http://host:port or http://user:password@host:port, in ASCII, with"
            " no colon in the user's name and any sign in the password percent-encoded. A SOCKS proxy cannot"
            " be used. To connect without the proxy, put NO_PROXY=discord.com in .env or the environment."
        )


def require_certificates() -> None:
    """Refuses a Python that trusts no certificate authority, and so can reach no site."""
    folder = ssl.get_default_verify_paths().capath  # OpenSSL loads this folder only on demand
    if ssl.create_default_context().get_ca_certs() or (folder and any(Path(folder).glob("*.0"))):
        return
    if "SSL_CERT_FILE" in os.environ:
        remedy = "SSL_CERT_FILE names no file of certificates: correct it, or unset it."
    elif sys.platform == "darwin":
        version = ".".join(map(str, sys.version_info[:2]))
        remedy = f'Run this once: open "/Applications/Python {version}/Install Certificates.command"'
    else:
        remedy = "Install the system's ca-certificates package, or set SSL_CERT_FILE to a file of them."
    raise Failure(f"This Python trusts no certificate, so it cannot connect to Discord. {remedy}")


@contextmanager
def faults_explained(settings: Settings) -> Iterator[None]:
    """Turns a fault in connecting to Discord into a `Failure`."""
    require_usable_proxy(settings)
    try:
        yield
    except discord.LoginFailure:
        raise TokenRejected from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise TokenRejected from None
        raise Failure(f"Discord closed the connection for good, with code {error.code}.") from None
    except discord.Forbidden as error:
        hint = " Invite the bot to the server of DEV_GUILD_ID first." if settings.dev_guild_id else ""
        raise Failure(f"Discord refused the bot: {error.text}.{hint}") from None
    except aiohttp.ClientConnectorCertificateError as error:
        require_certificates()
        cause = getattr(error.certificate_error, "verify_message", "no reason given")
        raise Failure(
            f"Discord's certificate is not trusted here ({cause}). Check the host's date, and update its"
            " certificates. If a proxy or an antivirus inspects HTTPS, set SSL_CERT_FILE in the environment"
            " to its certificate."
        ) from None
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound, TimeoutError) as error:
        raise Failure(_unreachable(error, by_proxy=bool(settings.proxy_for()))) from None
    except discord.HTTPException as error:
        raise Failure(f"Discord refused to start the bot: {str(error)[:500]}") from None


def _unreachable(error: Exception, *, by_proxy: bool) -> str:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        cause = f"the proxy answered with status {error.status}"
    else:
        cause = type(error).__name__
    if by_proxy:
        return f"Cannot reach Discord through HTTPS_PROXY ({cause}). Check the proxy's address and password."
    return (
        f"Cannot reach Discord ({cause}). Check the network, then try again. If this host is behind a proxy,"
        " put its address in .env as HTTPS_PROXY."
    )
