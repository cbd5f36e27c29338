"""A quick way to give a member a record for the week and the season."""

from bot.records.store import goals
from bot.records.store.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.records.store.periods import periods, slot
from bot.store import players


def earn(books, member, *, points=0, rounds=0, skill=None, decisions=SKILL_DECISIONS):
    """Adds points for outlasting others, and sets the rounds and skill of a member who has played."""
    account = players.enrol(books, member).account
    goals.note_outlasted(books, account, points // goals.OUTLAST_POINTS)
    decisions = 0 if skill is None else decisions
    on_board = skill if decisions >= SKILL_DECISIONS else None
    given_up = -(skill or 0) * decisions / SKILL_SCALE
    for period in periods(books, books.now, books.season)[2::2]:
        books.db.execute(
            """INSERT INTO scores (account, slot, guild, period, listed, rounds, skill, decisions, given_up)
               SELECT account, ?1, guild, ?2, listed, ?3, ?4, ?6, ?7 FROM players WHERE account = ?5
               ON CONFLICT DO UPDATE
               SET rounds = iif(period = ?2, rounds, 0) + ?3, skill = ?4, period = ?2,
                   decisions = ?6, given_up = ?7""",
            (slot(period), period, rounds, on_board, account, decisions, given_up),
        )
