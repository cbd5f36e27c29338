"""How well typed questions are matched, on files of phrasings: `python -m tests.help.scores`."""

import time
from collections import Counter
from pathlib import Path

from bot.blackjack.refusal import Refusal
from bot.help.questions import hand_asked_about, matches
from bot.text.language import CODES, ENGLISH, typed_in

FOLDER = Path(__file__).parent.parent / "reference"


def phrasings(name):
    return [line.split("\t") for line in (FOLDER / f"phrasings-{name}.tsv").read_text("utf-8").splitlines()]


def outcome(text):
    """The id of the answer that is given at once, if one is, and the ids that are shown or offered."""
    try:
        if hand_asked_about(text):
            return "advice", ["advice"]
    except Refusal:
        return None, ["advice"]
    found = matches(text)
    return found[0].id if found and found[0].sure else None, [each.id for each in found[:3]]


def score(rows, member=None):
    """`member` is the language of Discord, if that is not the text's own."""
    counts = Counter()
    for id_, code, text in rows:
        typed_in.set(member or code)
        given, offered = outcome(text)
        if id_ == "none":
            counts.update({"off topic": 1, "off topic, but answered": bool(given)})
        else:
            counts.update({"asked": 1, "in three": id_ in offered})
            counts.update({"answered rightly": given == id_, "answered wrongly": given not in (id_, None)})
    typed_in.set(ENGLISH)
    return counts


if __name__ == "__main__":
    for code in CODES:
        for member in dict.fromkeys((code, ENGLISH)):
            rows = [row for row in phrasings("held-out") if row[1] == code]
            print(f"{code}, with Discord in {member}:", dict(score(rows, member)))
    times = []
    for _, code, text in phrasings("tuning")[::3]:
        typed_in.set(code)
        for end in range(1, len(text) + 1):
            began = time.perf_counter()
            matches(text[:end], unfinished=True)
            times.append((time.perf_counter() - began) * 1000)
    times.sort()
    print(f"{len(times):,} keystrokes: median {times[len(times) // 2]:.2f} ms, slowest {times[-1]:.1f} ms")
