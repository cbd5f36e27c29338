"""The memory of all the bot's processes together, while it makes and checks a daily backup."""

import os
import signal

from bench import population
from bench.driver import rig
from tests.support.loopback.waiting import until


async def after_the_helper_has_run(plan):
    accounts = population.rounded(plan.scaled(100_000, least=200))
    options = {"env": {"BACKUP_DAYS": "7"}, "prepare": "bench.driver.hooks:back_up_on_a_signal"}
    async with rig.unstarted(plan.home("backup", accounts), **options) as bot:
        await bot.process.start()
        await bot.prepare(range(plan.tables))
        await bot.fill_helper()
        os.kill(bot.process.pid, signal.SIGUSR1)
        peak, _ = await bot.peak_during(until(lambda: "Made and checked the backup" in bot.process.log, 600))
    return {"backup_peak_mib": peak, "backup_accounts": accounts}
