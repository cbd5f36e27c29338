"""The loopback Discord enforces what it says it does, and discord.py accepts what it sends."""

import asyncio
import io
import signal
import subprocess
import sys

import aiohttp
import discord as dpy
import pytest

from tests.support.loopback.child import refuse_other_hosts
from tests.support.loopback.driver import Loopback
from tests.support.loopback.faults import Faults
from tests.support.loopback.limits import Limit
from tests.support.loopback.process import ROOT, BotProcess
from tests.support.loopback.snowflakes import HOUR, YEAR, age_of

GRANT = {
    "name": "grant",
    "description": "Give chips",
    "type": 1,
    "options": [
        {"name": "member", "description": "Who", "type": 6, "required": True},
        {"name": "amount", "description": "How many", "type": 3, "required": False},
    ],
}
COMMANDS = [
    {"name": "play", "description": "Play", "name_localizations": {"el": "παίξε"}, "options": []},
    {"name": "casino", "description": "Admin", "default_member_permissions": 32, "options": [GRANT]},
]
HIT = [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Hit", "custom_id": "hit"}]}]


class Scene:
    """One channel and one member, with the test playing the bot over HTTP."""

    def __init__(self, discord, session):
        self.discord, self.session = discord, session
        self.guild = discord.create_guild()
        self.channel = discord.create_channel(self.guild)
        self.ana = discord.create_member(self.guild)
        self.app = f"/applications/{discord.world.app_id}"
        discord.commands.put(None, COMMANDS)

    async def call(self, method, path, body=None, token=Loopback.token):
        """Returns the error's JSON code if it has one, or else the status."""
        headers = {"Authorization": f"Bot {token}"} if token else {}
        url = f"{self.discord.url}/api/v10{path}"
        async with self.session.request(method, url, json=body, headers=headers) as response:
            self.headers = response.headers
            self.body = await response.json() if response.status != 204 else None
            return (self.body.get("code") if response.status >= 400 else None) or response.status

    def play(self):
        return self.discord.slash(self.ana, self.channel, "play")

    async def answer(self, interaction, type=4, **data):
        path = f"/interactions/{interaction.id}/{interaction.token}/callback"
        return await self.call("POST", path, {"type": type, "data": data}, None)

    async def table(self, **data):
        interaction = self.play()
        await self.answer(interaction, content="table", components=HIT, **data)
        return interaction

    async def webhook(self, method, interaction, tail="/messages/@original", **body):
        path = f"/webhooks/{self.discord.world.app_id}/{interaction.token}{tail}"
        return await self.call(method, path, body, None)

    async def post(self, channel=None, **body):
        path = f"/channels/{(channel or self.channel).id}/messages"
        return await self.call("POST", path, body or {"content": "hello"})

    async def edit(self, message, **body):
        path = f"/channels/{message.channel.id}/messages/{message.id}"
        return await self.call("PATCH", path, body or {"content": "edited"})


@pytest.fixture
async def discord():
    async with Loopback(keep=50) as discord:
        yield discord


@pytest.fixture
async def scene(discord):
    async with aiohttp.ClientSession() as session:
        yield Scene(discord, session)


async def test_an_interaction_is_acknowledged_once_and_in_time(discord, scene):
    prompt = await scene.table()
    assert (prompt.outcome, prompt.response_type, prompt.message.text) == ("answered", 4, "table")
    assert await scene.answer(prompt, content="again") == 40060
    assert await scene.answer(scene.play(), 7, content="nothing to update") == 50035
    discord.limits.acknowledge_seconds = 0.02
    late = await scene.play()
    assert late.outcome == "expired"
    assert await scene.answer(late, content="late") == 10062
    assert await scene.webhook("POST", late, "", content="late") == 10015


async def test_a_token_expires(discord, scene):
    fresh = await scene.table()
    with discord.backdated(messages=0, interactions=15 * 60 + 1):
        old = await scene.table()
    assert await scene.webhook("PATCH", old, content="new") == 50027
    assert await scene.webhook("PATCH", fresh, content="new") == 200
    discord.expire_tokens()
    assert await scene.webhook("PATCH", fresh, content="newer") == 50027
    assert await scene.edit(fresh.message) == 200
    assert [version.text for version in fresh.message.history] == ["table", "new", "edited"]


async def test_a_token_outlives_its_record(discord, scene):
    first = await scene.table()
    token, table = first.token, first.message
    del first
    for _ in range(60):
        await scene.answer(discord.click(scene.ana, table, "hit"), 6)
    path = f"/webhooks/{discord.world.app_id}/{token}/messages/@original"
    assert await scene.call("PATCH", path, {"content": "still mine"}, None) == 200
    assert table.text == "still mine"


async def test_an_ephemeral_message_is_out_of_the_bot_tokens_reach(scene):
    private = await scene.table(flags=64)
    assert await scene.edit(private.message) == 10008
    assert (scene.channel.messages(), scene.channel.messages(scene.ana)) == ([], [private.message])
    assert await scene.webhook("DELETE", private) == 204
    assert await scene.webhook("PATCH", private, content="gone") == 10008


async def test_a_removed_button_fails(discord, scene):
    table = (await scene.table()).message
    await scene.answer(discord.click(scene.ana, table, "hit"), 7, components=[])
    assert (await discord.click(scene.ana, table, "hit")).outcome == "refused"


async def test_rate_limits_bind_the_bot_token_only(discord, scene):
    discord.limits.posts = Limit(2, 60)
    assert [await scene.post() for _ in range(3)] == [200, 200, 429]
    assert scene.headers["X-RateLimit-Remaining"] == "0"
    assert "Via" in scene.headers
    assert await scene.post(discord.create_channel(scene.guild)) == 200
    discord.limits.overall = Limit(1, 60)
    assert await scene.call("GET", "/users/@me") == 429
    assert scene.body["global"]
    assert await scene.webhook("PATCH", await scene.table(), content="exempt") == 200
    assert discord.traffic.count(bot_token=False) == discord.traffic.invalid == 2


async def test_emoji_uploads_have_their_own_limit(discord, scene):
    discord.limits.emojis = Limit(2, 60)
    uploads = [{"name": name, "image": "data:image/png;base64,AAAA"} for name in ("AS", "A", "KS")]
    assert [await scene.call("POST", f"{scene.app}/emojis", each) for each in uploads] == [200, 50035, 429]
    await scene.call("GET", f"{scene.app}/emojis")
    assert [emoji["name"] for emoji in scene.body["items"]] == ["AS"]


async def test_edits_of_an_old_message_are_capped(discord, scene):
    with discord.backdated():
        table = (await scene.table()).message
    assert age_of(table.id) > HOUR
    assert age_of(scene.ana.id) > YEAR
    assert [await scene.edit(table) for _ in range(4)] == [200, 200, 200, 30046]


async def test_what_is_gone_or_closed_refuses_edits(discord, scene):
    parent = scene.channel
    thread = scene.channel = discord.create_thread(parent)
    table = (await scene.table()).message
    discord.archive(thread)
    assert await scene.edit(table) == 50083
    assert (await scene.post(), await scene.edit(table)) == (200, 200)
    discord.delete_message(table)
    assert await scene.edit(table) == 10008
    discord.delete_channel(parent)
    assert await scene.edit(table) == 10003


@pytest.mark.parametrize(
    ("permission", "code"), [("view_channel", 50001), ("send_messages", 50013), ("embed_links", 50013)]
)
async def test_permissions(discord, scene, permission, code):
    discord.deny(scene.channel, permission)
    assert await scene.post(embeds=[{"title": "table"}]) == code
    discord.deny(scene.channel)
    assert await scene.post(embeds=[{"title": "table"}]) == 200


@pytest.mark.parametrize(
    "body",
    [
        {"embeds": [{"title": "x" * 257}]},
        {"embeds": [{"fields": [{"name": "x", "value": "x" * 1025}]}]},
        {"embeds": [{"description": "x" * 3001}] * 2},
        {"components": HIT * 2},
    ],
)
async def test_sizes(scene, body):
    assert await scene.post(**body) == 50035


async def test_commands_come_back_as_discord_keeps_them(discord, scene):
    path = f"{scene.app}/commands"
    await scene.call("GET", path)
    play, casino = scene.body
    assert not {"options", "name_localizations"} & play.keys()
    assert casino["default_member_permissions"] == "32"
    assert "required" not in casino["options"][0]["options"][1]
    await scene.call("PUT", path, COMMANDS)
    await scene.call("GET", f"{path}?with_localizations=true")
    assert (scene.body[0]["id"], scene.body[0]["name_localizations"]) == (play["id"], {"el": "παίξε"})
    assert (
        await scene.call("PUT", path, [COMMANDS[0] | {"name_localizations": {"el": "Δύο λέξεις"}}]) == 50035
    )
    with pytest.raises(ValueError, match="needs member"):
        discord.slash(scene.ana, scene.channel, "casino grant", amount="5")


async def test_request_faults(discord, scene):
    discord.limits.posts = None
    discord.faults.fail("POST /channels/*", 503, count=1)
    assert await scene.post(content="lost") == 503
    discord.faults.fail("POST *", 500, applied=True, count=1)
    assert await scene.post(content="kept") == 500
    discord.faults.duplicate(f"* /channels/{scene.channel.id}/*", count=1)
    await scene.post(content="twice")
    discord.faults.drop("POST *", count=1)
    with pytest.raises(aiohttp.ClientError):
        await scene.post(content="dropped")
    reorder = discord.faults.reorder("POST *", within=10, count=1)
    first = asyncio.create_task(scene.post(content="first"))
    await discord.until(lambda: reorder.hits)
    await asyncio.gather(scene.post(content="second"), first)
    assert [each.text for each in scene.channel.messages()] == ["kept", "twice", "twice", "second", "first"]


def test_a_seed_repeats_its_faults():
    def hits(seed):
        faults = Faults(seed)
        faults.drop("*", chance=0.5)
        assert faults.plan("GET /users/@me") is None
        return [bool(faults.plan("INTERACTION_CREATE")) for _ in range(40)]

    assert hits(1) == hits(1) != hits(2)


@pytest.fixture
async def client(discord, scene, monkeypatch):
    """discord.py in this process, with a queue of the interactions that it has read."""
    monkeypatch.setattr(dpy.http.Route, "BASE", f"{discord.url}/api/v10")
    default = dpy.gateway.DiscordWebSocket.DEFAULT_GATEWAY
    monkeypatch.setattr(dpy.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", type(default)(discord.gateway.url))
    async with dpy.AutoShardedClient(intents=dpy.Intents(guilds=True), guild_ready_timeout=0.05) as client:
        client.inbox = asyncio.Queue()
        client.on_interaction = client.inbox.put
        await client.login(discord.token)
        connection = asyncio.create_task(client.connect())
        await discord.until(lambda: client.is_ready() and client.get_channel(scene.channel.id))
        yield client
    await connection


async def test_discord_py_reads_options_and_sends_files(discord, scene, client):
    discord.deny(scene.channel, "embed_links")
    bo = discord.create_member(scene.guild, "Bo")
    sent = discord.slash(scene.ana, scene.channel, "casino grant", member=bo, amount="5")
    got = await client.inbox.get()
    options = dpy.app_commands.Namespace(got, got.data["resolved"], got.data["options"][0]["options"])
    assert (options.member.display_name, options.amount, got.app_permissions.embed_links) == (
        "Bo",
        "5",
        False,
    )
    await got.response.defer(ephemeral=True)
    await got.followup.send(file=dpy.File(io.BytesIO(b"picture"), "chart.png"))
    reply = await sent.reply()
    assert (reply.ephemeral, reply.files) == (True, {"chart.png": b"picture"})
    await got.edit_original_response(content="done", attachments=[])
    assert (reply.text, reply.files) == ("done", {})


async def test_discord_py_reads_selects_and_modals(discord, scene, client):
    view = dpy.ui.View().add_item(dpy.ui.Select(custom_id="game", options=[dpy.SelectOption(label="Strip")]))
    await client.get_channel(scene.channel.id).send(view=view)
    opener = discord.select(scene.ana, scene.channel.messages()[0], "game", "Strip")
    got = await client.inbox.get()
    assert got.data["values"] == ["Strip"]
    amount = dpy.ui.TextInput()
    await got.response.send_modal(
        dpy.ui.Modal(title="Bet").add_item(dpy.ui.Label(text="Chips", component=amount))
    )
    discord.submit(await opener, Chips="75")
    await discord.until(lambda: amount.value == "75")
    with pytest.raises(dpy.HTTPException, match="50035"):
        await (await client.inbox.get()).response.send_modal(dpy.ui.Modal(title="Again"))


async def test_discord_py_follows_the_server(discord, scene, client):
    guild = client.get_guild(scene.guild.id)
    assert [each.id for each in await guild.query_members(user_ids=[scene.ana.id, 1])] == [scene.ana.id]
    thread = discord.create_thread(scene.channel)
    await discord.until(lambda: guild.get_thread(thread.id))
    discord.archive(thread)
    discord.deny(scene.channel, "send_messages")
    await discord.until(lambda: not guild.channels[0].permissions_for(guild.me).send_messages)
    assert not guild.threads
    discord.delete_channel(scene.channel)
    discord.remove_guild(scene.guild, outage=True)
    await discord.until(lambda: guild.unavailable and not guild.channels)
    discord.restore_guild(scene.guild)
    await discord.until(lambda: not guild.unavailable)
    discord.remove_guild(scene.guild)
    await discord.until(lambda: not client.guilds)


async def test_event_faults(discord, scene, client):
    discord.faults.reorder("INTERACTION_CREATE", count=1)
    first, second = scene.play(), scene.play()
    assert [(await client.inbox.get()).id for _ in range(2)] == [second.id, first.id]
    discord.faults.duplicate("INTERACTION_CREATE", count=1)
    twice = scene.play()
    assert [(await client.inbox.get()).id for _ in range(2)] == [twice.id] * 2


@pytest.mark.process
async def test_the_floor_plays_on_two_shards_through_reconnects_and_a_kill(tmp_path):
    async with Loopback(shards=2) as discord, BotProcess(discord, tmp_path, "floor") as floor:
        guilds = [discord.create_guild() for _ in range(2)]
        assert [discord.gateway.shard_of(guild) for guild in guilds] == [0, 1]
        members = [discord.create_member(guild) for guild in guilds]
        tables = [
            await discord.slash(member, discord.create_channel(member.guild), "blackjack").reply()
            for member in members
        ]

        async def all_answered():
            clicks = map(discord.click, members, tables, [table.custom_id("Hit") for table in tables])
            return all(click.response_type == 7 for click in await asyncio.gather(*clicks))

        assert len(tables[0].controls) == 9
        assert await all_answered()
        discord.gateway.reconnect(repeat=1)
        assert await all_answered()
        await discord.until(lambda: discord.traffic.count("*/callback", code=40060) == 2)
        discord.gateway.reconnect(0, abrupt=True)
        assert await all_answered()
        assert (discord.gateway.identifies, discord.gateway.resumes) == (2, 3)
        discord.gateway.reconnect(1, resumable=False)
        await discord.until(lambda: discord.gateway.connected)
        discord.faults.fail("*/callback", 429, count=1)
        assert await all_answered()
        assert min(floor.usage()) > 0
        assert floor.children_usage().rss_bytes == 0

        await floor.kill()
        assert floor.exit_code == -signal.SIGKILL
        await floor.start()
        assert await all_answered()
        assert await floor.terminate() == -signal.SIGTERM


@pytest.mark.process
async def test_a_wrong_token_stops_the_child(discord, tmp_path):
    with pytest.raises(RuntimeError, match="Improper token"):
        await BotProcess(discord, tmp_path, "floor", env={"DISCORD_TOKEN": "wrong"}).start()
    assert discord.traffic.count("GET /users/@me", status=401) == 1


@pytest.mark.process
def test_the_floor_imports_only_discord_py():
    script = (
        "import sys, discord.ext.commands; before = set(sys.modules);"
        "import tests.support.loopback.child, tests.support.loopback.floor;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split() == ["tests"]


def test_the_audit_hook_refuses_other_hosts():
    """The hook is called as a plain function: no socket is opened."""
    refuse_other_hosts("socket.connect", (None, ("127.0.0.1", 1)))
    with pytest.raises(PermissionError):
        refuse_other_hosts("socket.connect", (None, ("elsewhere.invalid", 1)))
    with pytest.raises(PermissionError):
        refuse_other_hosts("socket.getaddrinfo", ("elsewhere.invalid", 1, 0, 0, 0))
