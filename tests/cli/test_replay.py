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


def test_a_line_or_a_rule_file_past_the_limits_is_refused_and_the_batch_goes_on(upcard):
    Path("deep.toml").write_text("decks" + ".a" * 1200 + "=1")
    lines = ["x" * 2_500_000, json.dumps(ROUND | {"rules": "deep.toml"}), json.dumps(ROUND)]
    long, deep, played = upcard("replay", typed="\n".join(lines)).stdout.splitlines(keepends=True)
    assert ("at most 1,000,000 characters" in long, "joined by dots" in deep, played) == (True, True, ANSWER)


def test_a_file_with_no_end_is_refused(upcard):
    result = upcard("replay", "/dev/zero")
    assert (result.exit_code, result.stdout.count("at most 1,000,000 characters")) == (1, 1)
