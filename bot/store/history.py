"""Finished rounds, kept as facts and never recomputed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.blackjack.cards import Cards
from bot.blackjack.chips import Cents
from bot.blackjack.round import Seat, Step
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import SeatResult
from bot.store.books import Books
from bot.store.database import Sql
from bot.store.rule_sets import RuleSet, parse_stored
from bot.strategy.coach import Decision, Verdict


@dataclass(frozen=True, slots=True)
class Facts:
    season: int
    accounts: tuple[int, ...]
    dealer: Cards
    seats: tuple[Seat, ...]
    steps: tuple[Step, ...]
    decisions: tuple[Decision, ...]
    """One for each step that has a move."""
    results: tuple[SeatResult, ...]


class PastRound(NamedTuple):
    number: int
    at: int
    rule_set: RuleSet
    facts: Facts
    verdicts: tuple[Verdict, ...] | None


class Play(NamedTuple):
    number: int
    at: int
    staked: Cents
    net: Cents


_FACTS = TypeAdapter(Facts)
_VERDICTS = TypeAdapter(tuple[Verdict, ...])


def add(books: Books, past: PastRound) -> None:
    rules = past.rule_set.rules.model_dump_json()
    row = books.db.execute("SELECT id FROM rule_books WHERE rules = ?", (rules,)).fetchone()
    book = row[0] if row else books.db.execute("INSERT INTO rule_books VALUES (NULL, ?)", (rules,)).lastrowid
    verdicts = None if past.verdicts is None else _VERDICTS.dump_json(past.verdicts)
    books.db.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (books.guild, past.number, past.at, past.rule_set.name, book, _FACTS.dump_json(past.facts), verdicts),
    )


def add_verdicts(books: Books, number: int, verdicts: tuple[Verdict, ...]) -> None:
    sql = "UPDATE rounds SET verdicts = ? WHERE guild = ? AND number = ?"
    books.db.execute(sql, (_VERDICTS.dump_json(verdicts), books.guild, number))


def find(books: Books, number: int) -> PastRound | None:
    row = books.db.execute(
        """SELECT at, rule_name, rules, facts, verdicts
           FROM rounds JOIN rule_books ON rule_books.id = rule_book WHERE guild = ? AND number = ?""",
        (books.guild, number),
    ).fetchone()
    if row is None:
        return None
    at, name, rules, facts, verdicts = row
    return PastRound(
        number,
        at,
        RuleSet(name, parse_stored(rules)),
        _FACTS.validate_json(facts),
        None if verdicts is None else _VERDICTS.validate_json(verdicts),
    )


def plays(books: Books, account: int, skip: int = 0, count: int = -1) -> list[Play]:
    """Newest first."""
    sql = "SELECT number, at, staked, net FROM plays WHERE account = ? ORDER BY nth DESC LIMIT ? OFFSET ?"
    return [Play(*row) for row in books.db.execute(sql, (account, count, skip))]


def ungraded_rules(db: Sql) -> Iterator[tuple[int, Rules]]:
    sql = "SELECT id, rules FROM rule_books WHERE id IN (SELECT rule_book FROM rounds WHERE verdicts IS NULL)"
    return ((book, parse_stored(rules)) for book, rules in db.execute(sql).fetchall())


def ungraded(db: Sql, book: int, count: int) -> list[tuple[int, int]]:
    """Servers and round numbers."""
    sql = "SELECT guild, number FROM rounds WHERE verdicts IS NULL AND rule_book = ? LIMIT ?"
    return db.execute(sql, (book, count)).fetchall()
