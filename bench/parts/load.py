"""Latency and memory in the largest server, with every table in play and heavy requests beside them."""

import asyncio
from contextlib import closing

from bench import meters, population
from bench.driver import clicking, rig
from bench.driver.errands import Errands
from bench.driver.tally import Tally
from bot.store.db.files import connect_read_only


async def busy(plan):
    players = rig.scattered(plan.tables, plan.tables, plan.accounts)
    async with (
        rig.bot(plan.home("load", plan.accounts), players) as bot,
        rig.floor(plan.home("load-floor"), bot) as floor,
    ):
        errands, ours, theirs = Errands(bot, plan.accounts), Tally(), Tally()
        await errands.prepare()
        await errands.run(1)  # so that the helper is running
        errands.tallies.clear()
        workers = meters.workers(bot.process.pid)
        slices, memory = plan.slices(6, 4), []
        cpu, worker_cpu = -bot.cpu(), -sum(map(meters.cpu_seconds, workers))
        for clicks in slices:
            await asyncio.gather(
                clicking.steady(bot, clicks, ours, plan.rate), errands.run(clicks / plan.rate)
            )
            await clicking.steady(floor, clicks, theirs, plan.rate)
            memory.append((bot.rss(), floor.rss(), sum(map(meters.rss_mib, workers))))
        cpu += bot.cpu()
        worker_cpu += sum(map(meters.cpu_seconds, workers))
        await asyncio.sleep(plan.rest)
        at_rest, floor_at_rest = bot.rss_of_all(), floor.rss_of_all()
    rss, floor_rss, worker_rss = map(max, zip(*memory, strict=True))
    asked = errands.tallies
    return {
        "late_clicks": ours.late,
        "late_clicks_floor": theirs.late,
        "load_clicks": ours.clicks,
        "load_clicks_refused": ours.refused.total(),
        "load_clicks_held": ours.held,
        "load_driver_lag_ms": 1000 * ours.lag,
        "load_clicks_deferred": ours.deferred,
        "p50_ms": ours.ms(50),
        "p50_ms_floor": theirs.ms(50),
        "p99_ms": ours.ms(99),
        "p99_ms_floor": theirs.ms(99),
        "p99_vs_floor": ours.ms(99) / theirs.ms(99),
        "errands_failed": sum(each.failed for each in asked.values()),
        "errands": {
            command: {
                "shown": each.clicks,
                "failed": each.failed,
                "p50_ms": each.ms(50),
                "max_ms": each.ms(100),
            }
            for command, each in asked.items()
        },
        "rss_vs_floor": rss / floor_rss,
        "rss_mib": rss,
        "rss_mib_floor": floor_rss,
        "rss_mib_worker": worker_rss,
        "rss_with_worker_vs_floor": (rss + worker_rss) / floor_rss,
        "rss_rest_vs_floor": at_rest / floor_at_rest,
        "rss_mib_rest": at_rest,
        "rest_s": plan.rest,
        "load_bot_cores": cpu / (sum(slices) / plan.rate),
        "load_worker_cores": worker_cpu / (sum(slices) / plan.rate),
    }


async def soak(plan):
    """Flat out, since at the usual rate these clicks alone would take most of the run."""
    fifth = plan.scaled(20_000, least=4)
    tables = max(plan.tables, min(fifth // 2, 1000))  # too few would wait on the double-tap rule
    async with rig.bot(plan.home("soak", population.rounded(tables)), range(tables)) as bot:
        # Until the bounded caches are full, growth says nothing of a leak.
        await bot.warm_up(plan.scaled(8000))
        tally, memory, before = Tally(), [bot.rss()], _stored(bot.process.database)
        for _ in range(5):
            await clicking.flat_out(bot, fifth, tally)
            memory.append(bot.rss())
        after = _stored(bot.process.database)
    size, rounds, graded = (now - then for now, then in zip(after, before, strict=True))
    assert graded == rounds, "the coach did not grade every round"
    return {
        "rss_growth": memory[-1] / memory[0],
        "rss_mib_start": memory[0],
        "rss_mib_end": memory[-1],
        "rss_mib_by_fifths": memory,
        "soak_clicks": tally.clicks,
        "soak_clicks_failed": tally.failed,
        "clicks_per_round": tally.clicks / rounds,
        "bytes_per_round": size / rounds,
    }


def _stored(path):
    """Bytes in use, with indexes and ledger; rounds; graded rounds."""
    with closing(connect_read_only(path)) as db:
        return db.execute(
            """SELECT (SELECT (page_count - freelist_count) * page_size
                       FROM pragma_page_count, pragma_freelist_count, pragma_page_size),
                      count(*), count(verdicts) FROM rounds"""
        ).fetchone()
