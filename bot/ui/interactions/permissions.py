"""What the bot needs in a channel, and what a member needs to be an admin or a moderator."""

from enum import auto
from typing import Literal

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.store.holds import is_banned
from bot.ui.discord_api.invites import grant_link, invite_link
from bot.ui.discord_api.roles import require_may_give, sellable
from bot.ui.interactions.visit import Visit


class Lacking(Reason):
    """Why the bot, or the member, does not have the permissions for something."""

    CANNOT_SHOW_TABLE = auto()
    CANNOT_ANNOUNCE = auto()
    LACKS_IN_SERVER = auto()
    LACKS_IN_CHANNEL = auto()
    NOT_AN_ADMIN = auto()
    NOT_A_MODERATOR = auto()
    BOT_NOT_ADDED = auto()
    BOT_TIMED_OUT = auto()
    READ_ONLY_CHANNEL = auto()
    NOT_IN_THREAD = auto()
    MODERATOR_BANNED = auto()
    STAFF_NEED_ADMIN = auto()
    PING_NEEDS_ADMIN = auto()
    MAY_NOT_MENTION = auto()
    BOT_MAY_NOT_MENTION = auto()


def link_to_manage_roles(visit: Visit) -> str | None:
    """The address that gives the bot Manage Roles, if it lacks that."""
    guild = visit.interaction.client.get_guild(visit.guild)
    if not guild or guild.me.guild_permissions.manage_roles:
        return None
    return grant_link(guild, manage_roles=True)


def require_membership(visit: Visit) -> None:
    """Refuses where the bot is not a member, since no permission can be granted to it there."""
    if not visit.bot_is_member:
        raise Refusal(Lacking.BOT_NOT_ADDED, link=invite_link(visit.interaction.application_id))


def missing(visit: Visit, *, for_table: bool = False) -> list[str]:
    """Returns the names of the permissions that the bot lacks here.

    `for_table` checks only a table's needs.
    """
    send = "send_messages_in_threads" if visit.place.parent else "send_messages"
    needed = ["view_channel", send, "embed_links"]
    if not for_table:
        needed += ["attach_files", "send_messages_in_threads"]
    granted = visit.interaction.app_permissions
    lacking = [
        name for name in dict.fromkeys(needed) if not (granted.administrator or getattr(granted, name))
    ]
    return [_permission_name(visit, name) for name in lacking]


def missing_in(channel: discord.abc.GuildChannel | discord.Thread) -> list[str]:
    """Returns each permission that the bot lacks to post an embed in a channel."""
    granted = channel.permissions_for(channel.guild.me)
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ("view_channel", send, "embed_links")
    return [name for name in needed if not getattr(granted, name)]


def lack_in(visit: Visit, id_: int) -> Refusal | None:
    """Names what the bot lacks to post in a channel, with a link if the channel does not itself deny that."""
    channel = visit.interaction.client.get_channel(id_)
    if not (isinstance(channel, discord.abc.GuildChannel) and (lacking := missing_in(channel))):
        return None
    allowed, me = ", ".join(_permission_name(visit, name) for name in lacking), channel.guild.me
    denied = [each.pair()[1] for each in (channel.overwrites_for(me), *map(channel.overwrites_for, me.roles))]
    if any(getattr(each, name) for each in denied for name in lacking):
        return Refusal(Lacking.LACKS_IN_CHANNEL, channels=str(id_), allowed=allowed)
    return Refusal(
        Lacking.LACKS_IN_SERVER, channels=str(id_), allowed=allowed, link=grant_link(channel.guild)
    )


def require_can_post_in(visit: Visit, channel: int) -> None:
    """Refuses unless the bot can post by itself in a channel that an admin has chosen."""
    require_membership(visit)
    require_not_timed_out(visit)
    if lack := lack_in(visit, channel):
        raise lack


def _permission_name(visit: Visit, name: str) -> str:
    return visit.say(f"permission-{name.replace('_', '-')}")


def bar_on_posting(client: discord.Client, guild: int, channel: int) -> Literal["timed-out", "stuck"] | None:
    """What is known, without a call, to keep the bot from posting: a timeout or a missing permission."""
    if not (server := client.get_guild(guild)) or server.unavailable:
        return None
    if timed_out_until(server):
        return "timed-out"
    found = server.get_channel_or_thread(channel)
    is_known = found and not (isinstance(found, discord.Thread) and not found.parent)
    return "stuck" if found and is_known and missing_in(found) else None


def timed_out_until(guild: discord.Guild | None) -> float | None:
    """When the bot's timeout in the server ends, if it has one."""
    me = guild.me if guild else None
    return me.timed_out_until.timestamp() if me and me.timed_out_until and me.is_timed_out() else None


def require_not_timed_out(visit: Visit) -> None:
    """Refuses while the bot is timed out, which would otherwise look like missing permissions."""
    if until := timed_out_until(visit.interaction.client.get_guild(visit.guild)):
        raise Refusal(Lacking.BOT_TIMED_OUT, when=until)


def is_seen_from(guild: discord.Guild, channel: int, origin: int) -> bool:
    """Whether every role that can view the channel `origin` can view `channel` too."""
    found, start = guild.get_channel_or_thread(channel), guild.get_channel(origin)
    if isinstance(found, discord.Thread):
        found = None if found.is_private() else found.parent
    if not (found and start):
        return False
    viewers = (role for role in guild.roles if not role.managed and start.permissions_for(role).view_channel)
    return all(found.permissions_for(role).view_channel for role in viewers)


def require_members_may_write(visit: Visit) -> None:
    """Refuses in a channel that is for reading. Admins may write anywhere, so `@everyone` stands in."""
    interaction = visit.interaction
    granted, channel = interaction.permissions, interaction.client.get_channel(visit.place.channel)
    if is_admin(visit) and isinstance(channel, discord.abc.GuildChannel):
        everyone = channel.permissions_for(channel.guild.default_role)
        granted = everyone if everyone.view_channel else granted
    if not (granted.send_messages or granted.administrator):
        raise Refusal(Lacking.READ_ONLY_CHANNEL)


def require_can_post(visit: Visit, otherwise: Lacking) -> None:
    """Refuses, for the reason given, unless the bot may post an embed here."""
    if lacking := missing(visit, for_table=True):
        require_membership(visit)
        require_not_timed_out(visit)
        raise Refusal(otherwise, allowed=", ".join(lacking))


def is_outside_thread(visit: Visit) -> bool:
    """Whether this is a private thread in which the bot can answer, but cannot post by itself."""
    channel, guild = visit.interaction.channel, visit.interaction.guild
    if not (isinstance(channel, discord.Thread) and channel.is_private() and guild):
        return False
    # Discord tells the bot of a private thread only once it is in it, and only while it is not archived.
    return (
        not channel.archived
        and guild.get_thread(channel.id) is None
        and not visit.interaction.app_permissions.manage_threads
    )


def require_can_post_later(visit: Visit, otherwise: Lacking) -> None:
    """Works like `require_can_post`, for posts that will be made later on the bot's own token."""
    require_can_post(visit, otherwise)
    require_not_timed_out(visit)
    if is_outside_thread(visit):
        raise Refusal(Lacking.NOT_IN_THREAD)


def can_see(visit: Visit, channel_id: int) -> bool:
    """Whether the member is known to be able to view a channel. The bot cannot tell for a private thread."""
    if channel_id == visit.place.channel:
        return True
    guild, member = visit.interaction.guild, visit.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if not (channel and isinstance(member, discord.Member)):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and channel.permissions_for(member).view_channel


def may_see_here(user: discord.User | discord.Member) -> bool:
    """Whether a member whom a command's option names can view this channel."""
    granted = getattr(user, "resolved_permissions", None)
    return granted is None or bool(granted.view_channel or granted.administrator)


def may_open_threads(granted: discord.Permissions) -> bool:
    return granted.administrator or (granted.create_public_threads and granted.send_messages_in_threads)


def require_may_hand_out(visit: Visit, id_: int) -> discord.Role:
    """Returns the role, or refuses unless the bot may hand it out and this admin could give it themselves."""
    require_membership(visit)
    assert isinstance(visit.interaction.user, discord.Member)
    role = sellable(visit.interaction.guild, id_)
    require_may_give(visit.interaction.user, role)
    return role


def require_may_ping(visit: Visit, role: discord.Role) -> None:
    """Refuses unless this is an admin, and both they and the bot may mention the role here."""
    if not is_admin(visit):
        raise Refusal(Lacking.PING_NEEDS_ADMIN)
    for granted, reason in (
        (visit.interaction.permissions, Lacking.MAY_NOT_MENTION),
        (visit.interaction.app_permissions, Lacking.BOT_MAY_NOT_MENTION),
    ):
        if not may_mention(granted, role):
            raise Refusal(reason, role=role.id)


def may_mention(granted: discord.Permissions, role: discord.Role) -> bool:
    return granted.mention_everyone or granted.administrator or (role.mentionable and not role.is_default())


def is_admin(visit: Visit) -> bool:
    return _manages_server(visit.interaction.permissions)


def require_admin(visit: Visit) -> None:
    # A server can open a command to anyone, whatever its default permissions.
    if not is_admin(visit):
        raise Refusal(Lacking.NOT_AN_ADMIN)


async def is_moderator(visit: Visit) -> bool:
    """Whether the member is an admin, or has the server's moderator role and is not banned."""
    return await _why_no_moderator(visit) is None


async def require_moderator(visit: Visit) -> None:
    if reason := await _why_no_moderator(visit):
        raise Refusal(reason)


async def require_may_ban(visit: Visit, target: discord.User | discord.Member) -> None:
    """Refuses a moderator who would ban or unban an admin, a moderator or themselves."""
    if is_admin(visit) or not isinstance(target, discord.Member):
        return
    granted = target.resolved_permissions or target.guild_permissions
    if _manages_server(granted) or await _has_moderator_role(visit, target):
        raise Refusal(Lacking.STAFF_NEED_ADMIN)


async def _why_no_moderator(visit: Visit) -> Lacking | None:
    if is_admin(visit):
        return None
    if not await _has_moderator_role(visit, visit.interaction.user):
        return Lacking.NOT_A_MODERATOR
    return Lacking.MODERATOR_BANNED if await visit.read(is_banned, visit.member.user) else None


async def _has_moderator_role(visit: Visit, member: discord.User | discord.Member) -> bool:
    role = await visit.read(lambda books: books.settings.moderator_role)
    return bool(role and isinstance(member, discord.Member) and member.get_role(role))


def _manages_server(granted: discord.Permissions) -> bool:
    return granted.manage_guild or granted.administrator
