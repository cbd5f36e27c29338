"""Slips that must fail in mypy, in import-linter or at once, and never pass in silence."""

import ast
import asyncio
import inspect
import pickle
import shutil
import subprocess
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import aiohttp
import discord
import pytest
from discord.webhook.async_ import AsyncWebhookAdapter
from mypy import api
from pydantic import ValidationError

from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.privacy.store.parts import PARTS
from bot.tables.seating.betting import NoBet
from bot.ui import control_ids
from tests.support.rig import HERE, ORDER
from tests.text.test_locales import Uses

ROOT = Path(__file__).parent.parent
SOURCES = sorted(path for package in ("bot", "cogs") for path in (ROOT / package).rglob("*.py"))

PROGRAM = """
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.store.actions import Order
from bot.store.books import save_settings
from bot.tables.seating.betting import NoBet
from bot.tables.turn import Turn
from bot.tables import ids
from bot.ui.interactions.cog_loader import handles
from bot.ui.interactions.visit import Visit

def use(turn: Turn, order: Order) -> None:
    save_settings(turn.books, daily=1)
    save_settings(turn.books, dialy=1)  # slip
    save_settings(turn.books, daily="1")  # slip
    turn.update(voided=True)
    turn.update(viodde=True)  # slip
    turn.update_sitter(1, hitned=True)  # slip
    Refusal(NoBet.BROKE, balance=1)
    Refusal(NoBet.BROKE, balanse=1)  # slip
    ids.MOVE(1, Move.HIT)
    ids.MOVE(Move.HIT, 1)  # slip
    ids.MVOE(1, Move.HIT)  # slip

class Cog:
    @handles(ids.MOVE)
    async def right(self, visit: Visit, number: int, move: Move) -> None: ...
    @handles(ids.MOVE)  # slip
    async def wrong(self, visit: Visit, number: int) -> None: ...
"""


def test_mypy_finds_each_slip_and_nothing_else(monkeypatch):
    monkeypatch.chdir(ROOT)
    report, *_ = api.run(["--strict", "--config-file=", "--no-error-summary", "-c", PROGRAM])
    found = {int(line.split(":")[1]) for line in report.splitlines() if line.startswith("<string>")}
    assert found == {number for number, line in enumerate(PROGRAM.splitlines(), 1) if "# slip" in line}


async def test_an_unknown_setting_is_an_error(rig):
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
    modules = [
        control_ids,
        *(import_module(f"bot.{path.parent.name}.ids") for path in ROOT.glob("bot/*/ids.py")),
    ]
    found = (each for module in modules for each in vars(module).values())
    names = [each.name for each in found if isinstance(each, control_ids.ControlId)]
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


async def test_a_mistyped_field_of_a_table_is_an_error(rig):
    with pytest.raises(TypeError, match="viodde"):
        await rig.tables.table(HERE).apply(lambda turn: turn.update(viodde=True))


def test_no_two_classes_share_a_name():
    classes = (node for path in SOURCES for node in ast.parse(path.read_text("utf-8")).body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


async def test_every_table_that_holds_a_person_is_in_a_part_of_their_export_and_deletion(rig):
    holding = rig.sql(
        """SELECT DISTINCT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
           WHERE t.type = 'table' AND c.name IN ('account', 'user', 'player', 'member', 'admin')"""
    )
    in_parts = {table for part in PARTS for table in (*part.by_account, *part.by_user)}
    # The ledger stays, linked to nobody. A stake rules a deletion out, and a table's account is its own.
    assert {name for (name,) in holding} - in_parts == {"ledger", "stakes", "tables"}


async def test_discord_py_has_each_private_part_that_the_bot_uses(club):
    guild = club.bot.get_guild(club.guild.id)
    assert "INTERACTION_CREATE" in club.bot._connection.parsers
    assert club.bot._connection.application_id == club.bot.application_id
    assert callable(guild._add_thread)
    assert "_HTTPClient__session" in vars(discord.http.HTTPClient(asyncio.get_running_loop()))
    assert {"session", "payload", "proxy"} <= inspect.signature(AsyncWebhookAdapter.request).parameters.keys()
    async with aiohttp.ClientSession() as session:
        assert session._timeout is session.timeout
