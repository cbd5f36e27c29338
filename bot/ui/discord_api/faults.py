"""The ways a call to Discord can fail."""

from http import HTTPStatus

import aiohttp
import discord

CONNECTION_ERRORS = (aiohttp.ClientError, ConnectionResetError)
# Not every OSError: one from a file or the worker is a fault of ours, to be logged and answered as such.
FAULTS = (discord.HTTPException, discord.RateLimited, TimeoutError, *CONNECTION_ERRORS)

UNKNOWN_CHANNEL = 10003
UNKNOWN_GUILD = 10004
UNKNOWN_MEMBER = 10007
UNKNOWN_MESSAGE = 10008
UNKNOWN_USER = 10013
UNKNOWN_INTERACTION = 10062
TOO_OLD_TO_EDIT = 30046
ALREADY_ACKNOWLEDGED = 40060
ANOTHER_AUTHOR = 50005
INVALID_FORM = 50035
THREAD_ARCHIVED = 50083
NEEDS_TWO_FACTOR = 60003


def code(fault: Exception) -> int:
    return fault.code if isinstance(fault, discord.HTTPException) else 0


def is_transient(fault: Exception) -> bool:
    """Whether the same call may succeed later."""
    if isinstance(fault, discord.HTTPException):
        return fault.status >= 500 or (fault.status == 429 and fault.code != TOO_OLD_TO_EDIT)
    return True


def may_have_landed(fault: Exception) -> bool:
    """Whether Discord may have carried the call out, although it failed."""
    if isinstance(fault, discord.HTTPException):
        return fault.status >= 500 and fault.status != HTTPStatus.SERVICE_UNAVAILABLE
    return not isinstance(
        fault, discord.RateLimited | aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
    )


def describe(fault: Exception) -> str:
    """Describes a fault in words that are safe to log.

    aiohttp's own text can hold a URL with a token in it.
    """
    return str(fault) if isinstance(fault, discord.HTTPException) else type(fault).__name__
