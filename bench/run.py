"""What a run is made of: its parts, each of which takes the Plan and returns figures, and its conditions."""

import os
import platform
import sqlite3

from bench import meters
from bench.parts import (
    backup,
    commands,
    cpu,
    imports,
    load,
    neighbour,
    offline,
    own_calls,
    recaps,
    saturation,
    startup,
)

PARTS = {
    "cpu": cpu.against_floor,
    "face-down": cpu.face_down,
    "own-calls": own_calls.reveal_and_warning,
    "size": cpu.against_size,
    "load": load.busy,
    "soak": load.soak,
    "saturation": saturation.saturate,
    "neighbour": neighbour.beside_the_worst,
    "imports": imports.largest,
    "backup": backup.after_the_helper_has_run,
    "recaps": recaps.weeks_end,
    "commands": commands.every_one,
    "startup": startup.start_up,
    "boards": offline.leaderboards,
    "solver": offline.solver,
    "challenge": offline.challenge,
    "audit": offline.audit,
}
AT_THE_USUAL_LOAD = {"cpu", "size", "load", "saturation", "recaps"}


def conditions(plan):
    return {
        "scale": plan.scale,
        "usual_clicks_per_s": plan.rate,
        "tables": plan.tables,
        "large_accounts": plan.accounts,
        "machine": {
            "cores": os.cpu_count(),
            "load_before": os.getloadavg()[0],
            "python": platform.python_version(),
            "sqlite": sqlite3.sqlite_version,
            "file_system": meters.file_system(plan.folder),
            "sync_ms": meters.sync_ms(plan.folder),
        },
    }


def combined(figures):
    """The figures that take several parts, if those have all run."""
    peaks = [figures.get(f"{part}_peak_mib") for part in ("overload", "import", "backup")]
    return {"rss_peak_mib": max(peaks)} if all(peaks) else {}
