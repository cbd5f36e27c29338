"""Every use of discord.py's private parts, each with its reason. Check them before raising its version."""

from collections.abc import Awaitable, Callable
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route
from discord.webhook.async_ import async_context

Parser = Callable[[dict[str, Any]], None]
Request = Callable[..., Awaitable[Any]]


def interaction_parser(client: discord.Client) -> Parser:
    """The function that makes an `Interaction` of a raw event, and starts handling it."""
    return client._connection.parsers["INTERACTION_CREATE"]


def set_interaction_parser(client: discord.Client, parser: Parser) -> None:
    """Takes interactions as raw events, so that one can be dropped before it costs anything."""
    client._connection.parsers["INTERACTION_CREATE"] = parser


def set_application(client: discord.Client, id_: int) -> None:
    """Sets what `login` would. The doctor cannot log in, since that also starts the bot."""
    client._connection.application_id = id_


def cache_thread(thread: discord.Thread) -> None:
    """Makes a thread known at once. The gateway may report it only later."""
    thread.guild._add_thread(thread)


def set_request(http: HTTPClient, request: Request) -> None:
    """Wraps every call on the bot's token. discord.py has no hook for that."""
    vars(http)["request"] = request


def set_timeout(http: HTTPClient, timeout: aiohttp.ClientTimeout) -> None:
    """Sets the session's timeout, which calls on interactions' tokens use too. There is no option for it."""
    if session := vars(http)["_HTTPClient__session"]:
        session._timeout = timeout


async def call_on_token(http: HTTPClient, route: Route, payload: dict[str, Any] | None) -> None:
    """Makes a call on an interaction's token.

    The public methods ask for the message back and parse it, which adds to each click's cost. They also need
    the whole interaction, which adds to each table's memory.
    """
    session = vars(http)["_HTTPClient__session"]
    await async_context.get().request(route, session, payload=payload, proxy=http.proxy)
