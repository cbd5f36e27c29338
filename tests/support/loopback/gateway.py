"""The gateway: one resumable session per shard."""

import asyncio
import contextlib
import uuid
from collections import deque

from aiohttp import WSMsgType, web
from discord import Intents
from pydantic_core import from_json, to_json

from tests.support.loopback import payloads

PRIVILEGED = Intents(members=True, presences=True, message_content=True).value
REPLAYABLE = 2000
HEARTBEAT_MS = 41250


class Connection:
    """A socket that can be written to without waiting, in order."""

    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self.session = None
        self.outbox = asyncio.Queue()

    def send(self, op, data=None):
        self.outbox.put_nowait(to_json({"op": op, "d": data, "s": None, "t": None}))

    def detach(self):
        if self.session and self.session.connection is self:
            self.session.connection = None

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_frame(await self.outbox.get(), WSMsgType.TEXT)


class Session:
    def __init__(self, connection):
        self.id = uuid.uuid4().hex
        self.connection = connection
        self.sequence = 0
        self.sent = deque(maxlen=REPLAYABLE)
        self.repeat = 0

    def dispatch(self, name, text, *, replayable=True):
        self.sequence += 1
        frame = b'{"t":"%b","s":%d,"op":0,"d":%b}' % (name.encode(), self.sequence, text)
        if replayable:
            self.sent.append((self.sequence, frame))
        if self.connection:
            self.connection.outbox.put_nowait(frame)


class Gateway:
    """Events wait for a disconnected shard to resume, and are lost if it identifies anew."""

    def __init__(self, world, faults, *, token, shards):
        self.world = world
        self.faults = faults
        self.token = token
        self.shards = shards
        self.sessions = {}
        self.identifies = 0
        self.down = False
        self.turned_away = 0
        self.intents = None
        self.resumes = 0
        self._connections = set()
        self._delayed = set()

    @property
    def url(self):
        return self.world.url.replace("http", "ws", 1) + "/"

    @property
    def connected(self):
        return sum(bool(session.connection) for session in self.sessions.values()) == self.shards

    def shard_of(self, guild):
        return (guild.id >> 22) % self.shards

    def emit(self, guild, name, data):
        """Send an event to the guild's shard, through the faults."""
        text = to_json(data)

        def deliver():
            if session := self.sessions.get(self.shard_of(guild)):
                session.dispatch(name, text)

        if plan := self.faults.plan(name):
            task = asyncio.create_task(plan.carry_out(deliver))
            self._delayed.add(task)
            task.add_done_callback(self._delayed.discard)
        else:
            deliver()

    def reconnect(self, shard=None, *, repeat=0, resumable=True, abrupt=False):
        """Make one shard, or all, connect again; `connected` is false until they have.

        A resume also replays the last `repeat` events that were already delivered. With `abrupt` the socket
        is cut with no warning. Unless `resumable`, the bot has to identify anew.
        """
        for id, session in list(self.sessions.items()):
            if shard not in (None, id):
                continue
            session.repeat = repeat
            if not resumable:
                del self.sessions[id]
            if connection := session.connection:
                connection.detach()
                if abrupt:
                    connection.transport.abort()
                elif resumable:
                    connection.send(7)
                else:
                    connection.send(9, False)

    def close(self):
        for task in self._delayed:
            task.cancel()
        for connection in self._connections:
            connection.transport.abort()

    async def serve(self, request):
        if self.down:
            self.turned_away += 1
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(10, {"heartbeat_interval": HEARTBEAT_MS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (
                    code := self._receive(connection, from_json(frame.data))
                ):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            connection.detach()
            self._connections.discard(connection)
        return socket

    def _receive(self, connection, frame):
        """Act on a frame. Returns a close code if it ends the connection."""
        op, data = frame["op"], frame["d"]
        if op in (2, 6) and data["token"] != self.token:
            return 4004
        match op:
            case 1:
                connection.send(11)
            case 2:
                return self._identify(connection, data)
            case 6:
                self._resume(connection, data)
            case 8:
                self._send_members(data)
        return None

    def _identify(self, connection, data):
        shard, shards = data.get("shard", (0, 1))
        if shards != self.shards or shard >= shards:
            return 4010
        if data.get("intents", 0) & PRIVILEGED:
            return 4014
        self.identifies += 1
        self.intents = data.get("intents")
        session = connection.session = self.sessions[shard] = Session(connection)
        guilds = [each for each in self.world.guilds.values() if each.joined and self.shard_of(each) == shard]
        ready = {
            "v": 10,
            "user": payloads.bot_user(self.world),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
            "application": {"id": str(self.world.app_id), "flags": 0},
        }
        session.dispatch("READY", to_json(ready), replayable=False)
        for guild in guilds:
            if guild.available:
                payload = payloads.guild(self.world, guild) | {"unavailable": False}
                session.dispatch("GUILD_CREATE", to_json(payload), replayable=False)
        return None

    def _resume(self, connection, data):
        session = next((each for each in self.sessions.values() if each.id == data["session_id"]), None)
        seen = data["seq"] or 0
        if session is None or (len(session.sent) == REPLAYABLE and session.sent[0][0] > seen + 1):
            connection.send(9, False)
            return
        self.resumes += 1
        connection.session, session.connection = session, connection
        delivered = sum(sequence <= seen for sequence, _ in session.sent)
        for _, frame in list(session.sent)[max(delivered - session.repeat, 0) :]:
            connection.outbox.put_nowait(frame)
        session.repeat = 0
        session.dispatch("RESUMED", b"{}", replayable=False)

    def _send_members(self, data):
        guild = self.world.guilds.get(int(data["guild_id"]))
        ids = [int(id) for id in data.get("user_ids", ())]
        if guild is None or not guild.joined or len(ids) > 100:
            return
        chunk = {
            "guild_id": str(guild.id),
            "members": [payloads.member(guild.members[id]) for id in ids if id in guild.members],
            "not_found": [str(id) for id in ids if id not in guild.members],
            "chunk_index": 0,
            "chunk_count": 1,
            "nonce": data.get("nonce"),
        }
        self.emit(guild, "GUILD_MEMBERS_CHUNK", chunk)
