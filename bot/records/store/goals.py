"""The two goals of each day, and the points that goals, the challenge and tournaments give."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.records.store import points
from bot.store.books import Books
from bot.store.points import GOAL_POINTS

OUTLAST_POINTS = 2
MOST_OUTLASTED = 15
"""The most beaten entrants that earn a member points in one day."""


class Goal(StrEnum):
    """A goal for the day. Its value names the message that describes it."""

    RUN = auto()
    BEST_PLAYS = "best-plays"
    COMPANY = auto()
    OTHER_RULES = "other-rules"


# The last two targets are equal, since an admin's change of settings can swap those goals in mid-day.
TARGETS = {Goal.RUN: 8, Goal.BEST_PLAYS: 20, Goal.COMPANY: 5, Goal.OTHER_RULES: 5}


class _Progress(NamedTuple):
    day: str
    play: int = 0
    drill: int = 0
    """The right answers in the challenge, each of which is a point."""
    variety: int = 0
    outlasted: int = 0


def today(books: Books, account: int) -> list[tuple[Goal, int]]:
    """Each of the server's goals for today, with the player's progress."""
    return _counts(books, _progress(books, account))


def note_round(
    books: Books, account: int, right: Iterable[bool], *, company: bool, other_rules: bool
) -> list[Goal]:
    """Counts a finished round, and returns the goals that it has finished.

    `right` says of each unhinted decision whether it was a best play.
    """
    before = _progress(books, account)
    play_goal, variety_goal = _goals(books, before)
    play = before.play
    for is_right in right:
        if play < TARGETS[play_goal]:
            play = play + 1 if is_right else 0 if play_goal is Goal.RUN else play
    varied = company if variety_goal is Goal.COMPANY else other_rules
    variety = min(before.variety + varied, TARGETS[variety_goal])
    return _save(books, account, before, before._replace(play=play, variety=variety))


def note_right_answer(books: Books, account: int) -> None:
    """Gives the point for a right answer in the challenge."""
    before = _progress(books, account)
    _save(books, account, before, before._replace(drill=before.drill + 1))


def note_challenge(books: Books, account: int) -> list[Goal]:
    """Meets the Variety goal for a finished challenge, and returns that goal unless it was met before."""
    before = _progress(books, account)
    return _save(books, account, before, before._replace(variety=TARGETS[Goal.COMPANY]))


def note_beaten(books: Books, account: int, rivals: Iterable[int]) -> None:
    """Gives the account points for the `rivals` who finished below it in a tournament.

    Each rival counts once a day.
    """
    db, progress = books.db, _progress(books, account)
    db.execute(
        "DELETE FROM beaten_rivals WHERE account = ? AND at < ?",
        (account, books.settings.day_began(books.now)),
    )
    known = {
        rival for (rival,) in db.execute("SELECT rival FROM beaten_rivals WHERE account = ?", (account,))
    }
    new = [rival for rival in rivals if rival not in known][: MOST_OUTLASTED - progress.outlasted]
    db.executemany(
        "INSERT INTO beaten_rivals VALUES (?, ?, ?)", [(account, rival, int(books.now)) for rival in new]
    )
    note_outlasted(books, account, len(new))


def was_beaten_today(books: Books, account: int) -> bool:
    """Whether anyone has had points today for finishing above this account."""
    sql = "SELECT 1 FROM beaten_rivals WHERE rival = ? AND at >= ?"
    return books.db.execute(sql, (account, books.settings.day_began(books.now))).fetchone() is not None


def note_outlasted(books: Books, account: int, entrants: int) -> None:
    before = _progress(books, account)
    _save(books, account, before, before._replace(outlasted=min(before.outlasted + entrants, MOST_OUTLASTED)))


def _goals(books: Books, progress: _Progress) -> tuple[Goal, Goal]:
    play, variety = _drawn(abs(books.guild), progress.day)
    return play, variety if books.settings.player_rules else Goal.COMPANY


@lru_cache(maxsize=4096)
def _drawn(guild: int, day: str) -> tuple[Goal, Goal]:
    chance = Random(f"{guild} {day}")
    return chance.choice((Goal.RUN, Goal.BEST_PLAYS)), chance.choice((Goal.COMPANY, Goal.OTHER_RULES))


def _progress(books: Books, account: int) -> _Progress:
    # Progress never goes back a day, or a change of time zone would give one day's goals twice.
    day = books.settings.board_day(books.now).isoformat()
    sql = "SELECT day, play, drill, variety, outlasted FROM goals WHERE account = ? AND day >= ?"
    return _Progress(*(books.db.execute(sql, (account, day)).fetchone() or [day]))


def _counts(books: Books, progress: _Progress) -> list[tuple[Goal, int]]:
    return list(zip(_goals(books, progress), (progress.play, progress.variety), strict=True))


def _save(books: Books, account: int, before: _Progress, after: _Progress) -> list[Goal]:
    """Stores a player's progress and the points that it earns, and returns the newly finished goals."""
    if after == before or not account:
        return []
    sql = "REPLACE INTO goals SELECT account, ?, ?, ?, ?, ? FROM players WHERE account = ?"
    books.db.execute(sql, (*after, account))
    had = dict(_counts(books, before))
    finished = [goal for goal, count in _counts(books, after) if had[goal] < TARGETS[goal] <= count]
    gained = len(finished) * GOAL_POINTS + after.drill - before.drill
    if outlasted := (after.outlasted - before.outlasted) * OUTLAST_POINTS:
        points.add(books, account, outlasted, books.season)
    if gained:
        points.add(books, account, gained, books.season_of_goals)
    return finished
