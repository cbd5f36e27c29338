"""The bot inside simcord, with a database of its own."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord import ChannelHandle, Env, MemberActor

from bot.app import Upcard, create_bot
from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.shoe import Shuffle, fair_shuffle
from bot.cli.demo.simcord_internals import LivePreview, simcord_patched
from bot.runtime.settings import Settings
from bot.ui import card_emojis

_MAX_STEP_SECONDS = 60  # simcord's default of five seconds is too short for a solve on a busy machine


@asynccontextmanager
async def offline_bot(locale: str, shuffle: Shuffle = fair_shuffle) -> AsyncIterator[tuple[Env, Upcard]]:
    """Starts the real bot and logs it in to simcord, where everyone has this locale."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory(prefix="upcard-demo-") as folder, simcord_patched(locale):
        # Built without reading the environment, so the operator's own settings play no part.
        bot = create_bot(
            Settings.model_construct(database_path=Path(folder) / "demo.db", backup_days=0), shuffle
        )
        async with bot, simcord.run(bot, shard_count=1, settle_timeout=_MAX_STEP_SECONDS) as env:
            env.backend.bot_user.name = "Upcard"
            # The odds are solved in advance, since every tab waits while the bot works.
            for name in PRESETS:
                await bot.casino.odds.get(preset(name))
            bot.command_sync.ids.clear()  # simcord's page shows a link to a command as its raw text
            yield env, bot


async def preview_of(
    env: Env, bot: Upcard, channel: ChannelHandle, viewers: Sequence[MemberActor], locale: str
) -> LivePreview:
    """Makes the channel's page, which is served inside `async with`.

    Time stands still until its clock runs.
    """
    cards = {emoji.id: card_emojis.image(emoji.name) for emoji in await bot.fetch_application_emojis()}
    return LivePreview(env, channel, viewers, locale, cards)
