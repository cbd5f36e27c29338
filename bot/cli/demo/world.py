"""The bot inside simcord, with a database of its own."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, Env, MemberActor, interactions
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview

from bot.app import Upcard, create_bot
from bot.blackjack.shoe import Shuffle, fair_shuffle
from bot.settings import Settings
from bot.store.presets import PRESETS, preset
from bot.ui import faces


@asynccontextmanager
async def offline_bot(locale: str, shuffle: Shuffle = fair_shuffle) -> AsyncIterator[tuple[Env, Upcard]]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with TemporaryDirectory(prefix="upcard-demo-") as folder, _speaking(locale):
        # Built without reading the environment, so the operator's own settings play no part.
        bot = create_bot(Settings.model_construct(database_path=Path(folder) / "demo.db"), shuffle)
        try:
            async with simcord.run(bot, shard_count=1) as env:
                env.backend.bot_user.name = "Upcard"
                # Beforehand, since simcord gives the bot only five seconds for any one step.
                for name in PRESETS:
                    await bot.casino.odds.get(preset(name))
                yield env, bot
        finally:
            await bot.close()


async def preview_of(
    env: Env, bot: Upcard, channel: ChannelHandle, viewers: Sequence[MemberActor], locale: str
) -> Preview:
    cards = {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", faces.image(emoji.name))
        for emoji in await bot.fetch_application_emojis()
    }
    return env.preview(channel, viewers=viewers, layout="channel", assets=cards, locale=locale)


@contextmanager
def _speaking(locale: str) -> Iterator[None]:
    """simcord's members and servers are always American."""
    original = interactions.base_payload

    def base_payload(*args: Any, **kwargs: Any) -> Any:
        record, payload = original(*args, **kwargs)
        return record, payload | {"locale": locale, "guild_locale": locale}

    interactions.base_payload = base_payload
    try:
        yield
    finally:
        interactions.base_payload = original
