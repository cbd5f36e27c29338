"""What runs in the bot's process before it starts. It imports little, since its memory is measured."""

import asyncio
import signal

from bot.casino import backups


def back_up_on_a_signal():
    start, backups._FIRST_AFTER = backups.DailyBackups.start, 0
    backups.DailyBackups.start = lambda self: asyncio.get_running_loop().add_signal_handler(
        signal.SIGUSR1, start, self
    )
