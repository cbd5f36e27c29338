"""Reading a process's costs from Linux."""

import os
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

MIB = 1 << 20


def cpu_seconds(pid):
    """All threads, to the nanosecond: the id is what clock_getcpuclockid(3) returns."""
    return time.clock_gettime(~pid << 3 | 2)


def main_thread_seconds(pid):
    return sum(map(int, _stat(Path(f"/proc/{pid}/task/{pid}/stat"))[11:13])) / os.sysconf("SC_CLK_TCK")


def rss_mib(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / MIB


def workers(pid):
    """By parent, because the bot's worker has a session of its own."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if int(_stat(path)[1]) == pid:
                found.append(int(path.parent.name))
    return found


def is_running(pid):
    """Whether any of its threads is on a core, or waits for one or for the disk."""
    with suppress(OSError):
        return any(_stat(path)[0] in "RD" for path in Path(f"/proc/{pid}/task").glob("*/stat"))
    return False


def file_system(folder):
    mounts = [line.split()[1:3] for line in Path("/proc/mounts").read_text().splitlines()]
    holding = [(point, kind) for point, kind in mounts if folder.resolve().is_relative_to(point)]
    return max(reversed(holding), key=lambda mount: len(mount[0]))[1]


def sync_ms(folder):
    """What the disk takes to make one page durable."""
    with (folder / "sync").open("wb", buffering=0) as file:
        return 1000 * median_seconds(lambda: (file.write(bytes(4096)), os.fdatasync(file)), 50)


def median_seconds(work, times):
    taken = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        taken.append(time.perf_counter() - start)
    return median(taken)


def _stat(path):
    return path.read_text().rpartition(")")[2].split()
