"""Notes that a language is up to date with the English: `python scripts/mark_translated.py es`.

Run it after translating the messages that `tests/text/test_stale_translations.py` names.
"""

import hashlib
import sys
from pathlib import Path

from bot.text.messages import ENGLISH, names, source_of

RECORDS = Path(__file__).resolve().parent.parent / "tests" / "reference" / "translated-from"


def english_of(code: str) -> dict[str, str]:
    """A digest of today's English, for each message that the language translates. Spacing is left out."""
    translated = (
        name for name in names() if source_of(code, name) and not name.startswith(("terms-", "search-"))
    )
    texts = {name: " ".join((source_of(ENGLISH, name) or "").split()) for name in sorted(translated)}
    return {name: hashlib.sha256(text.encode()).hexdigest()[:6] for name, text in texts.items()}


def stale(code: str) -> list[str]:
    """The messages whose English has changed since the language was last marked."""
    record = RECORDS / f"{code}.txt"
    marked = dict(map(str.split, record.read_text().splitlines())) if record.exists() else {}
    return [name for name, digest in english_of(code).items() if marked.get(name) != digest]


if __name__ == "__main__":
    for given in sys.argv[1:]:
        lines = (f"{name} {digest}\n" for name, digest in english_of(given).items())
        (RECORDS / f"{given}.txt").write_text("".join(lines))
