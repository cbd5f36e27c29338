"""Checking every balance against the ledger."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store.db.database import Sql, in_snapshot

_CHECKS = {
    "account {} holds {} hundredths of a chip, but its ledger rows add up to {}": """
        SELECT id, sum(held), sum(moved) FROM (
            SELECT id, balance AS held, 0 AS moved FROM accounts
            UNION ALL SELECT target, 0, amount FROM ledger
            UNION ALL SELECT source, 0, -amount FROM ledger
        ) GROUP BY id HAVING sum(held) != sum(moved)""",
    "account {} is overdrawn: {}": "SELECT id, balance FROM accounts WHERE balance < 0 AND kind != 'house'",
    "the accounts of server {} add up to {}, not zero": """
        SELECT guild, sum(balance) FROM accounts GROUP BY guild HAVING sum(balance) != 0""",
    "table account {} holds {}, but its stakes add up to {}": """
        SELECT id, sum(held), sum(staked) FROM (
            SELECT id, balance AS held, 0 AS staked FROM accounts WHERE kind = 'table'
            UNION ALL SELECT holder, 0, amount FROM stakes
        ) GROUP BY id HAVING sum(held) != sum(staked)""",
    "account {} holds {}, but belongs to no player or table": """
        SELECT id, balance FROM accounts WHERE balance != 0 AND kind != 'house'
        AND id NOT IN (SELECT account FROM players UNION ALL SELECT account FROM tables)""",
    "account {} is ranked with {}, but has {}": """
        SELECT account, worth, balance + (SELECT ifnull(sum(amount), 0) FROM stakes WHERE player = id) AS has
        FROM players JOIN accounts ON id = account WHERE worth != has""",
}


class Audit(NamedTuple):
    """How much was checked, and each mismatch in words."""

    accounts: int
    rows: int
    mismatches: list[str]


def audit(db: Sql, stakes_in: Callable[[bytes], Mapping[int, Cents] | None]) -> Audit:
    """Checks the whole database. `stakes_in` reads a table's snapshot, and gives None if it cannot."""

    def check(db: Sql) -> Audit:
        mismatches = [text.format(*row) for text, sql in _CHECKS.items() for row in db.execute(sql)]
        mismatches += _table_mismatches(db, stakes_in)
        counts = "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM ledger)"
        accounts, rows = db.execute(counts).fetchone()
        return Audit(accounts, rows, mismatches)

    return in_snapshot(db, check)


def _table_mismatches(db: Sql, stakes_in: Callable[[bytes], Mapping[int, Cents] | None]) -> Iterator[str]:
    held: dict[int, dict[int, Cents]] = {}
    for holder, player, amount in db.execute("SELECT holder, player, amount FROM stakes"):
        held.setdefault(holder, {})[player] = amount
    for channel, account, snapshot in db.execute(
        "SELECT channel, account, CAST(snapshot AS BLOB) FROM tables"
    ):
        shown = stakes_in(snapshot) if snapshot else {}
        if shown is None:
            yield f"the saved table of channel {channel} cannot be read; the bot will return its stakes"
        elif shown != held.get(account, {}):
            yield f"the table of channel {channel} shows stakes {shown}, but holds {held.get(account, {})}"
