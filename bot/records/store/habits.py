"""The mistakes that a player makes, each under its rule set, until they have put it right."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.blackjack.cards import parse_cards
from bot.blackjack.chips import Cents
from bot.blackjack.round import Move
from bot.records.store import progress
from bot.store.books import Books
from bot.store.rule_sets import RuleSet, find
from bot.strategy.coach import Situation, Spot, Verdict, situation, tests_the_chart
from bot.strategy.drill import Miss
from bot.strategy.odds import Odds

_DRILLS = 2
"""How many right answers it takes for a mistake to count as put right."""


class Answer(NamedTuple):
    """A player's own decision, at a table or in practice, with the coach's mark."""

    rule_set: RuleSet
    odds: Odds
    spot: Spot
    move: Move
    verdict: Verdict


class Habit(NamedTuple):
    """One mistake that has not been put right, with how often it was made at a table and what it has cost."""

    situation: Situation
    miss: Miss
    move: Move
    times: int
    cost: float
    """The expected loss from all the times that the mistake was made, in hundredths of a chip."""
    rule_set: RuleSet | None
    """The rule set is None if it is not known or has been deleted. The habit then belongs to any."""

    def belongs_to(self, rule_set: RuleSet) -> bool:
        return self.rule_set is None or self.rule_set.name == rule_set.name


def note(books: Books, account: int, answers: Sequence[Answer], bet: Cents) -> None:
    """Adds decisions to a player's habits and their chart. In practice, `bet` is 0, and nothing is lost."""
    charted = []
    for answer in answers:
        rule_set, odds, spot, _, verdict = answer
        counts = bool(verdict.cost) or tests_the_chart(rule_set.rules, odds, spot)
        charted += [(situation(spot), not verdict.cost)] if counts else []
        if verdict.cost:
            _note_mistake(books, account, answer, verdict.cost * bet)
        else:
            _note_put_right(books, account, answer, tests_all=counts)
    if answers:
        marks = "".join(str(int(not each.verdict.cost)) for each in answers) if bet else ""
        progress.note_answers(books, account, charted, marks)


def open_habits(books: Books, account: int) -> list[Habit]:
    """The habits that the player has not put right, the most costly first."""
    sql = """SELECT situation, cards, move, times, cost, rules FROM habits
             WHERE account = ? AND drills ORDER BY cost DESC"""
    rows = books.db.execute(sql, (account,)).fetchall()
    rule_sets = {name: find(books, name) if name else None for name in {row[-1] for row in rows}}
    found = []
    for key, cards, move, times, cost, name in rows:
        kind, points, up = key.split()
        miss = Miss(parse_cards(cards), is_insurance=kind == "insurance")
        found.append(
            Habit(Situation(kind, int(points), int(up)), miss, Move(move), times, cost, rule_sets[name])
        )
    return found


def cost_of_all(books: Books, account: int) -> float:
    sql = "SELECT total(cost) FROM habits WHERE account = ?"
    return float(books.db.execute(sql, (account,)).fetchone()[0])


def _note_mistake(books: Books, account: int, answer: Answer, cost: float) -> None:
    rule_set, _, spot, move, verdict = answer
    books.db.execute(
        """INSERT INTO habits SELECT account, ?1, ?2, ?8, ?3, ?4, ?5 > 0, ?5, ?7
           FROM players WHERE account = ?6 ON CONFLICT DO UPDATE
           SET best = ?3, cards = ?4, times = times + (?5 > 0), cost = cost + ?5, drills = ?7""",
        (_key(spot), move, verdict.best, _cards(spot), cost, account, _DRILLS, rule_set.name),
    )


def _note_put_right(books: Books, account: int, answer: Answer, *, tests_all: bool) -> None:
    """Counts a right decision against past mistakes in its situation.

    Unless it `tests_all`, it counts only against those in which the same move was best.
    """
    spot = answer.spot
    # The cards are matched too, since other rules for splitting can put them in another situation.
    rows = books.db.execute(
        """SELECT situation, move, best, rules FROM habits WHERE account = ? AND drills
           AND (situation = ? OR cards = ? AND situation NOT LIKE 'insurance%')""",
        (account, _key(spot), "" if Move.DECLINE in spot.moves else _cards(spot)),
    ).fetchall()
    sql = "UPDATE habits SET drills = drills - 1 WHERE (account, situation, move, rules) = (?, ?, ?, ?)"
    for key, move, best, name in rows:
        if (tests_all or best == answer.move) and (
            name in ("", answer.rule_set.name) or not find(books, name)
        ):
            books.db.execute(sql, (account, key, move, name))


def _key(spot: Spot) -> str:
    return " ".join(map(str, situation(spot)))


def _cards(spot: Spot) -> str:
    return " ".join((spot.up, *spot.cards))
