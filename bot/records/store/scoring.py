"""Adding a finished round to its players' running totals, so that no board has to read history."""

from bot.blackjack.chips import Cents
from bot.records.store import remarkable
from bot.records.store.history import PastRound
from bot.records.store.periods import Span, periods, slot
from bot.store.books import Books
from bot.store.db.sums import capped

# `given_up` is named, since SQLite 3.37 refuses a REAL column's default from the second row of an INSERT on.
_OPEN_SCORES = f"""
    INSERT INTO scores (account, guild, listed, slot, period, given_up)
    SELECT account, guild, listed, column1, column2, 0
    FROM players, (VALUES {", ".join(["(?, ?)"] * 5)}) WHERE account = ?
    ON CONFLICT DO UPDATE SET period = excluded.period, profit = 0, best_win = 0, streak = 0,
        best_streak = 0, decisions = 0, given_up = 0, skill = NULL,
        rounds = NULL, hand = NULL, hand_rating = NULL
    WHERE period != excluded.period"""
_CURRENT = "account = ?2 AND slot IN (0, 1, 2, 3, ?3)"


def score(books: Books, past: PastRound) -> None:
    current = periods(books, past.at, past.facts.season)
    for seat, account in enumerate(past.facts.accounts):
        _add_to_career(books, past, seat)
        _add_to_boards(books, account, past.facts.results[seat].net, current)
        _add_to_week_and_season(books, past, seat, current[Span.SEASON])


def _add_to_career(books: Books, past: PastRound, seat: int) -> None:
    facts = past.facts
    account, staked, net = facts.accounts[seat], facts.seats[seat].staked, facts.results[seat].net
    blackjack = facts.seats[seat].hands[0].blackjack
    books.db.execute(
        f"""INSERT INTO careers (account, wins, losses, pushes, blackjacks, staked, profit, losing, worst_run,
                                unsearched)
           VALUES (?1, ?4 > 0, ?4 < 0, ?4 = 0, ?2, ?3, ?4, ?4 < 0, ?4 < 0, 0)
           ON CONFLICT DO UPDATE SET
               wins = wins + (?4 > 0), losses = losses + (?4 < 0), pushes = pushes + (?4 = 0),
               blackjacks = blackjacks + ?2,
               staked = {capped("staked + ?3")}, profit = {capped("profit + ?4")},
               losing = iif(?4 > 0, 0, losing + (?4 < 0)), worst_run = max(worst_run, losing + (?4 < 0))""",
        (account, blackjack, staked, net),
    )
    books.db.execute(
        "INSERT INTO plays SELECT account, wins + losses + pushes, ?, ?, ?, ?, profit FROM careers"
        " WHERE account = ?",
        (past.number, past.at, staked, net, account),
    )


def _add_to_boards(books: Books, account: int, net: Cents, current: tuple[int, ...]) -> None:
    db = books.db
    db.execute(_OPEN_SCORES, (*(n for period in current for n in (slot(period), period)), account))
    # The statements are separate, because naming a column rewrites its index even when the value stays.
    # A push changes nothing.
    values = (net, account, current[-1])
    if net:
        streak = "iif(?1 > 0, streak + 1, 0)"
        db.execute(
            f"UPDATE scores SET profit = {capped('profit + ?1')}, streak = {streak} WHERE {_CURRENT}", values
        )
    if net > 0:
        db.execute(f"UPDATE scores SET best_win = ?1 WHERE {_CURRENT} AND best_win < ?1", values)
        db.execute(
            f"UPDATE scores SET best_streak = streak WHERE {_CURRENT} AND best_streak < streak", values
        )


def _add_to_week_and_season(books: Books, past: PastRound, seat: int, season: int) -> None:
    facts, account = past.facts, past.facts.accounts[seat]
    sql = "UPDATE scores SET rounds = ifnull(rounds, 0) + 1 WHERE account = ? AND slot IN (2, ?)"
    books.db.execute(sql, (account, season))
    if win := remarkable.rate(facts.seats[seat], facts.results[seat], facts.dealer):
        books.db.execute(
            """UPDATE scores SET hand_rating = ?1, hand = ?2
               WHERE account = ?3 AND slot = 2 AND ifnull(hand_rating, 0) < ?1""",
            (win.rating, win.to_json(), account),
        )
