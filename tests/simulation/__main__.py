"""The soak: `python -m tests.simulation --operations 1000000 [--seed N]`."""

import argparse
import secrets
import time

from tests.simulation.operations import WEIGHTS
from tests.simulation.run import simulate

_ANSWERS = ("accepted", "refused", "cancelled")
_EVENTS = {
    "round_over": "rounds",
    "season_over": "seasons ended",
    "server_deleted": "servers deleted",
}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.simulation", description=__doc__)
    parser.add_argument("--operations", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6))
    options = parser.parse_args()
    print(f"Seed {options.seed}", flush=True)
    began = time.perf_counter()
    figures = simulate(options.seed, options.operations)
    seconds = time.perf_counter() - began

    print(f"\n{'':24}" + "".join(f"{answer:>11}" for answer in _ANSWERS))
    for kind in (operation.__name__ for operation in WEIGHTS):
        print(f"{kind.replace('_', ' '):24}" + "".join(f"{figures.counts[kind, a]:11,}" for a in _ANSWERS))
    print()
    totals = {label: figures.events[event] for event, label in _EVENTS.items()}
    totals |= sorted((label, n) for label, n in figures.counts.items() if isinstance(label, str))
    for label, count in totals.items():
        print(f"{label:24}{count:11,}")
    print(
        f"\nEvery check held: {figures.operations:,} operations over {figures.days:,.0f} virtual days,"
        f" in {seconds:.1f} s ({figures.operations / seconds:,.0f} a second). Digest {figures.digest}."
    )


if __name__ == "__main__":
    main()
