"""A player's recent decisions, and their record on the strategy chart."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.books import Books
from bot.strategy import mastery
from bot.strategy.coach import Situation

WINDOW = 100
"""The coach compares this many of a player's latest decisions with the same number before them."""


class Learning(NamedTuple):
    """A row of `learning`, whose migration explains each field."""

    recent: str = ""
    chart: str = mastery.BLANK
    most_mastered: int = 0
    challenges: int = 0
    answered: str = ""


def of(books: Books, account: int) -> Learning:
    sql = f"SELECT {', '.join(Learning._fields)} FROM learning WHERE account = ?"
    return Learning(*books.db.execute(sql, (account,)).fetchone() or ())


def save(books: Books, account: int, learning: Learning) -> None:
    """Stores a player's learning record, unless they have deleted their data.

    A player may delete it before their last round is graded.
    """
    sql = "REPLACE INTO learning SELECT account, ?, ?, ?, ?, ? FROM players WHERE account = ?"
    books.db.execute(sql, (*learning, account))


def note_answers(books: Books, account: int, answers: Sequence[tuple[Situation, bool]], marks: str) -> None:
    """Adds decisions, each right or wrong, to the player's chart, and the `marks` of table play as recent."""
    before = of(books, account)
    chart = mastery.after(before.chart, answers)
    most = max(before.most_mastered, chart.count(str(mastery.MASTERED)))
    recent = (before.recent + marks)[-2 * WINDOW :]
    save(books, account, before._replace(recent=recent, chart=chart, most_mastered=most))
