"""The links with which an admin adds the bot to a server, or gives it more permissions."""

import discord

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    send_messages_in_threads=True,
    create_public_threads=True,
).value


def invite_link(application: int) -> str:
    """The address that adds the bot to a server, with its commands and permissions."""
    return discord.utils.oauth_url(application, permissions=discord.Permissions(INVITE))


def grant_link(guild: discord.Guild, *, manage_roles: bool = False) -> str:
    """The address at which an admin gives the bot what its invite asks for.

    It replaces the permissions of the bot's own role, so it asks for those again.
    """
    asked = discord.Permissions(INVITE | (guild.self_role.permissions.value if guild.self_role else 0))
    asked.manage_roles |= manage_roles
    return discord.utils.oauth_url(guild.me.id, permissions=asked, guild=guild, disable_guild_select=True)
