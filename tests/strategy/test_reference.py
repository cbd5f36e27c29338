import csv
from pathlib import Path

import pytest

from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.round import Move
from bot.blackjack.rule_file import changed
from bot.blackjack.rules import Rules
from tests.support.solved import points, solved

REFERENCE = Path(__file__).parents[1] / "reference"


def table(name):
    return list(csv.DictReader((REFERENCE / name).read_text().splitlines()))


@pytest.mark.parametrize("row", table("edges.csv"), ids=lambda row: row["name"])
def test_house_edge(row):
    keys = {key: value for key, value in row.items() if key not in ("name", "ev")}
    rules = changed(preset(row["name"]) if row["name"] in PRESETS else Rules(), keys)
    assert solved(rules).ev == pytest.approx(float(row["ev"]), abs=1e-9)


@pytest.mark.parametrize("name", PRESETS)
def test_hand_values(name):
    odds = solved(preset(name))
    rows = [row for row in table("hands.csv") if row["rules"] == name]
    assert rows
    for row in rows:
        expected = {move: float(row[move]) for move in Move if row.get(move)}
        values = {move: odds.value(points(row["hand"]), *points(row["up"]), move) for move in expected}
        assert values == pytest.approx(expected, abs=1e-9), row
