import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import app

LINES = (Path(__file__).parents[1] / "reference/rounds.jsonl").read_text().splitlines()


@pytest.mark.parametrize("line", LINES, ids=lambda line: json.loads(line)["about"])
def test_round(line):
    result, expected = CliRunner().invoke(app, ["replay"], input=line), json.loads(line)["expect"]
    answer = json.loads(result.stdout)
    if "error" in expected:
        assert (list(answer), result.exit_code) == (["error"], 1)
    else:
        assert (answer, result.exit_code) == (expected, 0)
