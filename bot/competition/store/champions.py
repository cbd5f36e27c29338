"""The titles that have been won: a member's count of them, and a server's list."""

from collections import Counter
from typing import NamedTuple

from bot.records.store.periods import Span, period_range, span_of
from bot.store.books import Books

_WEEKS_A_PAGE, _SEASONS_A_PAGE = 10, 4


class Title(NamedTuple):
    """A week or a season that had a champion."""

    period: int
    names: list[str]
    """Without those who have since deleted their data."""


class PastTitles(NamedTuple):
    """A page of a server's titles, the latest first."""

    weeks: list[Title]
    seasons: list[Title]
    more: bool


def won_by(books: Books, account: int) -> tuple[int, int]:
    """How many weeks, and how many seasons, the account has won or shared."""
    sql = "SELECT period FROM winners WHERE account = ? AND award = 'points' AND place = 1"
    spans = Counter(span_of(period) for (period,) in books.db.execute(sql, (account,)))
    return spans[Span.WEEK], spans[Span.SEASON]


def past(books: Books, page: int) -> PastTitles:
    weeks, seasons = (
        _titles(books, Span.WEEK, page, _WEEKS_A_PAGE),
        _titles(books, Span.SEASON, page, _SEASONS_A_PAGE),
    )
    more = len(weeks) > _WEEKS_A_PAGE or len(seasons) > _SEASONS_A_PAGE
    return PastTitles(weeks[:_WEEKS_A_PAGE], seasons[:_SEASONS_A_PAGE], more)


def _titles(books: Books, span: Span, page: int, size: int) -> list[Title]:
    """A page of one kind of title, and one more."""
    found = books.db.execute(
        """SELECT period FROM results WHERE guild = ? AND period BETWEEN ? AND ? AND champions
           ORDER BY period DESC LIMIT ? OFFSET ?""",
        (books.guild, *period_range(span), size + 1, page * size),
    ).fetchall()
    sql = """SELECT name FROM winners JOIN players USING (account)
             WHERE winners.guild = ? AND period = ? AND award = 'points' AND place = 1 ORDER BY account"""
    return [
        Title(period, [name for (name,) in books.db.execute(sql, (books.guild, period))])
        for (period,) in found
    ]
