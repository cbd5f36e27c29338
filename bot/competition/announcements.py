"""The post that announces a season's end."""

import discord

from bot.casino.casino import Casino
from bot.competition.screens.results import season_end_screen
from bot.competition.store import winners
from bot.competition.store.winners import Result
from bot.records.store.periods import season_period
from bot.store.posts import StoredPost
from bot.store.settings import ServerSettings, public_locale
from bot.text.language import Language, language
from bot.ui.controls import Screen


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
