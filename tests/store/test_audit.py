import sqlite3
from contextlib import closing

import pytest

from bot.store.economy import allowances
from bot.store.economy.audit import audit
from bot.tables import snapshot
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
        assert audit(copy, snapshot.stakes_in) == (4, 4, [])
        copy.executescript(f"PRAGMA ignore_check_constraints = ON; {statement}")
        assert any(report in line for line in audit(copy, snapshot.stakes_in).mismatches)
