"""How well the search does on a file of phrasings: `python -m tests.help.scores`."""

import time
from collections import Counter
from pathlib import Path

from bot.help.questions import matches

FOLDER = Path(__file__).parent.parent / "reference"


def phrasings(name):
    return [line.split("\t") for line in (FOLDER / f"phrasings-{name}.tsv").read_text("utf-8").splitlines()]


def score(rows):
    counts = Counter()
    for id_, _, text in rows:
        found = matches(text)
        best, answered = [each.id for each in found[:3]], bool(found and found[0].sure)
        if id_ == "none":
            counts.update({"off topic": 1, "off topic, but answered": answered})
        else:
            first = best[:1] == [id_]
            counts.update({"asked": 1, "first": first, "in three": id_ in best})
            counts.update(
                {"answered rightly": answered and first, "answered wrongly": answered and not first}
            )
    return counts


if __name__ == "__main__":
    for name in ("tuning", "held-out"):
        for code in ("en", "el"):
            print(name, code, dict(score(row for row in phrasings(name) if row[1] == code)))
    times = []
    for _, _, text in phrasings("tuning"):
        for end in range(1, len(text) + 1):
            began = time.perf_counter()
            matches(text[:end], unfinished=True)
            times.append((time.perf_counter() - began) * 1000)
    times.sort()
    print(f"{len(times):,} keystrokes: median {times[len(times) // 2]:.2f} ms, slowest {times[-1]:.1f} ms")
