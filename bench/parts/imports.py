"""The memory of all the bot's processes together, while it takes the largest and most awkward imports."""

import asyncio
import json
import time
from functools import partial

from bench import population
from bench.driver import rig
from tests.support.loopback.waiting import until


def _files(rows):
    users = [population.member(10_000 + nth).user for nth in range(rows)]
    name = "Γιώργος 🔥 Παπαδόπουλος, the third"
    return {
        "csv": "".join(f'{user},"{name}",{nth}.5\n' for nth, user in enumerate(users)),
        "all_left_out": "".join(f'{user},"{name}",-{nth + 1}\n' for nth, user in enumerate(users)),
        "json": json.dumps(
            [{"rank": "1", "user_id": str(user), "cash": 1.5, "bank": 2.5, "total": 4.5} for user in users]
        ),
        "json_decimals": "[{}" + ",1.5" * (24 * rows) + "]",
        "json_keys": json.dumps(
            {f"{nth:x}": "ab" for nth in range(6 * rows)} | {"🔥": 0}, ensure_ascii=False
        ),
    }


async def largest(plan):
    """The tables stay in play, and a picture first fills the helper, as on a busy bot."""
    found = {}
    async with rig.bot(plan.home("imports"), range(plan.tables)) as bot:
        for kind, text in _files(plan.scaled(100_000, least=50)).items():
            report = await bot.discord.slash(bot.admin, bot.lobby, "casino economy").reply(120)
            await until(partial(getattr, report, "attachments"), 120)
            peak, figures = await bot.peak_during(_import(bot, text.encode(), confirm=kind == "csv"))
            found[kind] = {"bytes": len(text.encode()), "peak_mib": peak} | figures
    return {"import_peak_mib": max(each["peak_mib"] for each in found.values()), "imports": found}


async def _import(bot, content, *, confirm):
    began = time.perf_counter()
    preview = await bot.discord.slash(bot.admin, bot.lobby, "casino import", file=content).reply(120)
    figures = {"preview_s": time.perf_counter() - began, "refused": not preview.embeds}
    if confirm:
        button = next(id_ for id_ in preview.controls if id_.startswith("import:"))
        await bot.discord.click(bot.admin, preview, button)
        while not preview.text.startswith("The balances are imported"):
            assert time.perf_counter() < began + 600, preview.text
            await asyncio.sleep(0.1)
    return figures
