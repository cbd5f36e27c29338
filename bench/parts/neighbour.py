"""A quiet server's answer times, while other servers of the same process do their worst."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import cycle

from bench import population
from bench.driver import clicking, rig
from bench.driver.tally import Tally
from bot.store.db.files import connect_read_only

QUIET, ENDING, IMPORTING = (population.GUILD + (nth << 22) for nth in (1, 2, 3))
QUIET_TABLES = 30
QUIET_RATE = 30
FLOOD_EVERY = 0.2
"""Seconds between one member's presses: a little over their limit."""


async def beside_the_worst(plan):
    """Each phase adds a load to those before it, and the slowest phase is the result."""
    accounts = population.rounded(plan.accounts // 10)
    home, seconds = plan.home("neighbour", accounts), max(8 * min(plan.scale, 1), 0.3)
    with closing(sqlite3.connect(home / "upcard.db")) as db, db:
        db.execute("UPDATE servers SET removed_at = 1")
        population.add_members(db, ENDING, accounts)
    async with rig.unstarted(home) as removed:
        removed.guild.joined = False
        quiet, ending, importing = map(removed.other_server, (QUIET, ENDING, IMPORTING))
        await quiet.process.start()
        await quiet.prepare(range(min(QUIET_TABLES, plan.tables)))
        await importing.prepare(range(1000, 1000 + plan.scaled(200, least=2)))
        presses, phases, tasks = [], {}, []
        loads = {
            "deletion": lambda: asyncio.sleep(0),
            "exports": lambda: _export(ending),
            "season_end": lambda: _confirm(ending, "casino end-season"),
            "import": lambda: _import(importing, accounts),
            "flood": lambda: _flood(importing, presses),
        }
        try:
            for name, load in loads.items():
                tasks.append(asyncio.create_task(load()))
                if name in ("season_end", "import"):  # their previews come first
                    phases[f"{name}_asked"] = await _measure(quiet, seconds / 8, until=tasks[-1])
                phases[name] = await _measure(quiet, seconds)
            for task in filter(asyncio.Task.done, tasks):
                task.result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        assert "Traceback" not in quiet.process.log, quiet.process.log[-4000:]
        progress = _progress(quiet.process.database)
    return {
        "neighbour_p99_ms": max(each.ms(99) for each in phases.values()),
        "neighbour_clicks_failed": sum(each.failed for each in phases.values()),
        "neighbour_phases": {
            name: {"clicks": each.clicks, "p50_ms": each.ms(50), "p99_ms": each.ms(99)}
            for name, each in phases.items()
        },
        "neighbour_loads": progress | {"flood_clicks_per_s": len(presses) / seconds},
    }


async def _measure(quiet, seconds, until=None):
    tally = Tally()
    while not tally.latencies or (until and not until.done()):
        await clicking.steady(quiet, max(round(QUIET_RATE * seconds), 2), tally, QUIET_RATE)
    return tally


async def _export(server):
    """The whole server's balances over and over, and four members' own data each second."""

    async def balances():
        while True:
            asked = await server.discord.slash(server.admin, server.lobby, "casino export")
            if asked.answered:
                await asked.reply(120)
            await asyncio.sleep(0.3)

    async with asyncio.TaskGroup() as group:
        group.create_task(balances())
        for nth in cycle(range(200)):
            server.discord.slash(server.member(nth), server.lobby, "privacy export")
            await asyncio.sleep(0.25)


async def _import(server, rows):
    lines = (f"{population.member(10_000 + nth).user},{nth % 5000}\n" for nth in range(rows))
    await _confirm(server, "casino import", file=f"user_id,balance\n{''.join(lines)}".encode())


async def _confirm(server, command, **options):
    preview = await server.discord.slash(server.admin, server.lobby, command, **options).reply(120)
    button = next(id_ for id_ in preview.controls if id_ != "cancel")
    await server.discord.click(server.admin, preview, button)


async def _flood(server, presses):
    """Each member presses at a table of their own, without waiting for answers."""
    start = time.monotonic()
    for seat in cycle(server.seats):
        presses.append(seat.press())
        due = start + len(presses) * FLOOD_EVERY / len(server.seats)
        if due > time.monotonic() or len(presses) % 10 == 0:
            await asyncio.sleep(due - time.monotonic())


def _progress(path):
    """How far the long jobs had come by the end, which shows that they ran."""
    with closing(connect_read_only(path)) as db:
        row = db.execute(
            """SELECT (SELECT total(erased_through) FROM servers), (SELECT count(*) FROM standings),
                      (SELECT count(*) FROM ledger WHERE kind = 'import')"""
        ).fetchone()
    return dict(zip(("accounts_deleted", "balances_reset", "balances_imported"), map(int, row), strict=True))
