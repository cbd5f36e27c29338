"""Checking the file for damage, and every balance against the ledger."""

from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store.db import files
from bot.store.db.connection import Sql
from bot.store.db.database import in_snapshot
from bot.store.db.files import UnusableDatabase
from bot.store.db.sums import signed_sum
from bot.tables.snapshot import decode
from bot.tournaments.heat_policy import HEATS

# A server that is being deleted has lost part of its ledger, and nobody can see the rest.
_ERASING_SERVERS = "SELECT guild FROM servers WHERE erased_through IS NOT NULL"
_KEPT = f"guild NOT IN ({_ERASING_SERVERS})"
"""A server that is being deleted may still name an account whose number has since been given out again."""
_ERASING = f"SELECT id FROM accounts WHERE guild IN ({_ERASING_SERVERS})"
_POOLS = "SELECT pool FROM tournaments"
_PLAYED_FOR = f"{_POOLS} WHERE phase = 'playing'"
_DUEL_POOLS = "SELECT pool FROM duels"
_DAMAGE = "the file is damaged: "
_MOST_DAMAGE = 10
_FIRST_WITH_ERASING, _FIRST_WITH_TOURNAMENTS, _FIRST_WITH_SHOP, _FIRST_WITH_DUELS = (
    5,
    8,
    9,
    19,
)  # database formats

# SQLite cannot tell if the last page of a long value is damaged.
_UNREADABLE = {
    "round {} of server {} cannot be read": """
        SELECT number, guild FROM rounds
        WHERE NOT json_valid(CAST(facts AS TEXT)) OR NOT json_valid(CAST(ifnull(verdicts, 0) AS TEXT))""",
    "the saved odds {} are cut short": "SELECT id FROM odds WHERE substr(solution, -8) = zeroblob(8)",
}
_CHECKS = {
    "account {} holds {} hundredths of a chip, but its ledger rows add up to {:.0f}": f"""
        SELECT id, sum(held), {signed_sum("moved")} FROM (
            SELECT id, balance AS held, 0 AS moved FROM accounts
            UNION ALL SELECT target, 0, amount FROM ledger
            UNION ALL SELECT source, 0, -amount FROM ledger
        ) GROUP BY id HAVING {signed_sum("held - moved")} != 0 AND id NOT IN ({_ERASING})""",
    "account {} is overdrawn: {}": "SELECT id, balance FROM accounts WHERE balance < 0 AND kind != 'house'",
    "the accounts of server {} add up to {}, not zero": f"""
        SELECT guild, sum(balance) FROM accounts WHERE {_KEPT} GROUP BY guild HAVING sum(balance) != 0""",
    "table account {} holds {}, but its stakes add up to {}": f"""
        SELECT id, sum(held), sum(staked) FROM (
            SELECT id, balance AS held, 0 AS staked FROM accounts
            WHERE kind = 'table' AND id NOT IN ({_PLAYED_FOR})
            UNION ALL SELECT holder, 0, amount FROM stakes
        ) GROUP BY id HAVING sum(held) != sum(staked) AND id NOT IN ({_ERASING})""",
    "account {} holds {}, but belongs to no player or table": f"""
        SELECT id, balance FROM accounts WHERE balance != 0 AND kind != 'house' AND {_KEPT}
        AND id NOT IN (SELECT account FROM players UNION ALL SELECT account FROM tables
                       UNION ALL {_POOLS} UNION ALL {_DUEL_POOLS})""",
    "account {} is ranked with {}, but has {}": f"""
        SELECT account, worth, balance + (SELECT ifnull(sum(amount), 0) FROM stakes WHERE player = id) AS has
        FROM players JOIN accounts ON id = account WHERE worth != has AND id NOT IN ({_ERASING})""",
}
_TOURNAMENT_CHECKS = {
    "the pool of tournament {} holds {}, not {}": f"""
        SELECT t.id, balance,
               CASE phase WHEN 'scheduled' THEN 0 WHEN 'open' THEN 0 WHEN 'playing' THEN prize END
               + buy_in * (SELECT count(*) FROM entrants WHERE tournament = t.id) AS due
        FROM tournaments AS t JOIN accounts ON accounts.id = pool
        WHERE balance != ifnull(due, 0) AND t.{_KEPT}""",
    "tournament {} paid {} in prizes, from a pool of {}": f"""
        SELECT id, ifnull(paid, 0), iif(phase = 'over', entered * buy_in + prize, 0) AS due FROM tournaments
        LEFT JOIN (SELECT source, sum(amount) AS paid FROM ledger WHERE kind = 'prize' GROUP BY source)
        ON source = pool WHERE ifnull(paid, 0) != due AND {_KEPT}""",
}
_SHOP_CHECKS = {
    "account {} has bought roles for {:.0f}, but its ledger shows only {:.0f} spent in the shop": f"""
        SELECT account, total(bought), total(spent) FROM (
            SELECT account, price AS bought, 0 AS spent FROM purchases
            UNION ALL SELECT player, 0, iif(kind = 'shop', amount, -amount) FROM ledger
            WHERE player IN (SELECT account FROM purchases) AND kind IN ('shop', 'shop-refund')
        ) GROUP BY account HAVING {signed_sum("bought - spent")} > 0 AND account NOT IN ({_ERASING})""",
}
_DUEL_CHECKS = {
    "the pool of duel {} holds {}, not {}": f"""
        SELECT duels.id, balance, iif(ending IS NULL, stake * (1 + accepted), 0) AS owed
        FROM duels JOIN accounts ON accounts.id = pool WHERE balance != owed AND duels.{_KEPT}""",
    "duel {} paid {} to its winner, not {}": f"""
        SELECT id, ifnull(paid, 0), iif(ending IN ('won', 'walkover', 'forfeit'), 2 * stake, 0) AS owed
        FROM duels
        LEFT JOIN (SELECT source, sum(amount) AS paid FROM ledger WHERE kind = 'duel-won' GROUP BY source)
        ON source = pool WHERE ifnull(paid, 0) != owed AND {_KEPT}""",
}


class Audit(NamedTuple):
    """How much was checked, and each mismatch in words."""

    accounts: int
    rows: int
    mismatches: list[str]

    @property
    def damaged(self) -> bool:
        """Whether the file itself is damaged. If it is, the balances were not checked."""
        return any(mismatch.startswith(_DAMAGE) for mismatch in self.mismatches)


def audit(db: Sql) -> Audit:
    """Checks the whole database."""

    def check(db: Sql) -> Audit:
        if damage := list(islice(_damage(db), _MOST_DAMAGE)):
            return Audit(0, 0, [_DAMAGE + fault for fault in damage])
        mismatches = [
            *_failing(db, _CHECKS | _TOURNAMENT_CHECKS | _SHOP_CHECKS | _DUEL_CHECKS),
            *_table_mismatches(db),
        ]
        counts = "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM ledger)"
        accounts, rows = db.execute(counts).fetchone()
        return Audit(accounts, rows, mismatches)

    return in_snapshot(db, check)


def _damage(db: Sql) -> Iterator[str]:
    found = [fault for (fault,) in db.execute(f"PRAGMA integrity_check({_MOST_DAMAGE})") if fault != "ok"]
    yield from "\n".join(found).splitlines() or _failing(db, _UNREADABLE)


def _failing(db: Sql, checks: Mapping[str, str]) -> Iterator[str]:
    # The audit only reads, so it must also work on a file that is not yet upgraded.
    format_ = files.format_of(db)
    for text, sql in checks.items():
        if format_ < _FIRST_WITH_DUELS:
            if text in _DUEL_CHECKS:
                continue
            sql = sql.replace(_DUEL_POOLS, "SELECT 0")
        if format_ < _FIRST_WITH_SHOP and text in _SHOP_CHECKS:
            continue
        if format_ < _FIRST_WITH_TOURNAMENTS:
            if text in _TOURNAMENT_CHECKS:
                continue
            sql = sql.replace(_PLAYED_FOR, "SELECT 0").replace(_POOLS, "SELECT 0")
        if format_ < _FIRST_WITH_ERASING:
            sql = sql.replace("erased_through", "NULL")
        yield from (text.format(*row) for row in db.execute(sql))


def _table_mismatches(db: Sql) -> Iterator[str]:
    held: dict[int, dict[int, Cents]] = {}
    for holder, player, amount in db.execute("SELECT holder, player, amount FROM stakes"):
        held.setdefault(holder, {})[player] = amount
    for channel, account, snapshot in db.execute(
        "SELECT channel, account, CAST(snapshot AS BLOB) FROM tables"
    ):
        state = snapshot and decode(snapshot, HEATS.load)
        shown = state.stakes() if state else {}
        if snapshot and not state:
            yield f"the saved table of channel {channel} cannot be read; the bot will return its stakes"
        elif shown != held.get(account, {}):
            yield f"the table of channel {channel} shows stakes {shown}, but holds {held.get(account, {})}"


def require_sound(path: Path) -> Audit:
    """Refuses a database that is damaged, or whose books do not balance."""
    with files.reading(path, traceless=True) as db:
        found = audit(db)
    if found.mismatches:
        raise UnusableDatabase(f"{path} fails the audit: {found.mismatches[0]}.")
    return found
