"""What a click costs, in CPU and in requests."""

import asyncio
import signal
import sys
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench import meters, population
from bench.driver import clicking, rig
from bench.driver.tally import Tally

APART_RATE = 125
FEW_ACCOUNTS = 100
PY_SPY = Path(sys.executable).with_name("py-spy")


class Cost(NamedTuple):
    tally: Tally
    ms: float
    main_thread_ms: float
    calls: float
    bot_token_calls: int


async def alternate(rigs, slices, pattern):
    """Each rig's cost per accepted click. They take turns, so that the machine's noise hits them alike.

    The meters also run between a rig's slices: work that it puts off still counts.
    """

    def read(each):
        traffic = each.discord.traffic
        main_thread = meters.main_thread_seconds(each.process.pid)
        return each.cpu(), main_thread, traffic.count(), traffic.count(bot_token=True)

    await asyncio.sleep(0.2)
    before, tallies = [read(each) for each in rigs], [Tally() for _ in rigs]
    for clicks in slices:
        for each, tally in zip(rigs, tallies, strict=True):
            await pattern(each, clicks, tally)
    await asyncio.sleep(0.2)
    costs = []
    for each, tally, old in zip(rigs, tallies, before, strict=True):
        assert tally.clicks, f"no click was accepted: {tally.late} late, and {tally.refused}"
        cpu, main_thread, calls, on_token = (now - then for now, then in zip(read(each), old, strict=True))
        count = tally.clicks
        costs.append(Cost(tally, 1000 * cpu / count, 1000 * main_thread / count, calls / count, on_token))
    return costs


async def against_floor(plan):
    home = plan.home("cpu", population.rounded(plan.tables))
    async with rig.bot(home, range(plan.tables)) as bot, rig.floor(plan.home("cpu-floor"), bot) as floor:
        async with _profiled(bot, plan.profile):
            pattern = partial(clicking.steady, rate=plan.rate)
            ours, theirs = await alternate([bot, floor], plan.slices(16, 1), pattern)
        pattern = partial(clicking.apart, rate=min(APART_RATE, plan.rate))
        ours_apart, theirs_apart = await alternate([bot, floor], plan.slices(8, 0.4), pattern)
    mix = ours.tally.accepted
    return {
        "cpu_vs_floor": ours.ms / theirs.ms,
        "cpu_clicks_per_s": plan.rate,
        "cpu_ms": ours.ms,
        "cpu_ms_main_thread": ours.main_thread_ms,
        "cpu_ms_floor": theirs.ms,
        "p99_tables_vs_floor": ours.tally.ms(99) / theirs.tally.ms(99),
        "p50_ms_tables_only": ours.tally.ms(50),
        "p99_ms_tables_only": ours.tally.ms(99),
        "p99_ms_tables_only_floor": theirs.tally.ms(99),
        "cpu_clicks": ours.tally.clicks,
        "cpu_clicks_failed": ours.tally.failed + ours_apart.tally.failed,
        "click_mix": {button: count / mix.total() for button, count in mix.most_common()},
        "cpu_vs_floor_apart": ours_apart.ms / theirs_apart.ms,
        "cpu_ms_apart": ours_apart.ms,
        "cpu_ms_apart_floor": theirs_apart.ms,
        "calls_per_click": ours_apart.calls,
        "bot_token_calls": ours.bot_token_calls + ours_apart.bot_token_calls,
    }


async def against_size(plan):
    """The same hundred players fill the tables of both, as the small server has no more."""
    players = min(FEW_ACCOUNTS, plan.tables)
    sizes = (FEW_ACCOUNTS, plan.accounts)
    homes = [plan.home(f"size-{accounts}", accounts) for accounts in sizes]
    async with (
        rig.bot(homes[0], rig.scattered(plan.tables // 2, players, sizes[0])) as small,
        rig.bot(homes[1], rig.scattered(plan.tables // 2, players, sizes[1])) as large,
    ):
        pattern = partial(clicking.steady, rate=min(plan.rate, plan.tables / 2 / 0.7))
        few, many = await alternate([small, large], plan.slices(14, 1), pattern)
    return {
        "cpu_1m_vs_100": many.ms / few.ms,
        "cpu_ms_100": few.ms,
        "cpu_ms_1m": many.ms,
        "size_clicks_failed": few.tally.failed + many.tally.failed,
    }


async def face_down(plan):
    async with rig.bot(plan.home("face-down"), range(min(plan.tables, 30)), "pitch") as bot:
        (cost,) = await alternate([bot], [plan.scaled(200, least=8)], partial(clicking.apart, rate=40))
    return {"calls_per_click_face_down": cost.calls, "bot_token_calls_face_down": cost.bot_token_calls}


@asynccontextmanager
async def _profiled(bot, file):
    if file is None:
        yield
        return
    options = ["--gil", "--threads", "--nonblocking", "--rate", "500", "--format", "raw", "--output", file]
    spy = await asyncio.create_subprocess_exec(
        PY_SPY,
        *("record", "--pid", str(bot.process.pid), *options),
        stdout=sys.stderr,
    )
    try:
        yield
    finally:
        if spy.returncode is None:
            spy.send_signal(signal.SIGINT)
        assert await spy.wait() == 0, "py-spy failed"
