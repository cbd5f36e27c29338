"""Each server's daily challenge, and its members' attempts."""

import json
import secrets
from datetime import date, timedelta
from enum import auto
from random import Random
from typing import NamedTuple

from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.learning.store import practice
from bot.records.store import goals, progress
from bot.store import holds, players
from bot.store.books import Books
from bot.store.formats.rounds import load_cards
from bot.store.players import Member
from bot.store.rule_sets import parse_stored
from bot.strategy.challenge import Pool, Question, choose, rules_of
from bot.strategy.drill import SET

_LEADERS = 5


class NoChallenge(Reason):
    """Why a challenge cannot be played or shared."""

    CHALLENGE_OVER = auto()
    CHALLENGE_TRIED = auto()
    CHALLENGE_SHARED = auto()


class Challenge(NamedTuple):
    """A server's challenge of one day, with the tallies of those who have finished it."""

    day: date
    ends_at: int
    rules: Rules
    questions: list[Question]
    scores: list[int]
    solved: list[int]

    def place(self, score: int) -> int:
        return 1 + sum(self.scores[score + 1 :])


class Attempt(NamedTuple):
    """A member's answers to one challenge so far."""

    marks: str = ""
    score: int | None = None
    """The number of right answers. It is None until the member has finished, and if they are banned."""
    shared: bool = False


def current(books: Books) -> Challenge | None:
    """The challenge that is open, if any. It closes at its stored time, even if the time zone changes."""
    sql = "SELECT day, ends_at, rules, hands, scores, solved FROM challenges WHERE guild = ? AND ends_at > ?"
    if not (row := books.db.execute(sql, (books.guild, books.now)).fetchone()):
        return None
    day, ends_at, rules, *rest = row
    hands, scores, solved = map(json.loads, rest)
    questions = [Question(load_cards(cards), usual and Move(usual)) for cards, usual in hands]
    return Challenge(date.fromisoformat(day), ends_at, parse_stored(rules), questions, scores, solved)


def next_day(books: Books) -> date:
    """The day of the next challenge: today, unless a new time zone has brought back a day that had one."""
    row = books.db.execute("SELECT day FROM challenges WHERE guild = ?", (books.guild,)).fetchone()
    return max(books.settings.day(books.now), date.fromisoformat(row[0]) + timedelta(1) if row else date.min)


def begin(books: Books, day: date, pool: Pool) -> None:
    """Opens the challenge of `day`, if that is the one due. `pool` holds the hands for that day's rules."""
    if current(books) or day != next_day(books):
        return
    row = books.db.execute("SELECT secret FROM challenges WHERE guild = ?", (books.guild,)).fetchone()
    secret, settings = row[0] if row else secrets.token_hex(), books.settings
    hands = [(" ".join(cards), usual) for cards, usual in choose(pool, Random(f"{secret} {day}"))]
    ends_at = settings.midnight(books.now, days_on=(day - settings.day(books.now)).days + 1)
    rules = rules_of(day.toordinal()).model_dump_json()
    tallies = map(json.dumps, (hands, [0] * (SET + 1), [0] * SET))
    sql = "REPLACE INTO challenges VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    books.db.execute(sql, (books.guild, secret, day.isoformat(), ends_at, rules, *tallies))


def attempt_of(books: Books, user: int, day: date) -> Attempt:
    """The member's attempt at that day's challenge. Refuses a member who tried it and deleted their data."""
    held = holds.holds(books, user)
    if holds.Hold.CHALLENGE in held:
        raise Refusal(NoChallenge.CHALLENGE_TRIED)
    sql = """SELECT marks, score, shared FROM players JOIN attempts USING (account)
             WHERE user = ? AND players.guild = ? AND day = ?"""
    attempt = Attempt(*books.db.execute(sql, (user, books.guild, day.isoformat())).fetchone() or ())
    return attempt._replace(score=None) if holds.Hold.BAN in held else attempt


def answers_left(books: Books, user: int) -> int:
    """How many of today's hands the member can still answer."""
    if holds.Hold.CHALLENGE in holds.holds(books, user):
        return 0
    return SET - (len(attempt_of(books, user, challenge.day).marks) if (challenge := current(books)) else 0)


def require(books: Books, day: date) -> Challenge:
    if not (challenge := current(books)) or challenge.day != day:
        raise Refusal(NoChallenge.CHALLENGE_OVER)
    return challenge


def answer(books: Books, member: Member, day: date, index: int, *, is_right: bool) -> list[goals.Goal] | None:
    """Notes the answer to a hand, and returns the finished goals to tell the member of.

    Returns None if `index` is not the member's next hand.
    """
    challenge, marks = require(books, day), attempt_of(books, member.user, day).marks
    if index != len(marks):
        return None
    account, marks = practice.account_of(books, member), marks + str(int(is_right))
    is_ranked = len(marks) == SET and holds.Hold.BAN not in holds.holds(books, member.user)
    row = account, books.guild, day.isoformat(), marks, marks.count("1") if is_ranked else None
    books.db.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, 0)", row)
    if is_right:
        goals.note_right_answer(books, account)
    if is_ranked:
        challenge = _tallied(challenge, marks, 1)
        sql = "UPDATE challenges SET scores = ?, solved = ? WHERE guild = ?"
        books.db.execute(sql, (json.dumps(challenge.scores), json.dumps(challenge.solved), books.guild))
    if len(marks) < SET:
        return []
    learning = progress.of(books, account)
    progress.save(books, account, learning._replace(challenges=learning.challenges + 1))
    finished = goals.note_challenge(books, account)
    return [] if holds.bar_on_betting(books, member.user) else finished  # nothing urges them to play


def without_the_banned(books: Books, challenge: Challenge) -> Challenge:
    """The challenge, with its tallies leaving out the members who were banned after they finished."""
    sql = """SELECT marks FROM holds CROSS JOIN players USING (guild, user)
             CROSS JOIN attempts USING (account)
             WHERE holds.guild = ? AND kind = 'ban' AND day = ? AND score IS NOT NULL"""
    for (marks,) in books.db.execute(sql, (books.guild, challenge.day.isoformat())):
        challenge = _tallied(challenge, marks, -1)
    return challenge


def leaders(books: Books, day: date) -> list[tuple[str, int]]:
    """The names and scores of the day's best few members, of those who are still on the leaderboards."""
    sql = """SELECT name, score FROM attempts CROSS JOIN players USING (account)
             WHERE attempts.guild = ? AND day = ? AND score IS NOT NULL AND listed
             ORDER BY score DESC LIMIT ?"""
    return books.db.execute(sql, (books.guild, day.isoformat(), _LEADERS)).fetchall()


def note_shared(books: Books, user: int, day: date, *, shared: bool = True) -> None:
    """Notes that a member's result is being shared or, with `shared` false, that the post has failed."""
    attempt, player = attempt_of(books, user, day), players.find(books, user)
    if not player or len(attempt.marks) < SET:
        raise Refusal(NoChallenge.CHALLENGE_OVER)
    if shared and attempt.shared:
        raise Refusal(NoChallenge.CHALLENGE_SHARED)
    books.db.execute("UPDATE attempts SET shared = ? WHERE account = ?", (shared, player.account))


def _tallied(challenge: Challenge, marks: str, change: int) -> Challenge:
    scores = [count + change * (score == marks.count("1")) for score, count in enumerate(challenge.scores)]
    solved = [count + change * int(mark) for count, mark in zip(challenge.solved, marks, strict=True)]
    return challenge._replace(scores=scores, solved=solved)
