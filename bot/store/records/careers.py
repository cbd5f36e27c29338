"""A player's lifetime record."""

import json
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store.db.books import Books

CURVE_POINTS = 200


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
    """Those of the decisions that a timeout or Leave made."""

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.pushes


class CurvePoint(NamedTuple):
    """A player's lifetime profit after their nth round."""

    nth: int
    at: int
    profit: Cents


def career(books: Books, account: int) -> Career | None:
    columns = ", ".join(Career._fields).replace("profit", "careers.profit")
    sql = f"SELECT {columns} FROM careers JOIN scores USING (account) WHERE account = ? AND slot = 0"
    row = books.db.execute(sql, (account,)).fetchone()
    return Career(*row) if row else None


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
