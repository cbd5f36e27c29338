"""The post that announces a season's end."""

import discord

from bot.casino.casino import Casino
from bot.store.admin.settings import ServerSettings, public_locale
from bot.store.competition import winners
from bot.store.competition.winners import Result
from bot.store.posts import StoredPost
from bot.store.records.periods import season_period
from bot.ui.controls import Screen
from bot.ui.screens.competition.results import season_end_screen
from bot.ui.text.language import Language, language


async def season_screen(client: discord.Client, casino: Casino, post: StoredPost) -> Screen:
    period = season_period(post.ref)
    result, settings = await casino.read(
        post.guild, lambda books: (winners.result(books, period), books.settings)
    )
    # A season that ended before an upgrade has no stored result.
    result = result or Result(period, 0, 0, 0, [])
    return season_end_screen(server_language(client, post.guild, settings), post.ref, result, post.amount)


def server_language(client: discord.Client, guild: int, settings: ServerSettings) -> Language:
    """The language of a post that nobody has asked for."""
    server = client.get_guild(guild)
    return language(public_locale(settings.language, server.preferred_locale.value if server else ""))
