"""Run by `.ci/run` outside the checkout, where only the wheel and its own dependencies are installed."""

import asyncio
from pathlib import Path

from bot.app import create_bot
from bot.blackjack.presets import PRESETS, preset
from bot.runtime.settings import Settings
from bot.text.language import language
from bot.ui import card_emojis
from bot.ui.pictures.jobs import profit_picture


async def main():
    async with create_bot(Settings(database_path=Path("upcard.db"))) as bot:
        await bot.casino.store.database.open()
        for name in PRESETS:
            assert (await bot.casino.odds.get(preset(name))).ev < 0
        picture = await bot.casino.worker.run(profit_picture, [(0, 0), (1, 10)], "1", "2", "el")
    assert all(
        png.startswith(b"\x89PNG") for png in (picture, *map(card_emojis.image, card_emojis.NAMES.values()))
    )
    assert language("el")("move-hit") != language()("move-hit")
    print("The wheel works outside the checkout.")


asyncio.run(main())
