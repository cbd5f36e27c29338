"""The HTTP API. A handler takes the Loopback, the Call and the path's parts, and returns JSON or None."""

import re
from typing import NamedTuple

from tests.support.loopback import payloads
from tests.support.loopback.errors import error, require
from tests.support.loopback.sizes import check_message
from tests.support.loopback.snowflakes import HOUR, age_of, snowflake
from tests.support.loopback.world import EPHEMERAL


class Call(NamedTuple):
    body: object
    files: dict
    query: dict

    def flag(self, name):
        return self.query.get(name, "").lower() in ("1", "true")


class Route(NamedTuple):
    name: str
    pattern: re.Pattern
    handler: object
    bucket: str | None

    @property
    def needs_bot_token(self):
        return "{token}" not in self.name


ROUTES = []


def route(name, bucket=None):
    def register(handler):
        pattern = re.sub(r"\{(\w+_id)\}", r"(?P<\1>\\d+)", name).replace("{token}", "(?P<token>[^/]+)")
        ROUTES.append(Route(name, re.compile(pattern), handler, bucket))
        return handler

    return register


def find(line):
    """The route and path parts for a line like "GET /users/@me"; (None, {}) if there is none."""
    for each in ROUTES:
        if match := each.pattern.fullmatch(line):
            return each, {
                key: text if key == "token" else int(text) for key, text in match.groupdict().items()
            }
    return None, {}


@route("POST /interactions/{interaction_id}/{token}/callback")
def callback(discord, call, interaction_id, token):
    interaction = discord.interactions.acknowledge(interaction_id, token, call.body, call.files)
    return payloads.callback(discord.world, interaction) if call.flag("with_response") else None


@route("POST /webhooks/{app_id}/{token}")
def follow_up(discord, call, app_id, token):
    message = discord.interactions.follow_up(_holder(discord, app_id, token), call.body, call.files)
    return payloads.message(discord.world, message)


@route("PATCH /webhooks/{app_id}/{token}/messages/@original")
@route("PATCH /webhooks/{app_id}/{token}/messages/{message_id}")
def edit_by_token(discord, call, **parts):
    return _edit(discord, _token_message(discord, **parts), call)


@route("GET /webhooks/{app_id}/{token}/messages/@original")
@route("GET /webhooks/{app_id}/{token}/messages/{message_id}")
def get_by_token(discord, call, **parts):
    return payloads.message(discord.world, _token_message(discord, **parts))


@route("DELETE /webhooks/{app_id}/{token}/messages/@original")
@route("DELETE /webhooks/{app_id}/{token}/messages/{message_id}")
def delete_by_token(discord, call, **parts):
    _delete(discord, _token_message(discord, **parts))


@route("POST /channels/{channel_id}/messages", "posts")
def post_message(discord, call, channel_id):
    channel = _visible_channel(discord, channel_id)
    allowed = channel.app_permissions
    if not (allowed.send_messages_in_threads if channel.parent else allowed.send_messages):
        raise error(50013)
    _check_media(channel, call)
    check_message(call.body)
    discord.interactions.wake(channel)
    flags = (call.body.get("flags") or 0) & ~EPHEMERAL
    nonce = call.body.get("nonce") if call.body.get("enforce_nonce") else None
    message = discord.world.post(channel, call.body, call.files, flags=flags, nonce=nonce)
    return payloads.message(discord.world, message)


@route("PATCH /channels/{channel_id}/messages/{message_id}", "edits")
def edit_message(discord, call, **parts):
    message = _public_message(discord, **parts)
    _check_media(message.channel, call)
    return _edit(discord, message, call)


@route("GET /channels/{channel_id}/messages")
def get_history(discord, call, channel_id):
    found = [
        each
        for each in _visible_channel(discord, channel_id).messages()
        if each.id > int(call.query["after"])
    ]
    return [payloads.message(discord.world, each) for each in reversed(found[: int(call.query["limit"])])]


@route("GET /channels/{channel_id}/messages/{message_id}")
def get_message(discord, call, **parts):
    return payloads.message(discord.world, _public_message(discord, **parts))


@route("DELETE /channels/{channel_id}/messages/{message_id}", "deletes")
def delete_message(discord, call, **parts):
    _delete(discord, _public_message(discord, **parts))


@route("GET /channels/{channel_id}")
def get_channel(discord, call, channel_id):
    return payloads.channel(discord.world, _visible_channel(discord, channel_id))


@route("POST /channels/{channel_id}/threads", "threads")
def create_thread(discord, call, channel_id):
    channel = _visible_channel(discord, channel_id)
    if channel.parent or not channel.app_permissions.create_public_threads:
        raise error(50013)
    require(0 < len(call.body.get("name", "")) <= 100, "name", "Must be between 1 and 100 in length.")
    require(call.body.get("type") == (10 if channel.news else 11), "type", "Not a type for this channel.")
    return payloads.channel(discord.world, discord.create_thread(channel, call.body["name"]))


@route("PATCH /channels/{channel_id}")
def edit_thread(discord, call, channel_id):
    thread = _visible_channel(discord, channel_id)
    if not thread.parent or thread.locked:
        raise error(50013)
    discord.archive(thread, call.body.get("archived", thread.archived))
    return payloads.channel(discord.world, thread)


@route("GET /guilds/{guild_id}/members/{user_id}")
def get_member(discord, call, **parts):
    return payloads.member(_member(discord, **parts))


@route("PUT /guilds/{guild_id}/members/{user_id}/roles/{role_id}")
def give_role(discord, call, role_id, **parts):
    _roles_to_change(discord, role_id, **parts).add(role_id)


@route("DELETE /guilds/{guild_id}/members/{user_id}/roles/{role_id}")
def take_role(discord, call, role_id, **parts):
    _roles_to_change(discord, role_id, **parts).discard(role_id)


@route("GET /users/@me")
def get_user(discord, call):
    return payloads.bot_user(discord.world)


@route("GET /applications/@me")
@route("GET /oauth2/applications/@me")
def get_application(discord, call):
    return payloads.application(discord.world)


@route("GET /gateway/bot")
def get_gateway(discord, call):
    gateway = discord.gateway
    remaining = max(1000 - gateway.identifies, 0)
    starts = {"total": 1000, "remaining": remaining, "reset_after": 86_400_000, "max_concurrency": 1}
    return {"url": gateway.url, "shards": gateway.shards, "session_start_limit": starts}


@route("GET /applications/{app_id}/commands")
@route("GET /applications/{app_id}/guilds/{guild_id}/commands")
def get_commands(discord, call, app_id, guild_id=None):
    _check_scope(discord, guild_id)
    return discord.commands.get(guild_id, localised=call.flag("with_localizations"))


@route("PUT /applications/{app_id}/commands")
@route("PUT /applications/{app_id}/guilds/{guild_id}/commands")
def put_commands(discord, call, app_id, guild_id=None):
    _check_scope(discord, guild_id)
    return discord.commands.put(guild_id, call.body)


@route("GET /applications/{app_id}/emojis")
def get_emojis(discord, call, app_id):
    return {"items": list(discord.world.emojis.values())}


@route("POST /applications/{app_id}/emojis", "emojis")
def create_emoji(discord, call, app_id):
    emojis, name, image = discord.world.emojis, call.body.get("name", ""), call.body.get("image", "")
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), "name", "Must be 2 to 32 letters, digits or _.")
    require(all(each["name"] != name for each in emojis.values()), "name", "This name is already taken.")
    require(image.startswith("data:image/"), "image", "Invalid image data")
    require(
        len(image.partition(",")[2]) * 3 // 4 <= 256 * 1024, "image", "File cannot be larger than 256 kb."
    )
    if len(emojis) >= 2000:
        raise error(30008)
    id = snowflake()
    emojis[id] = {
        "id": str(id),
        "name": name,
        "user": payloads.bot_user(discord.world),
        "roles": [],
        "require_colons": True,
        "managed": False,
        "animated": False,
        "available": True,
    }
    return emojis[id]


@route("DELETE /applications/{app_id}/emojis/{emoji_id}", "emojis")
def delete_emoji(discord, call, app_id, emoji_id):
    if not discord.world.emojis.pop(emoji_id, None):
        raise error(10014)


def _member(discord, guild_id, user_id):
    guild = discord.world.guilds.get(guild_id)
    if guild is None or not guild.joined:
        raise error(10004)
    if user_id not in guild.members:
        raise error(10007)
    return guild.members[user_id]


def _roles_to_change(discord, role_id, **parts):
    member = _member(discord, **parts)
    roles = member.guild.roles
    if role_id not in roles:
        raise error(10011)
    if member.guild.requires_2fa:
        raise error(60003)
    if not any(each.held_by_bot and each.position > roles[role_id].position for each in roles.values()):
        raise error(50013)
    return member.roles


def _holder(discord, app_id, token):
    if app_id != discord.world.app_id:
        raise error(10015)
    return discord.interactions.holder(token)


def _token_message(discord, app_id, token, message_id=None):
    """A token reaches its interaction's own message and followups, and no others."""
    interaction = _holder(discord, app_id, token)
    if interaction.channel.deleted:
        raise error(10003)
    message = interaction.message if message_id is None else interaction.channel.by_id.get(message_id)
    if message is None or message.deleted:
        raise error(10008)
    if message is not interaction.message and (message.origin or {}).get("id") != str(interaction.id):
        raise error(10008)
    return message


def _visible_channel(discord, channel_id):
    channel = discord.world.channel(channel_id)
    if not (channel.guild.joined and channel.app_permissions.view_channel) or channel.uninvited:
        raise error(50001)
    return channel


def _public_message(discord, channel_id, message_id):
    message = _visible_channel(discord, channel_id).by_id.get(message_id)
    if message is None or message.ephemeral:
        raise error(10008)
    return message


def _check_media(channel, call):
    allowed = channel.app_permissions
    if (call.body.get("embeds") and not allowed.embed_links) or (call.files and not allowed.attach_files):
        raise error(50013)


def _check_scope(discord, guild_id):
    guild = discord.world.guilds.get(guild_id)
    if guild_id is not None and not (guild and guild.joined):
        raise error(50001)


def _edit(discord, message, call):
    check_message(call.body)
    discord.world.check_editable(message)
    if age_of(message.id) > HOUR:
        discord.limits.spend_old_edit(message.channel.id)
    discord.world.edit(message, call.body, call.files)
    return payloads.message(discord.world, message)


def _delete(discord, message):
    discord.world.check_editable(message)
    discord.world.delete(message)
