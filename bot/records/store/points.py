"""A player's points in each period. A week counts its best days, so nobody has to come every day."""

from typing import NamedTuple

from bot.records.store.periods import Span, periods, slot
from bot.store.books import Books

BEST_DAYS = 5


class WeekSoFar(NamedTuple):
    """A player's points today, and on the week's other days."""

    today: int
    others: list[int]
    counts_every_day: bool

    @property
    def to_beat(self) -> int:
        """The points that today must pass before it adds to the week."""
        others = sorted(self.others, reverse=True)
        return 0 if self.counts_every_day or len(others) < BEST_DAYS else others[BEST_DAYS - 1]

    def gain(self, more: int) -> int:
        """What that many more points today would add to the week."""
        return max(self.today + more, self.to_beat) - max(self.today, self.to_beat)


def of(books: Books, account: int, span: Span) -> int:
    """The player's points in the current period of that span."""
    period = periods(books, books.now, books.season)[span]
    sql = "SELECT total(points) FROM points WHERE account = ? AND slot = ? AND period = ?"
    return int(books.db.execute(sql, (account, slot(period), period)).fetchone()[0])


def counts_every_day(books: Books) -> bool:
    """Whether this is the week in which the server was upgraded to counting the best days."""
    row = books.db.execute("SELECT all_days_at FROM servers WHERE guild = ?", (books.guild,)).fetchone()
    return (
        bool(row and row[0])
        and periods(books, row[0], 0)[Span.WEEK] == periods(books, books.now, 0)[Span.WEEK]
    )


def week_so_far(books: Books, account: int) -> WeekSoFar:
    today = periods(books, books.now, books.season)[Span.DAY]
    sql = "SELECT period, points FROM day_points WHERE account = ? AND period >= ?"
    days = dict(books.db.execute(sql, (account, _monday(books))))
    return WeekSoFar(days.pop(today, 0), list(days.values()), counts_every_day(books))


def add(books: Books, account: int, gained: int, season: int) -> None:
    db, current = books.db, periods(books, books.now, season)
    gains = [gained] * len(current)
    gains[Span.WEEK] = week_so_far(books, account).gain(gained)
    db.execute("DELETE FROM day_points WHERE account = ? AND period < ?", (account, _monday(books)))
    db.execute(
        """INSERT INTO day_points SELECT account, ?1, ?2 FROM players WHERE account = ?3
           ON CONFLICT DO UPDATE SET points = points + ?2""",
        (current[Span.DAY], gained, account),
    )
    db.executemany(
        """INSERT INTO points SELECT account, ?1, guild, ?2, listed, ?3 FROM players WHERE account = ?4
           ON CONFLICT DO UPDATE SET points = iif(period = ?2, points, 0) + ?3, period = ?2""",
        [(slot(period), period, gain, account) for period, gain in zip(current, gains, strict=True)],
    )


def _monday(books: Books) -> int:
    """The period of this week's first day."""
    return periods(books, books.now, 0)[Span.DAY] - books.settings.board_day(books.now).weekday()
