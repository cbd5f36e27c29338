"""Opening a thread for a table."""

import discord


async def open_public_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    """Opens a public thread. An announcement channel gets a news thread, the only type that it takes."""
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(name=name, type=kind, auto_archive_duration=60)
