import json
from pathlib import Path

import pytest


def test_the_edge_and_the_chart(upcard):
    assert json.loads(upcard("odds", "strip", "--json").stdout) == {"ev": -0.003474888217}
    printed = upcard("odds", "single-deck").stdout
    assert "0.0882%" in printed
    assert "A,7" in printed


def test_the_chart_gives_every_second_choice_other_than_hit(upcard):
    Path("shoe.toml").write_text("decks = 6\ndealer_hits_soft_17 = true\nsurrender = true")
    rows = [line.split() for line in upcard("odds", "shoe.toml").stdout.splitlines() if line.strip()]
    against_an_ace = {row[0]: row[-1] for row in rows}
    assert [against_an_ace[hand] for hand in ("11", "16", "17", "8,8")] == ["D", "R", "Rs", "Rp"]


def test_one_hand_lists_its_legal_moves(upcard):
    answer = json.loads(upcard("odds", "strip", "--hand", "8s 8d", "--up", "Th", "--json").stdout)
    values = {"stand": -0.535048041586, "hit": -0.533097593611, "double": -1.066195187222}
    assert answer == {"best": "split", "ev": values | {"split": -0.472011650939}}
    answer = json.loads(upcard("odds", "single-deck", "--hand", "Ts Qd", "--up", "6h", "--json").stdout)
    assert list(answer["ev"]) == ["stand", "hit"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hand", "8s 8d"], "together"),
        (["--hand", "8s", "--up", "Th"], "at least two"),
        (["--hand", "Ts Td 5c", "--up", "Th"], "bust"),
        (["--hand", "2s 2d 2c 2h", "--up", "2h"], "that many cards worth 2"),
        (["--hand", "8s 8x", "--up", "Th"], "not a card"),
    ],
)
def test_a_bad_hand_names_its_cause(upcard, options, cause):
    result = upcard("odds", "single-deck", *options)
    assert (cause in result.stderr, result.exit_code) == (True, 1)
