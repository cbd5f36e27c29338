"""Posting a season's final standings."""

import logging

import discord

from bot.casino.casino import Casino
from bot.clock import back_off
from bot.store.records.boards import Board, read_page
from bot.store.records.periods import Span
from bot.ui.faults import FAULTS, describe, is_transient
from bot.ui.screens.leaderboard import board_screen
from bot.ui.text.language import chips, language

log = logging.getLogger(__name__)

_ATTEMPTS = 8


async def announce_season(
    client: discord.Client, casino: Casino, guild: int, channel: int, season: int, failures: int = 0
) -> None:
    page = await casino.read(guild, read_page, Board(span=Span.SEASON, season=season), 0, None)
    server = client.get_guild(guild)
    say = language(page.settings.language or (server.preferred_locale.value if server else None))
    words = say("season-ended", season=season, next=season + 1, chips=chips(page.settings.starting_chips))
    screen = board_screen(say, page, None)._replace(text=words)
    try:
        await client.get_partial_messageable(channel).send(**screen.as_new(), nonce=guild + season)
    except FAULTS as fault:
        log.warning("Could not announce the end of a season in channel %d: %s", channel, describe(fault))
        if is_transient(fault) and failures < _ATTEMPTS:
            casino.clock.after(
                back_off(failures + 1),
                lambda: announce_season(client, casino, guild, channel, season, failures + 1),
            )
