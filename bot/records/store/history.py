"""Finished rounds, kept as facts and never recomputed."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.blackjack.cards import Cards
from bot.blackjack.chips import Cents
from bot.blackjack.round import Seat, Step
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import SeatResult
from bot.records.store import dealt
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.formats import codec
from bot.store.formats.rounds import (
    StoredDecision,
    StoredResult,
    StoredRound,
    StoredSeat,
    StoredStep,
    StoredVerdict,
    StoredVerdicts,
    load_cards,
)
from bot.store.rule_sets import RuleSet, parse_stored
from bot.strategy.coach import Decision, Verdict

_UNGRADED = "verdicts IS NULL AND guild NOT IN (SELECT guild FROM servers WHERE erased_through NOT NULL)"


@dataclass(frozen=True, slots=True)
class Facts:
    """All that happened in a finished round."""

    season: int
    accounts: tuple[int, ...]
    dealer: Cards
    seats: tuple[Seat, ...]
    steps: tuple[Step, ...]
    decisions: tuple[Decision, ...]
    """The players' decisions, one for each step that has a move."""
    results: tuple[SeatResult, ...]
    tournament: int = 0
    """The tournament's id if the round was played for tournament chips, and otherwise 0."""


class PastRound(NamedTuple):
    """A finished round. It has no verdicts until the odds of its rules are known."""

    number: int
    at: int
    rule_set: RuleSet
    facts: Facts
    verdicts: tuple[Verdict, ...] | None


class Play(NamedTuple):
    """One player's stake and result in one round."""

    number: int
    at: int
    staked: Cents
    net: Cents
    tournament: bool = False


def add(books: Books, past: PastRound) -> None:
    rules = _as_json(past.rule_set.rules)
    row = books.db.execute("SELECT id FROM rule_books WHERE rules = ?", (rules,)).fetchone()
    book = row[0] if row else books.db.execute("INSERT INTO rule_books VALUES (NULL, ?)", (rules,)).lastrowid
    verdicts = None if past.verdicts is None else _encode_verdicts(past.verdicts)
    books.db.execute(
        "INSERT INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (books.guild, past.number, past.at, past.rule_set.name, book, _encode_facts(past.facts), verdicts),
    )
    dealt.add(books, past.rule_set.rules.decks, past.facts.seats, past.facts.dealer)


def add_verdicts(books: Books, number: int, verdicts: tuple[Verdict, ...]) -> None:
    sql = "UPDATE rounds SET verdicts = ? WHERE guild = ? AND number = ?"
    books.db.execute(sql, (_encode_verdicts(verdicts), books.guild, number))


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
        _decode_facts(facts),
        None if verdicts is None else tuple(v.load() for v in codec.VERDICTS.decode(verdicts).verdicts),
    )


def plays(books: Books, account: int, skip: int = 0, count: int = -1) -> list[Play]:
    """The player's rounds, newest first."""
    rows = books.db.execute(
        """SELECT * FROM (
               SELECT number, at, staked, net, 0 FROM plays WHERE account = ?1 ORDER BY nth DESC LIMIT ?4)
           UNION ALL SELECT * FROM (
               SELECT number, at, staked, net, 1 FROM tournament_plays
               WHERE account = ?1 ORDER BY number DESC LIMIT ?4)
           ORDER BY at DESC, number DESC LIMIT ?2 OFFSET ?3""",
        (account, count, skip, count + skip if count >= 0 else -1),
    )
    return [Play(*row) for row in rows]


def own_round(books: Books, account: int, number: int) -> int:
    """Returns `number` if that round is finished and the player was in it.

    Otherwise it returns the number of the player's latest round, or 0 if they have played none.
    """
    if (past := find(books, number)) and account in past.facts.accounts:
        return number
    return next((play.number for play in plays(books, account, count=1)), 0)


def played_in(books: Books, account: int, number: int) -> bool:
    sql = """SELECT 1 FROM plays WHERE account = ?1 AND number = ?2
             UNION ALL SELECT 1 FROM tournament_plays WHERE account = ?1 AND number = ?2"""
    return books.db.execute(sql, (account, number)).fetchone() is not None


def add_tournament_round(books: Books, past: PastRound) -> None:
    """Adds a tournament's round to the history. It is never graded, and counts in no player's totals."""
    add(books, past._replace(verdicts=()))
    facts = past.facts
    books.db.executemany(
        "INSERT INTO tournament_plays VALUES (?, ?, ?, ?, ?)",
        [
            (account, past.number, past.at, seat.staked, result.net)
            for account, seat, result in zip(facts.accounts, facts.seats, facts.results, strict=True)
        ],
    )


def ungraded_rules(db: Sql) -> list[tuple[int, Rules]]:
    """The id and rules of each rule book that has rounds still to be graded."""
    sql = f"SELECT id, rules FROM rule_books WHERE id IN (SELECT rule_book FROM rounds WHERE {_UNGRADED})"
    return [(book, parse_stored(rules)) for book, rules in db.execute(sql)]


def ungraded(db: Sql, book: int, count: int) -> list[tuple[int, int]]:
    """The server and number of some rounds under that rule book which are still to be graded."""
    sql = f"SELECT guild, number FROM rounds WHERE {_UNGRADED} AND rule_book = ? LIMIT ?"
    return db.execute(sql, (book, count)).fetchall()


@lru_cache(maxsize=64)
def _as_json(rules: Rules) -> str:
    return rules.model_dump_json()


def _encode_facts(facts: Facts) -> bytes:
    stored = StoredRound(
        version=2,
        season=facts.season,
        accounts=list(facts.accounts),
        dealer=" ".join(facts.dealer),
        seats=[StoredSeat.of(seat) for seat in facts.seats],
        steps=[StoredStep.of(step) for step in facts.steps],
        decisions=[StoredDecision.of(decision) for decision in facts.decisions],
        results=[StoredResult.of(result) for result in facts.results],
        tournament=facts.tournament,
    )
    return codec.ROUND.encode(stored)


def _decode_facts(written: bytes) -> Facts:
    stored = codec.ROUND.decode(written)
    return Facts(
        season=stored.season,
        accounts=tuple(stored.accounts),
        dealer=load_cards(stored.dealer),
        seats=tuple(seat.load() for seat in stored.seats),
        steps=tuple(step.load() for step in stored.steps),
        decisions=tuple(decision.load() for decision in stored.decisions),
        results=tuple(result.load() for result in stored.results),
        tournament=stored.tournament,
    )


def _encode_verdicts(verdicts: tuple[Verdict, ...]) -> bytes:
    return codec.VERDICTS.encode(StoredVerdicts(version=2, verdicts=[StoredVerdict.of(v) for v in verdicts]))
