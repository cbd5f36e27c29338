"""A quick way to give a member a record for the week and the season."""

from bot.records.store import goals
from bot.records.store.periods import periods, slot
from bot.store import players


def earn(books, member, *, points=0, rounds=0, skill=None):
    """Adds points for outlasting others, and sets the rounds and skill of a member who has played."""
    account = players.enrol(books, member).account
    goals.note_outlasted(books, account, points // goals.OUTLAST_POINTS)
    for period in periods(books, books.now, books.season)[2::2]:
        books.db.execute(
            """INSERT INTO scores (account, slot, guild, period, listed, rounds, skill)
               SELECT account, ?1, guild, ?2, listed, ?3, ?4 FROM players WHERE account = ?5
               ON CONFLICT DO UPDATE
               SET rounds = iif(period = ?2, rounds, 0) + ?3, skill = ?4, period = ?2""",
            (slot(period), period, rounds, skill, account),
        )
