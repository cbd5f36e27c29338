"""Measures the bot, as its own process on a loopback Discord, beside a bare discord.py bot. Linux only.

Each table has one player. A click is a bet or a move that the bot accepted and showed.
The exit code is 1 if a part could not be measured; a missed target only shows in the table.
"""

import argparse
import asyncio
import logging
import sys
import tempfile
import time
import traceback
from dataclasses import replace
from pathlib import Path

from bench import meters, report
from bench.parts import cpu, saturation
from bench.plan import Plan
from bench.run import AT_THE_USUAL_LOAD, PARTS, combined, conditions
from bot.runtime.worker import IDLE_SECONDS
from bot.store.db import files


def read_options():
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--only", default=",".join(PARTS), metavar="PART,...", help=", ".join(PARTS))
    parser.add_argument("--scale", type=float, default=1, help="of sizes and durations; 0.2 is a quick run")
    parser.add_argument("--folder", type=Path, default=Path("/var/tmp"), help="on a disk with 5 GB free")
    parser.add_argument(
        "--profile", type=Path, metavar="FILE", help="py-spy's folded stacks of the cpu part, which it slows"
    )
    parser.add_argument(
        "--rest",
        type=float,
        default=IDLE_SECONDS + 2,
        metavar="SECONDS",
        help="before memory at rest is read; by default, until the helper process has ended",
    )
    options = parser.parse_args()
    options.only = list(dict.fromkeys(options.only.split(",")))
    if unknown := [name for name in options.only if name not in PARTS]:
        parser.error(f"no part named {unknown[0]!r}: choose from {', '.join(PARTS)}")
    if not options.scale > 0:
        parser.error("--scale must be above 0")
    if options.profile and "cpu" not in options.only:
        parser.error("--profile needs the cpu part")
    if options.profile and not cpu.PY_SPY.exists():
        parser.error(f"--profile needs py-spy: {sys.executable} -m pip install py-spy")
    if not options.folder.is_dir() or meters.file_system(options.folder) in ("tmpfs", "ramfs"):
        parser.error(f"{options.folder} is not a folder on a disk, as durable commits need: pass --folder")
    return options


def main():
    options = read_options()
    files.log.setLevel(logging.ERROR)  # a new database is no news here
    seconds, failed = {}, []
    with tempfile.TemporaryDirectory(prefix="upcard-bench-", dir=options.folder) as folder:
        plan = Plan(Path(folder).absolute(), options.scale, options.profile, options.rest)
        if set(options.only) & AT_THE_USUAL_LOAD:
            plan = replace(plan, peak=asyncio.run(saturation.peak(plan)))
        figures = conditions(plan)
        for name in options.only:
            print(f"Measuring: {name}", file=sys.stderr)
            start = time.monotonic()
            try:
                figures |= asyncio.run(PARTS[name](plan))
            except Exception:
                traceback.print_exc()  # the other parts are still worth their minutes
                failed.append(name)
            seconds[name] = time.monotonic() - start
    figures |= combined(figures) | {"part_seconds": seconds, "failed_parts": failed}
    print(report.table(figures))
    print(report.json_line(figures))
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
