"""A player's lifetime record."""

import json
from enum import auto
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store.books import Books

CURVE_POINTS = 200


class Inexperienced(Reason):
    """Why a player may not yet give chips or pay a buy-in."""

    TOO_FEW_ROUNDS = auto()


class Career(NamedTuple):
    """A player's lifetime totals in one server."""

    wins: int
    losses: int
    pushes: int
    blackjacks: int
    staked: Cents
    profit: Cents
    best_win: Cents
    streak: int
    best_streak: int
    losing: int
    worst_run: int
    decisions: int
    mistakes: int
    given_up: float
    graded: Cents
    expected: float
    automatic: int = 0
    """How many of `decisions` were made for the player by a timeout or by Leave."""
    badges: str = ""
    unsearched: bool = False

    @property
    def best_plays(self) -> int:
        """How many decisions the player made themselves, without a hint and without a mistake."""
        return self.decisions - self.automatic - self.mistakes

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes


class CurvePoint(NamedTuple):
    """A player's lifetime profit after their nth round."""

    nth: int
    at: int
    profit: Cents


_FEW = 2000
_CAREER = f"""SELECT {", ".join(Career._fields).replace("profit", "careers.profit")}
              FROM careers JOIN scores USING (account) WHERE account = ? AND slot = 0"""


def career(books: Books, account: int) -> Career | None:
    row = books.db.execute(_CAREER, (account,)).fetchone()
    return Career(*row) if row else None


def require_rounds(books: Books, account: int) -> None:
    """Refuses a player who has not played the rounds that the server asks for before chips change hands."""
    record = career(books, account)
    if (short := books.settings.min_rounds - (record.rounds if record else 0)) > 0:
        raise Refusal(Inexperienced.TOO_FEW_ROUNDS, count=short)


def enough_rounds(books: Books, account: str) -> str:
    """SQL for whether the account in the column `account` has played the server's minimum of rounds."""
    if not (least := books.settings.min_rounds):
        return "1"
    return f"""EXISTS (SELECT 1 FROM careers
                       WHERE careers.account = {account} AND wins + losses + pushes >= {least:d})"""


def few_with_enough_rounds(books: Books) -> str | None:
    """A query for the accounts, in any server, that have played this one's minimum, unless they are many."""
    sql = f"SELECT account FROM careers WHERE wins + losses + pushes >= {books.settings.min_rounds:d}"
    is_few = books.settings.min_rounds and not books.db.execute(f"{sql} LIMIT 1 OFFSET {_FEW}").fetchone()
    return sql if is_few else None


def best_win_and_streak(books: Books, account: int) -> tuple[Cents, int]:
    """The player's biggest win ever, and their current run of wins."""
    sql = "SELECT best_win, streak FROM scores WHERE account = ? AND slot = 0"
    best_win, streak = books.db.execute(sql, (account,)).fetchone() or (0, 0)
    return best_win, streak


def profit_curve(books: Books, account: int, rounds: int) -> list[CurvePoint]:
    """The profit at evenly spaced rounds, so that a long career is read as fast as a short one."""
    picks = sorted({1 + (rounds - 1) * step // CURVE_POINTS for step in range(CURVE_POINTS + 1)})
    rows = books.db.execute(
        "SELECT nth, at, profit FROM plays WHERE account = ? AND nth IN (SELECT value FROM json_each(?))"
        " ORDER BY nth",
        (account, json.dumps(picks)),
    )
    return [CurvePoint(*row) for row in rows]
