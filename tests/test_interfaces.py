"""Slips that must fail in mypy, in import-linter or at once, and never pass in silence."""

import ast
import pickle
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest
from mypy import api
from pydantic import ValidationError

from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.store.settings import ServerSettings, SettingKey
from bot.tables.seating.betting import NoBet
from bot.ui import control_ids
from tests.support.rig import ORDER
from tests.ui.test_locales import Uses

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))

PROGRAM = """
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.store.admin.actions import Order
from bot.store.admin.configuring import set_value
from bot.store.db.books import save_settings
from bot.tables.seating.betting import NoBet
from bot.tables.turn import Turn
from bot.ui import control_ids
from bot.ui.interactions.base_cog import BaseCog, handles
from bot.ui.interactions.visit import Visit

def use(turn: Turn, order: Order) -> None:
    set_value(turn.books, order, "daily", 1)
    set_value(turn.books, order, "dialy", 1)  # slip
    save_settings(turn.books, daily=1)
    save_settings(turn.books, dialy=1)  # slip
    save_settings(turn.books, daily="1")  # slip
    turn.update(voided=True)
    turn.update(viodde=True)  # slip
    turn.update_sitter(1, hitned=True)  # slip
    Refusal(NoBet.BROKE, balance=1)
    Refusal(NoBet.BROKE, balanse=1)  # slip
    control_ids.MOVE(1, Move.HIT)
    control_ids.MOVE(Move.HIT, 1)  # slip
    control_ids.MVOE(1, Move.HIT)  # slip

class Cog(BaseCog):
    @handles(control_ids.MOVE)
    async def right(self, visit: Visit, number: int, move: Move) -> None: ...
    @handles(control_ids.MOVE)  # slip
    async def wrong(self, visit: Visit, number: int) -> None: ...
"""


def test_mypy_finds_each_slip_and_nothing_else(monkeypatch):
    monkeypatch.chdir(ROOT)
    report, *_ = api.run(["--strict", "--config-file=", "--no-error-summary", "-c", PROGRAM])
    found = {int(line.split(":")[1]) for line in report.splitlines() if line.startswith("<string>")}
    assert found == {number for number, line in enumerate(PROGRAM.splitlines(), 1) if "# slip" in line}


async def test_an_unknown_setting_is_an_error(rig):
    assert set(get_args(SettingKey)) <= ServerSettings.model_fields.keys()
    with pytest.raises(ValidationError, match="dialy"):
        await rig.write(configuring.set_value, ORDER, "dialy", 1)


def test_a_refusal_survives_pickling():
    refusal = pickle.loads(pickle.dumps(Refusal(NoBet.BROKE, balance=5, limit=10)))
    assert (type(refusal), refusal.reason, refusal.facts) == (
        Refusal,
        NoBet.BROKE,
        {"balance": 5, "limit": 10},
    )


def test_each_refusal_is_given_the_facts_that_its_message_needs():
    checked, lacking = 0, []
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("Refusal"), [ast.Attribute(ast.Name(kind), name)]) if kind[
                    0
                ].isupper():
                    module = import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
                    reason = getattr(module, kind)[name]
                    given = {keyword.arg for keyword in node.keywords}
                    given |= {"date"} if "when" in given else set()
                    lacking += [(reason, fact) for fact in Uses("en", f"refused-{reason}").variables - given]
                    checked += 1
    assert checked > 80
    assert lacking == []


async def test_every_control_has_a_handler(club):
    names = [each.name for each in vars(control_ids).values() if isinstance(each, control_ids.ControlId)]
    assert sorted(names) == sorted(club.bot.router.controls)


def test_every_public_class_says_what_it_is():
    classes = (node for path in SOURCES for node in ast.parse(path.read_text("utf-8")).body)
    public = [node for node in classes if isinstance(node, ast.ClassDef) and not node.name.startswith("_")]
    assert [node.name for node in public if not ast.get_docstring(node)] == []


@pytest.mark.process
def test_the_import_check_catches_sql_in_a_cog(tmp_path):
    for package in ("bot", "cogs", "scripts"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "cogs" / "slip.py").write_text("query = lambda books: books.db\n")
    command = [shutil.which("lint-imports", path=Path(sys.executable).parent), "--no-cache"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert "cogs.slip, line 1: .db" in run.stdout
