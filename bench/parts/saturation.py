"""More and more tables until one process cannot keep up, then three times its peak, then the usual load."""

import asyncio
import time

from bench.driver import clicking, rig
from bench.driver.tally import Tally
from bench.plan import CLICK_EVERY

STEP = 1.4
MOST_STEPS = 9
OVERLOAD = 3
KEEPING_UP_MS = 500
RECOVERY_TRIES = 20


async def peak(plan):
    """The clicks a second that the bot accepts flat out, which sets the usual load."""
    async with rig.bot(plan.home("peak"), range(plan.tables)) as bot:
        return await _flat_out(bot, plan)


async def saturate(plan):
    seconds = max(3 * min(plan.scale, 1), 0.2)
    async with rig.bot(plan.home("saturation"), range(plan.tables)) as bot:
        steps, flat_out = [], await _flat_out(bot, plan)
        for nth in range(1, min(plan.scaled(10 * MOST_STEPS), MOST_STEPS) + 1):
            steps.append(await _step(bot, plan.rate * STEP**nth, seconds, plan))
            if not _kept_up(steps[-1]):
                break
        # A stall can end the steps early, which would make the overload a mild one.
        peak = max(flat_out, *(step["accepted_per_s"] for step in steps))
        # Hands in play go first, and a move costs more than a bet, so the usual mix takes a while to return.
        await bot.fill_helper()
        overload = _step(bot, peak * OVERLOAD, 3 * seconds, plan, lead_in=5 * seconds)
        memory, past = await bot.peak_during(overload, every=1)
        recovery = await _recover(bot, plan.rate, seconds / 3)
    return {
        "sustained_clicks_per_s": max(
            (step["offered_per_s"] for step in steps if _kept_up(step)), default=None
        ),
        "saturation_clicks_per_s": max(step["accepted_per_s"] for step in (*steps, past)),
        "saturation_limit": _limit(past if _kept_up(steps[-1]) else steps[-1]),
        "saturation_steps": {f"{step['offered_per_s']:.0f}/s": step for step in steps},
        "peak_clicks_per_s": peak,
        "overload_goodput": past["accepted_per_s"] / peak,
        "overload_peak_mib": memory,
        "overload": past,
        "overload_limit": _limit(past),
        "recovery_s": recovery,
    }


async def _step(bot, rate, seconds, plan, lead_in=0):
    # A player waits for an answer, so only more tables can make a longer queue.
    await bot.open_tables(range(len(bot.seats), round(rate * CLICK_EVERY * min(plan.scale * 4, 1))))
    tally, clicks = Tally(), max(round(rate * (lead_in + seconds)), 1)
    pressing = asyncio.create_task(clicking.steady(bot, clicks, tally, rate))
    await asyncio.sleep(lead_in)
    early, start, cpu, own = tally.clicks, time.monotonic(), bot.cpu(), time.process_time()
    # Rates are read while the load is on: the wait for late clicks to expire would thin them out.
    await asyncio.sleep(seconds)
    taken, accepted = time.monotonic() - start, tally.clicks - early
    cpu, own = bot.cpu() - cpu, time.process_time() - own
    await pressing
    return {
        "offered_per_s": rate,
        "accepted_per_s": accepted / taken,
        **({"accepted_per_s_at_first": early / lead_in} if lead_in else {}),
        "p50_ms": tally.ms(50),
        "p99_ms": tally.ms(99),
        "late": tally.late,
        "deferred": tally.deferred,
        "refused": tally.refused.total(),
        "held": tally.held,
        "bot_cores": cpu / taken,
        "driver_cores": own / taken,
        "driver_lag_ms": 1000 * tally.lag,
        "rss_mib": bot.rss(),
    }


async def _flat_out(bot, plan):
    tally, start = Tally(), time.monotonic()
    await clicking.flat_out(bot, plan.scaled(4000, least=4), tally)
    return tally.clicks / (time.monotonic() - start)


def _kept_up(step):
    slowest = max(step["p99_ms"], step["driver_lag_ms"])
    return slowest < KEEPING_UP_MS and not (step["late"] or step["refused"])


def _limit(step):
    if _kept_up(step):
        return "not reached"
    if step["driver_cores"] > 0.9 or step["driver_lag_ms"] > KEEPING_UP_MS:
        return "the driver"
    return "the bot's CPU" if step["bot_cores"] > 0.85 else "the disk, or other work on the machine"


async def _recover(bot, rate, seconds):
    """From the overload's last answer or expiry to the start of a clean stretch. None if none comes."""
    start = time.monotonic()
    for _ in range(RECOVERY_TRIES):
        tally, waited = Tally(), time.monotonic() - start
        await clicking.steady(bot, max(round(rate * seconds), 1), tally, rate)
        if not tally.failed and tally.ms(99) < KEEPING_UP_MS:
            return waited
    return None
