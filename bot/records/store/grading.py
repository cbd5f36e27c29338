"""The coach's marks on finished rounds: skill, luck and habits."""

from typing import NamedTuple

from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.round import Move
from bot.records.store import goals, history, progress
from bot.records.store.history import PastRound
from bot.records.store.periods import periods
from bot.store.books import Books, read_books
from bot.store.db.connection import Sql
from bot.store.db.sums import capped
from bot.strategy.coach import Manner, Situation, Spot, Verdict, judge, situation
from bot.strategy.odds import Odds, odds_key

SKILL_DECISIONS = 100
SKILL_SCALE = 10_000  # as fine as the board's figures, so that players who look equal share a rank
_CATCH_UP = 100
_DAY = 86400
"""A round that is graded later than this counts towards no goal."""
_DRILLS = 2
"""How many right answers it takes for a mistake to count as put right."""


class Habit(NamedTuple):
    """One mistake, with how often a player has made it and what it has cost."""

    situation: Situation
    move: Move
    best: Move
    times: int
    cost: float
    """The expected loss from all the times that the mistake was made, in hundredths of a chip."""


def grade(books: Books, past: PastRound, odds: Odds) -> tuple[Verdict, ...]:
    """Judges each decision, and adds the marks to the players' records."""
    facts = past.facts
    verdicts = tuple(judge(past.rule_set.rules, odds, d.spot, d.move, d.stake) for d in facts.decisions)
    for seat, account in enumerate(facts.accounts):
        bet = facts.seats[seat].bet
        marks = [(d, verdict) for d, verdict in zip(facts.decisions, verdicts, strict=True) if d.seat == seat]
        # A hint excuses no mistake, or it would be a way to skip hard hands.
        ranked = [v for d, v in marks if d.manner.ranked or (d.manner is Manner.HINTED and v.cost)]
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
        for decision, verdict in own:
            if verdict.cost:
                note_mistake(books, account, decision.spot, decision.move, verdict.best, verdict.cost * bet)
            else:
                note_put_right(books, account, decision.spot)
        if answers := [(situation(decision.spot), not verdict.cost) for decision, verdict in own]:
            progress.note_answers(books, account, answers, at_table=True)
    return verdicts


def best_plays(past: PastRound, seat: int) -> list[bool]:
    """For each of a seat's ranked decisions, whether the player made it themselves and was right.

    The list is empty until the round is graded.
    """
    marks = zip(past.facts.decisions, past.verdicts or (), strict=False)
    return [
        not verdict.cost and d.manner is Manner.OWN
        for d, verdict in marks
        if d.seat == seat and d.manner.ranked
    ]


def catch_up(db: Sql, key: str, odds: Odds, now: float) -> bool:
    """Grades some rounds that ended before these odds were known. Returns False if there were none left."""
    for book, rules in history.ungraded_rules(db):
        if odds_key(rules) == key:
            for guild, number in history.ungraded(db, book, _CATCH_UP):
                books = read_books(db, guild, now)
                if past := history.find(books, number):
                    past = past._replace(verdicts=grade(books, past, odds))
                    history.add_verdicts(books, number, past.verdicts or ())
                    for seat, account in enumerate(past.facts.accounts if now < past.at + _DAY else ()):
                        goals.note_round(
                            books, account, best_plays(past, seat), company=False, other_rules=False
                        )
            return True
    return False


def note_mistake(books: Books, account: int, spot: Spot, move: Move, best: Move, cost: float) -> None:
    """Adds a mistake to the player's habits.

    A mistake in practice has no cost, and only makes practice bring the hand up again.
    """
    books.db.execute(
        """INSERT INTO habits SELECT account, ?1, ?2, ?3, ?4, ?5 > 0, ?5, ?7 FROM players WHERE account = ?6
           ON CONFLICT DO UPDATE SET best = iif(?5 > 0, ?3, best), cards = ?4,
               times = times + (?5 > 0), cost = cost + ?5, drills = ?7""",
        (_situation_key(spot), move, best, " ".join((spot.up, *spot.cards)), cost, account, _DRILLS),
    )


def note_put_right(books: Books, account: int, spot: Spot) -> None:
    """Notes a right decision, so that a past mistake in that situation comes up less."""
    cards = "" if Move.DECLINE in spot.moves else " ".join((spot.up, *spot.cards))
    # The cards are matched too, since other rules for splitting can put them in another situation.
    sql = """UPDATE habits SET drills = drills - 1
             WHERE account = ? AND drills
             AND (situation = ? OR cards = ? AND situation NOT LIKE 'insurance%')"""
    books.db.execute(sql, (account, _situation_key(spot), cards))


def habits(books: Books, account: int, count: int = -1) -> list[Habit]:
    """The habits that the player has not put right, the most costly first."""
    rows = books.db.execute(
        "SELECT situation, move, best, times, cost FROM habits WHERE account = ? AND times AND drills"
        " ORDER BY cost DESC LIMIT ?",
        (account, count),
    )
    return [
        Habit(_parse_situation(cell), Move(move), Move(best), times, cost)
        for cell, move, best, times, cost in rows
    ]


def missed_situations(books: Books, account: int) -> set[Situation]:
    """The situations that the player has got wrong, at a table or in practice, and not yet put right."""
    sql = "SELECT situation FROM habits WHERE account = ? AND drills"
    return {_parse_situation(key) for (key,) in books.db.execute(sql, (account,))}


def missed_hands(books: Books, account: int) -> list[Cards]:
    """The hands that the player has got wrong and not yet put right, each with the up card first."""
    sql = "SELECT cards FROM habits WHERE account = ? AND drills AND move NOT IN ('insure', 'decline')"
    return [parse_cards(cards) for (cards,) in books.db.execute(sql, (account,))]


def _parse_situation(key: str) -> Situation:
    kind, points, up = key.split()
    return Situation(kind, int(points), int(up))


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
    # This is a separate statement, so that the board's index is rewritten only when the figure changes.
    skill = f"-CAST(round(given_up * {SKILL_SCALE} / decisions) AS INTEGER)"
    books.db.execute(
        f"""UPDATE scores SET skill = {skill}
            WHERE {rows} AND decisions >= {SKILL_DECISIONS} AND skill IS NOT {skill}""",
        which,
    )
