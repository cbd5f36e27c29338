"""Sets up discord.py's HTTP calls: their timeouts, the budget for refused ones, and Discord's time."""

import time
from email.utils import parsedate_to_datetime
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
from discord.http import Route

from bot.ui.discord_api import internals
from bot.ui.discord_api.discord_time import DiscordTime
from bot.ui.discord_api.refused_calls import RefusedCalls

# The timeout is on each attempt inside discord.py's call. Cancelling the whole call during a global rate
# limit would leave every later call waiting. The total leaves room to send a large file on a slow uplink.
TIMEOUT = aiohttp.ClientTimeout(connect=5, sock_read=5, total=300)
_SYNC_TIMEOUT = aiohttp.ClientTimeout(connect=5, total=120)


def configure_on_login(client: discord.Client, discord_time: DiscordTime) -> None:
    """Hooks the timeouts, the budget for refused calls and the timekeeping into discord.py's HTTP client.

    Call this before the login, which is when discord.py makes its session.
    """
    http, refused = client.http, RefusedCalls(client, discord_time.now)
    request = http.request

    async def note_start(_: aiohttp.ClientSession, call: SimpleNamespace, __: object) -> None:
        call.start = time.monotonic()

    async def note_end(
        _: aiohttp.ClientSession, call: SimpleNamespace, end: aiohttp.TraceRequestEndParams
    ) -> None:
        # Only the API's responses count: an attachment may come from a cache, with an old date.
        if str(end.url).startswith(Route.BASE):
            if date := end.response.headers.get("Date"):
                discord_time.note_response(_seconds(date), time.monotonic() - call.start)
            refused.note(end.response)

    async def configure_and_request(route: Route, **options: Any) -> Any:
        internals.set_timeout(http, TIMEOUT)
        if route.method == "PUT" and route.path.endswith("/commands"):
            options["timeout"] = _SYNC_TIMEOUT
        with refused.checked(route):
            return await request(route, **options)

    http.http_trace = aiohttp.TraceConfig()
    http.http_trace.on_request_start.append(note_start)
    http.http_trace.on_request_end.append(note_end)
    internals.set_request(http, configure_and_request)


@lru_cache(maxsize=2)
def _seconds(date: str) -> float:
    return parsedate_to_datetime(date).timestamp()
