"""A server's economy at a glance: its supply of chips, where they came from and went, and who has them."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store import ledger, players
from bot.store.books import Books, read_books
from bot.store.db.files import reading
from bot.store.db.sums import exact_sum

DAYS = 30
IDLE_GIVERS = 3
"""The report names a member who got chips from this many accounts that pass on most of what they get."""
SMALL_LEDGER = 10_000
_MOST_COLLECTORS = 5
_INCOME = ("daily", "top-up", "gift", "grant", "import", "prize", "season")
_HEADINGS = {"won": "play", "lost": "play", "take": "grant", "shop-refund": "shop"}


class Collector(NamedTuple):
    """A member who has had chips from many accounts that pass on most of what they get."""

    name: str
    givers: int
    chips: Cents


class EconomyReport(NamedTuple):
    """A server's economy over the last `DAYS` days. The supply is every chip that is not the house's."""

    supply: list[Cents]
    """The supply at intervals of one day, from `DAYS` days ago until now."""
    flows: dict[str, Cents]
    """The net chips that the house paid out, by cause, largest first."""
    members: int
    richest_share: float
    top_tenth_share: float
    collectors: list[Collector]
    min_rounds: int
    won_in_duels: Cents


def read_report(path: Path, guild: int, now: float) -> EconomyReport:
    """Reads a server's report. It opens its own connection, so that it can run in the helper process."""
    with reading(path) as db:
        db.execute("BEGIN")
        return _report(read_books(db, guild, now))


def small_report(books: Books) -> EconomyReport | None:
    """Returns the report if the ledger is short enough to read without holding up other servers' reads."""
    sql = """SELECT 1 FROM accounts LEFT JOIN ledger ON player = accounts.id
             WHERE guild = ? LIMIT 1 OFFSET ?"""
    return None if books.db.execute(sql, (books.guild, SMALL_LEDGER)).fetchone() else _report(books)


def _report(books: Books) -> EconomyReport:
    by_day, flows = _flows(books)
    supply = [ledger.supply(books)]
    for days_ago in range(DAYS):
        supply.insert(0, supply[0] - by_day[days_ago])
    sql = """SELECT worth FROM accounts JOIN players ON account = id
             WHERE accounts.guild = ? ORDER BY worth DESC"""
    worths = [worth for (worth,) in books.db.execute(sql, (books.guild,))]
    whole, tenth = sum(worths) or 1, -(-len(worths) // 10)
    return EconomyReport(
        supply,
        {cause: chips for cause, chips in flows.most_common() if chips},
        len(worths),
        sum(worths[:1]) / whole,
        sum(worths[:tenth]) / whole,
        _collectors(books),
        books.settings.min_rounds,
        _won_in_duels(books),
    )


def _flows(books: Books) -> tuple[Counter[int], Counter[str]]:
    by_day: Counter[int] = Counter()
    by_cause: Counter[str] = Counter()
    for days_ago, kind, high, low in books.db.execute(
        f"""SELECT max(?3 - at, 0) / 86400, ledger.kind, {exact_sum("iif(source = ?2, amount, -amount)")}
           FROM accounts CROSS JOIN ledger ON player = accounts.id
           WHERE guild = ?1 AND ?2 IN (source, target) AND at > ?3 - ?4 * 86400 GROUP BY 1, 2""",
        (books.guild, books.house, int(books.now), DAYS),
    ):
        by_day[days_ago] += (high << 32) + low
        by_cause[_HEADINGS.get(kind, kind)] += (high << 32) + low
    return by_day, by_cause


def _won_in_duels(books: Books) -> Cents:
    sql = """SELECT total(stake) FROM duels WHERE guild = ? AND ending IN ('won', 'walkover', 'forfeit')
             AND id > ?"""  # an id is the millisecond of the invitation
    return int(books.db.execute(sql, (books.guild, (books.now - DAYS * 86400) * 1000)).fetchone()[0])


def _collectors(books: Books) -> list[Collector]:
    passed: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for giver, taker, chips in _passed_on(books):
        passed[giver][taker] += int(chips)
    givers: Counter[int] = Counter()
    collected: Counter[int] = Counter()
    for giver, takers in passed.items():
        if 2 * takers.total() > _received(books, giver):
            givers.update(takers.keys())
            collected.update(takers)
    found = [(taker, chips) for taker, chips in collected.most_common() if givers[taker] >= IDLE_GIVERS]
    named = zip(players.names(books, [taker for taker, _ in found]), found, strict=True)
    collectors = [Collector(name, givers[taker], chips) for name, (taker, chips) in named if name]
    return collectors[:_MOST_COLLECTORS]


def _passed_on(books: Books) -> list[tuple[int, int, float]]:
    """The giver, the taker and the chips of each gift, lost duel, and share of an abandoned buy-in."""
    return books.db.execute(
        """WITH recent AS (
               SELECT ledger.* FROM accounts CROSS JOIN ledger ON player = accounts.id
               WHERE guild = ? AND at > ? AND ledger.kind IN ('gift', 'pooled', 'duel-won'))
           SELECT source, target, amount FROM recent WHERE kind = 'gift'
           UNION ALL
           SELECT lost.player, won.player, lost.amount FROM recent AS won JOIN recent AS lost USING (source)
           WHERE won.kind = 'duel-won' AND lost.kind = 'pooled' AND lost.player != won.player
           UNION ALL
           SELECT player, winner.account, 1.0 * amount * winner.prize / (entered * buy_in + tournaments.prize)
           FROM recent JOIN tournaments ON tournaments.id = ref AND pool = source
           JOIN entrants AS winner ON winner.tournament = ref AND winner.prize
           WHERE kind = 'pooled' AND EXISTS (
               SELECT 1 FROM entrants WHERE account = player AND tournament = ref
               AND NOT (prize OR banned) AND (NOT played OR out IN ('left', 'silent')))""",
        (books.guild, books.now - DAYS * 86400),
    ).fetchall()


def _received(books: Books, account: int) -> float:
    """How many chips an account has had that it could pass on.

    Only net winnings count, so that playing many rounds cannot hide how much the account passes on.
    """
    sql = """SELECT kind, total(amount) FROM ledger
             WHERE at > ?2 AND player = ?1 AND (target = ?1 OR kind = 'lost') GROUP BY kind
             UNION ALL SELECT 'gift', total(amount) FROM ledger
             WHERE kind = 'gift' AND target = ?1 AND at > ?2"""
    got: dict[str, float] = defaultdict(float, books.db.execute(sql, (account, books.now - DAYS * 86400)))
    income = sum(got[kind] for kind in _INCOME) + max(got["won"] - got["lost"], 0) + got["duel-won"] / 2
    # An account that only claims dailies never needs its starting chips, so they are left out for it.
    only_claims = got["daily"] and not (got["won"] or got["lost"])
    return income if only_claims else income + books.settings.starting_chips
