"""The post with a season's final standings."""

import discord

from bot.casino.casino import Casino
from bot.store.admin.settings import public_locale
from bot.store.posts import StoredPost
from bot.store.records.boards import Board, read_page
from bot.store.records.periods import Span
from bot.ui.controls import Screen
from bot.ui.screens.leaderboard import board_screen
from bot.ui.text.language import chips, language


async def season_screen(client: discord.Client, casino: Casino, post: StoredPost) -> Screen:
    page = await casino.read(post.guild, read_page, Board(span=Span.SEASON, season=post.ref), 0, None)
    server = client.get_guild(post.guild)
    say = language(public_locale(page.settings.language, server.preferred_locale.value if server else ""))
    words = say("season-ended", season=post.ref, next=post.ref + 1, chips=chips(post.amount))
    return board_screen(say, page, None)._replace(text=words)
