"""The periods over which scores are kept, such as a week or a season. Each is encoded as one number."""

from datetime import date
from enum import IntEnum

from bot.store.books import Books

_SPAN_SIZE = 1_000_000


class Span(IntEnum):
    """A kind of period."""

    ALL = 0
    DAY = 1
    WEEK = 2
    MONTH = 3
    SEASON = 4


def season_period(season: int) -> int:
    return Span.SEASON * _SPAN_SIZE + season


def periods(books: Books, at: float, season: int) -> tuple[int, ...]:
    """The periods that hold the moment `at`, indexed by `Span`. Weeks start on Monday."""
    day = books.settings.board_day(at)
    numbers = (0, day.toordinal(), day.toordinal() - day.weekday(), day.year * 12 + day.month, season)
    return tuple(span * _SPAN_SIZE + number for span, number in enumerate(numbers))


def period_range(span: Span) -> tuple[int, int]:
    """The least and the greatest period of that span."""
    return span * _SPAN_SIZE, (span + 1) * _SPAN_SIZE - 1


def span_of(period: int) -> Span:
    return Span(period // _SPAN_SIZE)


def this_week(books: Books) -> int:
    return periods(books, books.now, books.season)[Span.WEEK]


def first_day(week: int) -> date:
    """The Monday of a week's period."""
    return date.fromordinal(week % _SPAN_SIZE)


def slot(period: int) -> int:
    """The key of the row that holds a player's scores for a period.

    Every season has its own row. Each other span has one row, which its next period reuses.
    """
    span = period // _SPAN_SIZE
    return period if span == Span.SEASON else span


def describe(period: int) -> str:
    """A period in words, for an export."""
    span, number = divmod(period, _SPAN_SIZE)
    match Span(span):
        case Span.DAY:
            return date.fromordinal(number).isoformat()
        case Span.WEEK:
            return f"week of {date.fromordinal(number)}"
        case Span.MONTH:
            return f"{(number - 1) // 12}-{(number - 1) % 12 + 1:02}"
        case Span.SEASON:
            return f"season {number}"
    return "all time"
