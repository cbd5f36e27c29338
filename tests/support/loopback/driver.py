"""A Discord on 127.0.0.1, for a bot that runs as its own process.

async with Loopback() as discord:
    guild = discord.create_guild()
    channel, ana = discord.create_channel(guild), discord.create_member(guild, "Ana")
    async with BotProcess(discord, tmp_path):
        table = await discord.slash(ana, channel, "blackjack").reply()
        discord.faults.fail("*/callback", 500, count=1)
        click = await discord.click(ana, table, table.custom_id("Hit"))
"""

from contextlib import contextmanager

from discord import Permissions

from tests.support.loopback import payloads
from tests.support.loopback.commands import Commands
from tests.support.loopback.faults import Faults
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, MODAL, Interactions
from tests.support.loopback.limits import Limits
from tests.support.loopback.server import Server
from tests.support.loopback.sizes import modal_inputs
from tests.support.loopback.snowflakes import HOUR, YEAR, snowflake
from tests.support.loopback.traffic import Traffic
from tests.support.loopback.waiting import until
from tests.support.loopback.world import Channel, Guild, Member, Role, World


class Loopback:
    """The server, and the hands of its users. See also `faults`, `limits`, `traffic` and `gateway`.

    `history` keeps every version of each message, and `log` every request: switch both off under load.
    `keep` bounds the messages and the interactions that are remembered.
    """

    token = "loopback.bot.token"
    until = staticmethod(until)

    def __init__(self, *, shards=1, seed=0, history=True, log=True, keep=20_000, limits=None):
        self.world = World(history=history, keep=keep)
        self.limits = limits or Limits()
        self.faults = Faults(seed)
        self.traffic = Traffic(keep_log=log)
        self.commands = Commands(self.world)
        self.gateway = Gateway(self.world, self.faults, token=self.token, shards=shards)
        self.interactions = Interactions(self.world, self.gateway, self.limits, keep=keep)
        self._server = Server(self)

    async def __aenter__(self):
        self.url = self.world.url = await self._server.start()
        return self

    async def __aexit__(self, *_):
        self.interactions.close()
        self.gateway.close()
        await self._server.close()
        if self._server.crashes:
            raise self._server.crashes[0]

    def watch(self, watcher):
        """Call `watcher(message)` as each message is posted or edited, before the bot hears back."""
        self.world.watchers.append(watcher)

    # Servers, channels and members

    def create_guild(self, name="Casino", *, shard=None, locale="en-US"):
        """A server that the bot is in. Unless told, servers take the shards in turn."""
        shards = self.gateway.shards
        shard = len(self.world.guilds) if shard is None else shard
        id = snowflake(3 * YEAR)
        id += (shard - (id >> 22)) % shards << 22
        guild = self.world.guilds[id] = Guild(id, name, locale, joined=False)
        self.restore_guild(guild)
        return guild

    def remove_guild(self, guild, *, outage=False):
        """Kick the bot out, or with `outage` make the server unavailable."""
        guild.joined, guild.available = outage, not outage
        self.gateway.emit(
            guild, "GUILD_DELETE", {"id": str(guild.id)} | ({"unavailable": True} if outage else {})
        )

    def restore_guild(self, guild):
        """End an outage, or invite the bot again."""
        payload = payloads.guild(self.world, guild) | ({"unavailable": False} if guild.joined else {})
        guild.joined = guild.available = True
        self.gateway.emit(guild, "GUILD_CREATE", payload)

    def create_channel(self, guild, name="blackjack", **details):
        return self._add_channel(Channel(snowflake(YEAR), name, guild, **details))

    def create_thread(self, channel, name="table", *, private=False):
        """A public thread posts a notice in its channel. The bot is not told of a private one."""
        thread = Channel(snowflake(), name, channel.guild, parent=channel, private=private, uninvited=private)
        channel.notices += [] if private else [thread.id]
        return self._add_channel(thread)

    def add_bot_to(self, thread):
        """As when a member mentions the bot in a private thread."""
        thread.uninvited = False
        self._announce(thread, "CREATE")

    def create_role(self, guild, name="VIP", **details):
        """Create it before the bot starts."""
        role = Role(snowflake(YEAR), name, **details)
        guild.roles[role.id] = role
        return role

    def delete_channel(self, channel):
        """Delete a channel or a thread. A channel's threads go with it, with no event of their own."""
        for each in list(channel.guild.channels.values()):
            if channel in (each, each.parent):
                each.deleted = True
                del self.world.channels[each.id], each.guild.channels[each.id]
                for message in list(each.by_id.values()):
                    self.world.delete(message)
        self._announce(channel, "DELETE")

    def archive(self, thread, archived=True, *, locked=False):
        thread.archived, thread.locked = archived, locked
        self._announce(thread, "UPDATE")

    def deny(self, channel, *permissions):
        """Deny the bot exactly these, as in `deny(channel, "embed_links")`. None restores them all."""
        channel = channel.parent or channel
        channel.denied = Permissions(**dict.fromkeys(permissions, True)).value
        self._announce(channel, "UPDATE")

    def create_member(self, guild, name="Ana", *, id=None, admin=False, age=5 * YEAR, **details):
        """A member whose account is `age` seconds old. Pass `id` for one user in several servers."""
        member = Member(id or snowflake(age), name, guild, **details)
        if admin:
            member.permissions = Permissions.all().value
        guild.members[member.id] = member
        return member

    def remove_member(self, member):
        """The member leaves. Without the members intent, the bot is not told."""
        del member.guild.members[member.id]

    def delete_message(self, message):
        """A moderator deletes it. Without the messages intent, the bot is not told."""
        self.world.delete(message)

    # Time

    def expire_tokens(self):
        """Expire every token given out so far. The bot finds out only by using one."""
        self.interactions.expire_tokens()

    @contextmanager
    def backdated(self, *, messages=HOUR + 60, interactions=0):
        """Ids made in this block are so many seconds old, which the bot can read from them.

        An interaction's age comes off its token's lifetime, but not off the time to acknowledge it.
        """
        self.world.message_age, self.interactions.age = messages, interactions
        try:
            yield
        finally:
            self.world.message_age = self.interactions.age = 0

    # What members do. Each sends at once, and returns an Interaction to await.

    def slash(self, member, channel, command, /, **options):
        """Run a synced command, as in `slash(ana, channel, "casino grant", member=bo, amount="5")`."""
        data = self.commands.invocation(channel.guild, command, options)
        return self.interactions.send(COMMAND, command, member, channel, data)

    def autocomplete(self, member, channel, command, focused, /, **options):
        data = self.commands.invocation(channel.guild, command, {focused: ""} | options, focused)
        return self.interactions.send(AUTOCOMPLETE, command, member, channel, data)

    def click(self, member, message, custom_id, *, force=False):
        """Press a button. If it is gone or disabled the click is refused, unless `force` sends it anyway."""
        return self._use(member, message, {"custom_id": custom_id, "component_type": 2}, force)

    def select(self, member, message, custom_id, *values, force=False):
        """Choose from a string select."""
        data = {"custom_id": custom_id, "component_type": 3, "values": list(values)}
        return self._use(member, message, data, force)

    def submit(self, opener, *values, **named):
        """Submit the modal that answered `opener`. Values go by position, label or custom_id.

        A text input takes a string, a select a list, a checkbox a bool. The others keep their defaults.
        """
        assert opener.modal, f"no modal answered {opener}"
        inputs = list(modal_inputs(opener.modal))
        ids = {key: item["custom_id"] for label, item in inputs for key in (label, item["custom_id"])}
        given = {inputs[index][1]["custom_id"]: value for index, value in enumerate(values)}
        given |= {ids[key]: value for key, value in named.items()}
        parts = [_filled(part, given) for part in opener.modal["components"]]
        data = {"custom_id": opener.modal["custom_id"], "components": parts}
        return self.interactions.send(
            MODAL, data["custom_id"], opener.member, opener.channel, data, source=opener.source
        )

    def _use(self, member, message, data, force):
        if message.ephemeral and message.member is not member:
            raise ValueError(f"{member.name} cannot see that message")
        control = message.shown.controls.get(data["custom_id"])
        possible = force or (control and not control.get("disabled") and not message.deleted)
        data["id"] = control["id"] if control else 0
        return self.interactions.send(
            COMPONENT, data["custom_id"], member, message.channel, data, source=message, possible=possible
        )

    def _add_channel(self, channel):
        self.world.channels[channel.id] = channel.guild.channels[channel.id] = channel
        self._announce(channel, "CREATE")
        return channel

    def _announce(self, channel, change):
        name = f"{'THREAD' if channel.parent else 'CHANNEL'}_{change}"
        if not channel.uninvited:
            self.gateway.emit(channel.guild, name, payloads.channel_on_gateway(self.world, channel))


def _filled(part, given):
    """A part of a modal as it is submitted."""
    filled = {"type": part["type"]}
    if "component" in part:
        return filled | {"component": _filled(part["component"], given)}
    if "components" in part:
        return filled | {"components": [_filled(item, given) for item in part["components"]]}
    if "custom_id" not in part:
        return filled
    chosen = [option["value"] for option in part.get("options", ()) if option.get("default")]
    defaults = {4: part.get("value") or "", 21: next(iter(chosen), None), 23: part.get("default", False)}
    key = "value" if part["type"] in defaults else "values"
    value = given.get(part["custom_id"], defaults.get(part["type"], chosen))
    return filled | {"custom_id": part["custom_id"], key: value}
