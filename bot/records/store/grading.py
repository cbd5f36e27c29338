"""The coach's marks on finished rounds, and the skill and luck that they add up to."""

from bot.records.store import goals, habits, history
from bot.records.store.habits import Answer
from bot.records.store.history import PastRound
from bot.records.store.periods import periods
from bot.store.books import Books, read_books
from bot.store.db.connection import Sql
from bot.store.db.sums import capped
from bot.strategy.coach import Manner, Verdict, judge
from bot.strategy.odds import Odds, odds_key

SKILL_DECISIONS = 100
SKILL_SCALE = 10_000  # as fine as the board's figures, so that players who look equal share a rank
_CATCH_UP = 100
_DAY = 86400
"""A round that is graded later than this counts towards no goal."""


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
        answers = [
            Answer(past.rule_set, odds, decision.spot, decision.move, verdict) for decision, verdict in own
        ]
        habits.note(books, account, answers, bet)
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
