"""Keeps the benchmark working. Its timings mean nothing at this size."""

import asyncio
import json
from functools import partial

from bench import report
from bench.plan import Plan
from bench.run import PARTS, combined, conditions
from tests.support.loopback import driver


async def test_every_part_runs_and_every_target_gets_a_figure(tmp_path, monkeypatch):
    # The parts start several processes at once here, so a slow machine must not make answers late.
    monkeypatch.setattr(driver, "Limits", partial(driver.Limits, acknowledge_seconds=60))
    plan = Plan(tmp_path, scale=0.0002)
    figures = conditions(plan)
    room = asyncio.Semaphore(5)

    async def run(part):
        async with room:
            return await part(plan)

    for found in await asyncio.gather(*map(run, PARTS.values())):
        figures |= found
    figures |= combined(figures)

    printed = json.loads(report.json_line(figures))
    assert all(printed[key] is not None for key in report.HEADLINE)
    assert all(target.about in report.table(figures) for target in report.TARGETS)
    assert printed["soak_clicks"] > 0
    assert printed["errands"]["leaderboard"]["shown"] > 0
    assert printed["audit_10x"]["accounts_and_rounds"] == 10 * printed["audit"]["accounts_and_rounds"]
