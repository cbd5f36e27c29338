"""Recording a finished round: its place in history, its scores, the coach's marks, goals and badges."""

from functools import partial

from bot.blackjack.settlement import SeatResult
from bot.records.store import badges, careers, goals, grading, history, scoring
from bot.store.books import Books
from bot.store.db.database import Database
from bot.store.odds_cache import OddsCache
from bot.store.rule_sets import RuleSet
from bot.tables.state import Deal, Payout
from bot.tables.turn import Turn


def record(odds: OddsCache, turn: Turn, deal: Deal, payouts: tuple[Payout, ...]) -> tuple[Payout, ...]:
    """Records an ordinary round, and notes in each payout what it has earned. It is a `RoundListener`."""
    books = turn.books
    past = past_round(books, deal, tuple(each.result for each in payouts), tournament=0)
    payouts = tuple(map(partial(_with_streak, books), past.facts.accounts, payouts))
    scoring.score(books, past)
    if known := odds.known(deal.round.rules):
        past = past._replace(verdicts=grading.grade(books, past, known))
    history.add(books, past)
    return tuple(_reward(turn, past, seat, payout) for seat, payout in enumerate(payouts))


def prepare_odds(odds: OddsCache, turn: Turn) -> None:
    """Starts loading the odds that an ordinary round will be graded by, as soon as it has been dealt."""
    state = turn.state
    if state.deal and state.policy.is_casual and state.timers.since == turn.books.now:
        odds.prepare(state.deal.round.rules)


async def grade_backlog(database: Database, odds: OddsCache) -> None:
    """Grades the rounds that the last stop left ungraded."""
    for _, rules in await database.read(history.ungraded_rules):
        await odds.get(rules)


def past_round(
    books: Books, deal: Deal, results: tuple[SeatResult, ...], tournament: int
) -> history.PastRound:
    """A finished deal as history keeps it, not yet graded."""
    round, accounts = deal.round, tuple(player.account for player in deal.players)
    facts = history.Facts(
        books.season, accounts, round.dealer, round.seats, round.steps, deal.decisions, results, tournament
    )
    return history.PastRound(deal.number, int(books.now), RuleSet(deal.rule_name, round.rules), facts, None)


def _with_streak(books: Books, account: int, payout: Payout) -> Payout:
    if payout.result.net <= 0:
        return payout
    best_win, streak = careers.best_win_and_streak(books, account)
    return payout._replace(streak=streak + 1, best=0 < best_win < payout.result.net)


def _reward(turn: Turn, past: history.PastRound, seat: int, payout: Payout) -> Payout:
    books, facts, account = turn.books, past.facts, past.facts.accounts[seat]
    other_rules = past.rule_set.name != turn.state.terms.rules
    finished = goals.note_round(
        books, account, grading.best_plays(past, seat), company=len(facts.seats) > 1, other_rules=other_rules
    )
    return payout._replace(badge=badges.award(books, account, facts.seats[seat]), goals=len(finished))
