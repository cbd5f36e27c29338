import json
from pathlib import Path

import pytest

ROUND = {"rules": "strip", "bets": [25], "cards": "As 7h Kd 7c", "moves": ""}
ANSWER = '{"dealer": "7h 7c", "hands": [["As Kd"]], "net": [37.5]}\n'


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_byte_order_mark_and_other_line_ends(upcard, end):
    line = json.dumps(ROUND | {"rules": " Strip ", "cards": "as, 7H, KD, 7c"})
    Path("rounds.jsonl").write_text(f"{line}\n\n{line}\n", encoding="utf-8-sig", newline=end)
    result = upcard("replay", "rounds.jsonl")
    assert (result.stdout, result.exit_code) == (ANSWER * 2, 0)


def test_rules_from_a_file(upcard):
    Path("mean.toml").write_text('blackjack_pays = "6:5"')
    assert json.loads(upcard("replay", typed=json.dumps(ROUND | {"rules": "mean.toml"})).stdout)["net"] == [
        30
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cards": "As 7h"}, "too few cards"),
        ({"cards": "2s 7h 2d 7c"}, "seat 1 has still to act"),
        ({"moves": "hit"}, "too many moves"),
        ({"moves": "fold"}, "“fold” is not a move"),
        ({"cards": "1x"}, "“1x” is not a card"),
        ({"rules": "spanish"}, "neither a preset"),
        ({"bets": [10.5]}, "bets.0"),
        ({"bets": [True]}, "bets.0"),
        ({"bets": [0]}, "greater than 0"),
        ({"bets": [1] * 8}, "at most 7"),
    ],
)
def test_a_bad_round_names_its_cause_and_the_rest_are_played(upcard, change, cause):
    result = upcard("replay", typed=f"{json.dumps(ROUND | change)}\nnot json\n{json.dumps(ROUND)}")
    refused, garbled, played = result.stdout.splitlines(keepends=True)
    assert cause in json.loads(refused)["error"]
    assert "Invalid JSON" in garbled
    assert (played, result.exit_code) == (ANSWER, 1)
