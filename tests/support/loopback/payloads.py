"""The world as Discord's JSON, with the fields that make it its real size."""

from tests.support.loopback.snowflakes import created_at, iso
from tests.support.loopback.world import EVERYONE, INVITED, Role

JOINED = "2024-03-09T18:21:07.412000+00:00"
VIEW_CHANNEL = 1 << 10
HASH = "8342729096ea3675442027381ff50dfe"


def user(id, name, *, bot=False):
    return {
        "id": str(id),
        "username": name.lower(),
        "global_name": name,
        "discriminator": "0",
        "avatar": HASH,
        "avatar_decoration_data": None,
        "collectibles": None,
        "display_name_styles": None,
        "primary_guild": None,
        "clan": None,
        "public_flags": 0,
        **({"bot": True} if bot else {}),
    }


def bot_user(world):
    return user(world.app_id, "Upcard", bot=True)


def application(world):
    return {
        "id": str(world.app_id),
        "name": "Upcard",
        "description": "",
        "icon": None,
        "bot": bot_user(world),
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(world.owner_id, "Owner"),
        "team": None,
        "verify_key": HASH * 2,
        "flags": 0,
        "approximate_guild_count": len(world.guilds),
    } | world.portal


def _membership(account, nick=None, roles=()):
    return {
        "user": account,
        "nick": nick,
        "avatar": None,
        "banner": None,
        "roles": [str(role) for role in roles],
        "joined_at": JOINED,
        "premium_since": None,
        "communication_disabled_until": None,
        "unusual_dm_activity_until": None,
        "deaf": False,
        "mute": False,
        "pending": False,
        "flags": 0,
    }


def member(member):
    account = user(member.id, member.name, bot=member.bot)
    return _membership(account, member.nick, member.roles) | {"permissions": str(member.permissions)}


def channel_on_gateway(world, hidden):
    """The gateway says next to nothing of a channel that the bot cannot view."""
    shown = channel(world, hidden)
    if hidden.parent or not hidden.denied & VIEW_CHANNEL:
        return shown
    closed = {"id": str(hidden.guild.id), "type": 0, "allow": "0", "deny": str(VIEW_CHANNEL)}
    return shown | {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [closed]}


def channel(world, channel):
    common = {
        "id": str(channel.id),
        "guild_id": str(channel.guild.id),
        "name": channel.name,
        "flags": 0,
        "last_message_id": str(next(reversed(channel.by_id), channel.id)),
        "rate_limit_per_user": 0,
    }
    if channel.parent is None:
        overwrite = {"id": str(world.app_id), "type": 1, "allow": "0", "deny": str(channel.denied)}
        allowed = [
            {"id": str(role.id), "type": 0, "allow": str(allow), "deny": "0"}
            for role, allow in channel.allows.items()
        ]
        return common | {
            "type": 5 if channel.news else 0,
            "parent_id": None,
            "position": 0,
            "topic": None,
            "nsfw": False,
            "permission_overwrites": allowed + ([overwrite] if channel.denied else []),
        }
    return common | {
        "type": 12 if channel.private else 10 if channel.parent.news else 11,
        "parent_id": str(channel.parent.id),
        "owner_id": str(world.owner_id),
        "message_count": len(channel.by_id),
        "member_count": 2,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": JOINED,
        },
    }


def role(role):
    return {
        "id": str(role.id),
        "name": role.name,
        "permissions": str(role.permissions),
        "position": role.position,
        "color": 0,
        "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None},
        "hoist": False,
        "managed": False,
        "mentionable": False,
        "flags": 0,
    }


def guild(world, guild):
    everyone = Role(guild.id, "@everyone", INVITED.value & EVERYONE.value, 0)
    own_roles = [each.id for each in guild.roles.values() if each.held_by_bot]
    channels = [each for each in guild.channels.values() if not each.uninvited]
    return {
        "id": str(guild.id),
        "name": guild.name,
        "icon": HASH,
        "owner_id": str(world.owner_id),
        "preferred_locale": guild.locale,
        "joined_at": JOINED,
        "large": False,
        "member_count": len(guild.members) + 1,
        "members": [_membership(bot_user(world), roles=own_roles)],
        "roles": [role(each) for each in (everyone, *guild.roles.values())],
        "channels": [channel_on_gateway(world, each) for each in channels if not each.parent],
        "threads": [channel(world, each) for each in channels if each.parent and not each.archived],
        **dict.fromkeys(("emojis", "stickers", "features", "presences", "voice_states"), ()),
        **dict.fromkeys(("verification_level", "mfa_level", "nsfw_level", "premium_tier"), 0),
    }


def message(world, message):
    shown = message.shown
    payload = {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": 0,
        "author": bot_user(world),
        "content": shown.content,
        "embeds": shown.embeds,
        "components": shown.components,
        "attachments": shown.attachments,
        "timestamp": iso(created_at(message.id)),
        "edited_timestamp": message.edited_at and iso(message.edited_at),
        "flags": message.flags,
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    if origin := message.origin:
        payload["application_id"] = payload["webhook_id"] = str(world.app_id)
        payload["interaction_metadata"] = origin
        if "name" in origin:
            payload["type"] = 20
            payload["interaction"] = {key: origin[key] for key in ("id", "type", "name", "user")}
    return payload


def origin(interaction):
    """The `interaction_metadata` of the messages that answer an interaction."""
    return {
        "id": str(interaction.id),
        "type": interaction.type,
        "user": user(interaction.member.id, interaction.member.name),
        "authorizing_integration_owners": {"0": str(interaction.channel.guild.id)},
        **({"name": interaction.name, "command_type": 1} if interaction.type == 2 else {}),
    }


def interaction(world, interaction, data):
    where, who = interaction.channel, interaction.member
    payload = {
        "id": str(interaction.id),
        "application_id": str(world.app_id),
        "type": interaction.type,
        "token": interaction.token,
        "version": 1,
        "data": data,
        "guild_id": str(where.guild.id),
        "guild": {"id": str(where.guild.id), "locale": where.guild.locale, "features": []},
        "guild_locale": where.guild.locale,
        "channel_id": str(where.id),
        "channel": channel(world, where) | {"permissions": str(who.permissions)},
        "member": member(who),
        "locale": who.locale,
        "app_permissions": str(where.app_permissions.value),
        "attachment_size_limit": 10 * 1024 * 1024,
        "authorizing_integration_owners": {"0": str(where.guild.id)},
        "context": 0,
        "entitlements": [],
        "entitlement_sku_ids": [],
    }
    if interaction.source:
        payload["message"] = message(world, interaction.source)
    return payload


def callback(world, interaction):
    """The answer to a callback made `with_response`."""
    summary = {"id": str(interaction.id), "type": interaction.type}
    resource = {"type": interaction.response_type}
    if (shown := interaction.message) and interaction.response_type != 6:
        summary["response_message_id"] = str(shown.id)
        summary["response_message_loading"] = shown.loading
        summary["response_message_ephemeral"] = shown.ephemeral
        resource["message"] = message(world, shown)
    return {"interaction": summary, "resource": resource}
