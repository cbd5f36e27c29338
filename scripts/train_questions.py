"""Learns each language's question_weights.json from examples: `python scripts/train_questions.py`.

Run it after changing the examples, the questions or a language's search terms. It fits a softmax regression.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bot.help.questions import KINDS, WEIGHTS_FILE, Weights, index
from bot.text.language import language

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "tests" / "reference" / "phrasings-tuning.tsv"
STEPS, RATE, MOMENTUM = 250, 0.6, 0.95
PENALTY = 1 / 30
"""How hard each weight is pulled towards zero."""
SMALLEST_KEPT = 0.25


@cache
def _features(written_in: str, text: str) -> dict[str, float]:
    return index(language(written_in)).search(text).features


def features(code: str, written_in: str, text: str) -> dict[str, float]:
    """An example teaches another language only the English meanings that its synonyms lead to."""
    found = _features(written_in, text)
    return {
        name: amount
        for name, amount in found.items()
        if code == written_in or not (name[:1].isalnum() or "~" in name)
    }


def train(code: str, examples: Sequence[Sequence[str]]) -> Weights:
    """Learns one language's weights. Each example is a kind, a language and a text."""
    found = [features(code, written_in, text) for _, written_in, text in examples]
    columns = {name: place for place, name in enumerate(sorted({name for each in found for name in each}))}
    rows = np.array([row for row, each in enumerate(found) for _ in each])
    places = np.array([columns[name] for each in found for name in each])
    amounts = np.array([amount for each in found for amount in each.values()])[:, None]
    wanted = np.eye(len(KINDS))[[KINDS.index(kind) for kind, _, _ in examples]]
    # A feature that many examples share takes smaller steps, or it would overshoot.
    rates = RATE / (1 + np.bincount(places, amounts[:, 0] ** 2))[:, None]
    weights, speed = np.zeros((2, len(columns), len(KINDS)))
    for _ in range(STEPS):
        sums = np.zeros_like(wanted)
        np.add.at(sums, rows, weights[places] * amounts)
        errors = np.exp(sums) / np.exp(sums).sum(axis=1, keepdims=True) - wanted
        slope = PENALTY * weights
        np.add.at(slope, places, errors[rows] * amounts)
        speed = MOMENTUM * speed - rates * slope
        weights += speed
    return {
        name: kept
        for name, row in zip(columns, weights.round(2).tolist(), strict=True)
        if (kept := {kind: each for kind, each in zip(KINDS, row, strict=True) if abs(each) >= SMALLEST_KEPT})
    }


if __name__ == "__main__":
    given = [line.split("\t") for line in EXAMPLES.read_text("utf-8").splitlines()]
    for each in sorted({code for _, code, _ in given}):
        rows = ({name: row} for name, row in train(each, given).items())
        lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":"))[1:-1] for row in rows)
        (ROOT / "data" / "locales" / each / WEIGHTS_FILE).write_text(
            "{\n" + ",\n".join(lines) + "\n}\n", "utf-8"
        )
