"""A server's economy at a glance: its supply of chips, where they came from and went, and who has them."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store.db.books import Books, read_books
from bot.store.db.files import reading
from bot.store.economy import ledger

DAYS = 30
IDLE_GIVERS = 3
"""A member is pointed out for gifts from this many accounts that have never played."""
_MOST_COLLECTORS = 5
_HEADINGS = {"won": "play", "lost": "play", "take": "grant", "shop-refund": "shop"}


class Collector(NamedTuple):
    """A member who has had gifts from many accounts that never play."""

    name: str
    givers: int
    chips: Cents


class Report(NamedTuple):
    """The last `DAYS` days. The supply is every chip that is not the house's."""

    supply: list[Cents]
    """As of each day's distance from now, oldest first."""
    flows: dict[str, Cents]
    """Out of the house, by cause, largest first."""
    members: int
    richest_share: float
    top_tenth_share: float
    collectors: list[Collector]
    min_rounds: int


def read_report(path: Path, guild: int, now: float) -> Report:
    """It opens its own connection, so that it can run in the other process."""
    with reading(path) as db:
        db.execute("BEGIN")
        books = read_books(db, guild, now)
        by_day, flows = _flows(books)
        supply = [-ledger.balance(books, books.house) if books.house else 0]
        for days_ago in range(DAYS):
            supply.insert(0, supply[0] - by_day[days_ago])
        sql = """SELECT worth FROM accounts JOIN players ON account = id
                 WHERE accounts.guild = ? ORDER BY worth DESC"""
        worths = [worth for (worth,) in db.execute(sql, (books.guild,))]
        whole, tenth = sum(worths) or 1, -(-len(worths) // 10)
        return Report(
            supply,
            {cause: chips for cause, chips in flows.most_common() if chips},
            len(worths),
            sum(worths[:1]) / whole,
            sum(worths[:tenth]) / whole,
            _collectors(books),
            books.settings.min_rounds,
        )


def _flows(books: Books) -> tuple[Counter[int], Counter[str]]:
    by_day: Counter[int] = Counter()
    by_cause: Counter[str] = Counter()
    for days_ago, kind, chips in books.db.execute(
        """SELECT max(?3 - at, 0) / 86400, ledger.kind, total(iif(source = ?2, amount, -amount))
           FROM accounts CROSS JOIN ledger ON player = accounts.id
           WHERE guild = ?1 AND ?2 IN (source, target) AND at > ?3 - ?4 * 86400 GROUP BY 1, 2""",
        (books.guild, books.house, int(books.now), DAYS),
    ):
        by_day[days_ago] += int(chips)
        by_cause[_HEADINGS.get(kind, kind)] += int(chips)
    return by_day, by_cause


def _collectors(books: Books) -> list[Collector]:
    rows = books.db.execute(
        """SELECT name, count(DISTINCT source) AS givers, sum(amount) AS chips
           FROM accounts CROSS JOIN ledger ON target = accounts.id JOIN players ON account = target
           WHERE accounts.guild = ? AND ledger.kind = 'gift' AND at > ?
             AND NOT EXISTS (SELECT 1 FROM careers WHERE careers.account = source)
           GROUP BY target HAVING givers >= ? ORDER BY chips DESC LIMIT ?""",
        (books.guild, books.now - DAYS * 86400, IDLE_GIVERS, _MOST_COLLECTORS),
    )
    return [Collector(*row) for row in rows]
