"""What runs in the bot's process before it starts. It imports little, since its memory is measured."""

import asyncio
import signal

from bot.hosting import daily_backups


def back_up_on_a_signal():
    start, daily_backups._FIRST_AFTER = daily_backups.DailyBackups.start, 0
    daily_backups.DailyBackups.start = lambda self: asyncio.get_running_loop().add_signal_handler(
        signal.SIGUSR1, start, self
    )


def take_every_press():
    """Lifts the flood limit and the double-tap rule, so that one member can press without pause."""
    from bot.ui.interactions import press_guard, router

    router.FLOOD_COUNT = 10**6
    press_guard.PressGuard.admits = lambda *_: True
