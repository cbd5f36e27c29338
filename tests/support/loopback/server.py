"""The socket: takes each request through the faults, the token check and the rate limits to its route."""

import asyncio
import time
from typing import NamedTuple

from aiohttp import web
from pydantic_core import from_json, to_json  # Under load, the json module is the largest cost.

from tests.support.loopback import routes
from tests.support.loopback.errors import ApiError, error, http_error
from tests.support.loopback.traffic import DROPPED, Request


class Answer(NamedTuple):
    status: int
    body: bytes | None = None
    headers: dict | None = None
    code: int | None = None

    @classmethod
    def refusing(cls, refusal, headers=None):
        body = to_json(refusal.body)
        return cls(refusal.status, body, (headers or {}) | refusal.headers, refusal.body.get("code"))


class Server:
    def __init__(self, discord):
        self.discord = discord
        self.crashes = []
        self._faulted = set()

    async def start(self):
        """Listen on a free loopback port, and return the URL."""
        self._runner = web.ServerRunner(web.Server(self._handle, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def close(self):
        for task in self._faulted:
            task.cancel()
        await self._runner.cleanup()

    async def _handle(self, request):
        if request.path == "/":
            return await self.discord.gateway.serve(request)
        if request.path in self.discord.world.uploads:
            return web.Response(body=self.discord.world.uploads[request.path])
        path = request.path.removeprefix("/api/v10")
        line = f"{request.method} {path}"
        route, parts = routes.find(line)
        name = route.name if route else line
        authorization = request.headers.get("Authorization")
        try:
            call = await _read(request)
        except ConnectionError:
            return web.Response(status=400)

        if call.files:
            await asyncio.sleep(self.discord.limits.upload_seconds)

        def apply():
            return self._apply(route, parts, call, authorization)

        plan = self.discord.faults.plan(name, line)
        answer = await self._misbehave(plan, apply) if plan else apply()
        self.discord.traffic.record(
            Request(time.monotonic(), name, path, answer.status, answer.code, bool(authorization), call.body)
        )
        if answer.status == DROPPED:
            if request.transport:
                request.transport.abort()
            return web.Response()
        content_type = "application/json" if answer.body else None
        return web.Response(
            status=answer.status, body=answer.body, headers=answer.headers, content_type=content_type
        )

    async def _misbehave(self, plan, apply):
        task = asyncio.current_task()
        self._faulted.add(task)
        try:
            answers = await plan.carry_out(apply)
        finally:
            self._faulted.discard(task)
        if plan.dropped:
            return Answer(DROPPED)
        return Answer.refusing(plan.failure) if plan.failure else answers[0]

    def _apply(self, route, parts, call, authorization):
        headers = {}
        try:
            if route is None:
                raise http_error(404, "Not Found")
            if route.needs_bot_token:
                if authorization != f"Bot {self.discord.token}":
                    raise http_error(401, "Unauthorized")
                headers = self.discord.limits.spend(route.bucket, parts.get("channel_id"))
            if call.body is None:
                raise error(50109)
            result = route.handler(self.discord, call, **parts)
        except ApiError as refusal:
            return Answer.refusing(refusal, headers)
        except Exception as crash:
            # The bot would retry a bare 500 and hide it, so the first is raised again at the end.
            self.crashes = self.crashes or [crash]
            return Answer.refusing(http_error(500, repr(crash)))
        return Answer(204, None, headers) if result is None else Answer(200, to_json(result), headers)


async def _read(request):
    """The request as a Call, whose body is None if it is not JSON."""
    text, files = b"", {}
    if request.content_type == "multipart/form-data":
        async for part in await request.multipart():
            if part.name == "payload_json":
                text = await part.read()
            else:
                files[part.filename] = bytes(await part.read())
    elif request.can_read_body:
        text = await request.content.read()
    try:
        body = from_json(text) if text else {}
    except ValueError:
        body = None
    return routes.Call(body, files, request.query)
