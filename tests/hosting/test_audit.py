import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from bot.economy.store import allowances
from bot.hosting.store.audit import audit
from bot.store.db import files
from tests.support.rig import BOB

TAMPERING = {
    "UPDATE accounts SET balance = balance + 1 WHERE kind = 'player'": "its ledger rows add up to",
    "UPDATE ledger SET amount = amount + 1 WHERE kind = 'daily'": "its ledger rows add up to",
    "DELETE FROM ledger WHERE kind = 'daily'": "its ledger rows add up to",
    "DELETE FROM accounts WHERE kind = 'house'": "not zero",
    "UPDATE accounts SET guild = 2 WHERE kind = 'player'": "not zero",
    "INSERT INTO ledger SELECT NULL, 0, 'take', account, 1, 999999, account, 0 FROM players": "is overdrawn",
    "UPDATE stakes SET amount = amount - 1": "its stakes add up to",
    "DELETE FROM stakes": "its stakes add up to",
    "UPDATE players SET worth = worth + 1": "is ranked with",
    "DELETE FROM players": "belongs to no player or table",
    "DELETE FROM tables": "belongs to no player or table",
    "UPDATE tables SET snapshot = x'00'": "cannot be read",
    "UPDATE tables SET snapshot = NULL": "shows stakes",
    "UPDATE tables SET snapshot = CAST(replace(snapshot, '10000', '20000') AS BLOB)": "shows stakes",
}


@pytest.mark.parametrize(("statement", "report"), TAMPERING.items())
async def test_tampering_is_reported(rig, statement, report):
    await rig.bet()
    await rig.write(allowances.claim_daily, BOB)
    with closing(sqlite3.connect(rig.path)) as real, closing(sqlite3.connect(":memory:")) as copy:
        real.backup(copy)
        assert audit(copy) == (4, 4, [])
        copy.executescript(f"PRAGMA ignore_check_constraints = ON; {statement}")
        assert any(report in line for line in audit(copy).mismatches)


def test_the_audit_finds_any_page_that_is_zeroed(tmp_path):
    whole = (Path(__file__).parents[1] / "fixtures" / "format-3.db").read_bytes()
    path, passed = tmp_path / "upcard.db", []
    for start in (len(whole), *range(0, len(whole), 4096)):
        path.write_bytes((whole[:start] + bytes(4096) + whole[start + 4096 :])[: len(whole)])
        with suppress(files.UnusableDatabase), files.reading(path) as db:
            passed += [] if audit(db).mismatches else [start]
    assert passed == [len(whole)], "only the undamaged file"


async def test_the_audit_finds_a_round_that_is_cut_short(rig):
    await rig.bet()
    await rig.move()
    [(facts,)] = rig.sql("SELECT facts FROM rounds")
    rig.sql("UPDATE rounds SET facts = ?", facts[:-20] + bytes(20))
    assert rig.mismatches() == ["the file is damaged: round 1 of server 1 cannot be read"]
    rig.sql("UPDATE rounds SET facts = ?", facts)
