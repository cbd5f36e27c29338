"""Sets up discord.py's HTTP session, for which it has no options: a timeout, and reading Discord's time."""

import asyncio
import time
from email.utils import parsedate_to_datetime
from functools import lru_cache
from typing import Any

import aiohttp
from discord.http import HTTPClient, Route

from bot.ui.discord_time import DiscordTime

# It bounds each attempt inside discord.py's call. Cancelling the call itself during a global rate limit would
# leave every later call waiting. The total leaves room to send a large file.
TIMEOUT = aiohttp.ClientTimeout(connect=5, sock_read=5, total=60)
_READ_DATE_EVERY = 1


def configure_on_login(http: HTTPClient, discord_time: DiscordTime) -> None:
    """Sets the session up at its first request, which discord.py sends in the same step as it makes it."""
    request = http.request

    async def note_date(
        asked: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        start = time.monotonic()
        response = await send(asked)
        # Only the API's: an attachment may come from a cache, with an old date.
        if (date := response.headers.get("Date")) and str(asked.url).startswith(Route.BASE):
            discord_time.note_response(_seconds(date), time.monotonic() - start)
            if (session := asked.session)._middlewares:  # now and then is enough, and spares each click
                session._middlewares = ()
                loop = asyncio.get_running_loop()
                loop.call_later(_READ_DATE_EVERY, setattr, session, "_middlewares", (note_date,))
        return response

    async def configure_and_request(route: Route, **options: Any) -> Any:
        session = vars(http)["_HTTPClient__session"]
        if session and session.timeout is not TIMEOUT:
            session._timeout, session._middlewares = TIMEOUT, (note_date,)
        return await request(route, **options)

    vars(http)["request"] = configure_and_request


@lru_cache(maxsize=2)
def _seconds(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()
