"""The coach's marks on finished rounds: skill, luck and habits."""

from typing import NamedTuple

from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.round import Move
from bot.store.db.books import Books, read_books
from bot.store.db.database import Sql
from bot.store.db.sums import capped
from bot.store.records import history
from bot.store.records.history import PastRound
from bot.store.records.periods import periods
from bot.strategy.coach import Manner, Situation, Spot, Verdict, judge, situation
from bot.strategy.odds import Odds, odds_key

SKILL_DECISIONS = 100
SKILL_SCALE = 10_000  # as finely as the board shows it, so that equal figures share a rank
_CATCH_UP = 100
_DRILLS = 2
"""The right answers after which practice drops a mistake."""


class Habit(NamedTuple):
    """One mistake, with how often a player has made it and what it has cost."""

    situation: Situation
    move: Move
    best: Move
    times: int
    cost: float
    """In hundredths of a chip."""


def grade(books: Books, past: PastRound, odds: Odds) -> tuple[Verdict, ...]:
    """Judges each decision, and adds the marks to the players' records."""
    facts = past.facts
    verdicts = tuple(judge(past.rule_set.rules, odds, d.spot, d.move, d.stake) for d in facts.decisions)
    for seat, account in enumerate(facts.accounts):
        bet = facts.seats[seat].bet
        marks = [(d, verdict) for d, verdict in zip(facts.decisions, verdicts, strict=True) if d.seat == seat]
        ranked = [verdict for decision, verdict in marks if decision.manner.ranked]
        own = [(decision, verdict) for decision, verdict in marks if decision.manner is Manner.OWN]
        mistakes = [(decision, verdict) for decision, verdict in own if verdict.cost]
        expected = bet * (odds.ev - sum(verdict.shortfall for _, verdict in marks))
        books.db.execute(
            f"UPDATE careers SET mistakes = mistakes + ?, graded = {capped('graded + ?')},"
            " expected = expected + ?, automatic = automatic + ? WHERE account = ?",
            (len(mistakes), facts.results[seat].net, expected, len(ranked) - len(own), account),
        )
        if ranked:
            _add_skill(books, past, account, len(ranked), sum(verdict.cost for verdict in ranked))
        for decision, verdict in mistakes:
            note_mistake(books, account, decision.spot, decision.move, verdict.best, verdict.cost * bet)
    return verdicts


def catch_up(db: Sql, key: str, odds: Odds, now: float) -> bool:
    """Grades some of the rounds that ended before these odds were known. False once none is left."""
    for book, rules in history.ungraded_rules(db):
        if odds_key(rules) == key:
            for guild, number in history.ungraded(db, book, _CATCH_UP):
                books = read_books(db, guild, now)
                if past := history.find(books, number):
                    history.add_verdicts(books, number, grade(books, past, odds))
            return True
    return False


def note_mistake(books: Books, account: int, spot: Spot, move: Move, best: Move, cost: float) -> None:
    """Adds a mistake to the player's habits.

    One in practice has no cost, and only brings the hand up again.
    """
    books.db.execute(
        """INSERT INTO habits SELECT account, ?1, ?2, ?3, ?4, ?5 > 0, ?5, ?7 FROM players WHERE account = ?6
           ON CONFLICT DO UPDATE SET best = iif(?5 > 0, ?3, best), cards = ?4,
               times = times + (?5 > 0), cost = cost + ?5, drills = ?7""",
        (_situation_key(spot), move, best, " ".join((spot.up, *spot.cards)), cost, account, _DRILLS),
    )


def note_put_right(books: Books, account: int, spot: Spot) -> None:
    """Notes a right answer in practice, so that a past mistake in that situation comes up less."""
    sql = "UPDATE habits SET drills = drills - 1 WHERE account = ? AND situation = ? AND drills"
    books.db.execute(sql, (account, _situation_key(spot)))


def habits(books: Books, account: int, count: int = -1) -> list[Habit]:
    """The player's habits, the most costly first."""
    rows = books.db.execute(
        "SELECT situation, move, best, times, cost FROM habits WHERE account = ? AND times"
        " ORDER BY cost DESC LIMIT ?",
        (account, count),
    )
    return [
        Habit(Situation(kind=kind, points=int(points), up=int(up)), Move(move), Move(best), times, cost)
        for cell, move, best, times, cost in rows
        for kind, points, up in [cell.split()]
    ]


def missed_hands(books: Books, account: int) -> list[Cards]:
    """The hands that the player has got wrong and not yet put right, each with the up card first."""
    sql = "SELECT cards FROM habits WHERE account = ? AND drills AND move NOT IN ('insure', 'decline')"
    return [parse_cards(cards) for (cards,) in books.db.execute(sql, (account,))]


def _situation_key(spot: Spot) -> str:
    cell = situation(spot)
    return f"{cell.kind} {cell.points} {cell.up}"


def _add_skill(books: Books, past: PastRound, account: int, decisions: int, cost: float) -> None:
    rows = "account = ? AND period IN (?, ?, ?, ?, ?)"
    which = (account, *periods(books, past.at, past.facts.season))
    books.db.execute(
        f"UPDATE scores SET decisions = decisions + ?, given_up = given_up + ? WHERE {rows}",
        (decisions, cost, *which),
    )
    # A separate statement, so that the board's index is rewritten only when the figure on it changes.
    skill = f"-CAST(round(given_up * {SKILL_SCALE} / decisions) AS INTEGER)"
    books.db.execute(
        f"""UPDATE scores SET skill = {skill}
            WHERE {rows} AND decisions >= {SKILL_DECISIONS} AND skill IS NOT {skill}""",
        which,
    )
