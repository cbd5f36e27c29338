import sqlite3
from itertools import product

import pytest

from bench import population
from bot.admin.store import moderation
from bot.blackjack.round import Hand, Seat
from bot.blackjack.settlement import HandResult, Outcome, SeatResult
from bot.competition.store import season_places
from bot.economy.store import allowances
from bot.records.screens.leaderboard import own_words
from bot.records.store import boards, history, scoring
from bot.records.store.boards import Board, By
from bot.records.store.periods import Span
from bot.store import players, rule_sets
from bot.store.books import open_books
from bot.store.players import Member
from bot.text.language import language
from tests.economy.test_allowances import at
from tests.support.rig import ANN, BOB, GUILD, NOW, ORDER, chips, refused


def play(books, member, *nets):
    account, cards = players.enrol(books, member).account, ("Ts", "9s")
    seat = Seat(100, cards, (Hand(cards, 100),), 0)
    for net in nets:
        result = SeatResult((HandResult(Outcome.PUSH, net),), 0)
        facts = history.Facts(books.season, (account,), cards, (seat,), (), (), (result,))
        past = history.PastRound(1, int(books.now), rule_sets.require(books, "strip"), facts, None)
        scoring.score(books, past)


def values(books, *board):
    return [(row.name, row.value) for row in boards.page(books, Board(*board), 0)[0]]


def test_ties_share_a_rank_across_pages_and_a_rank_off_the_page_is_known(books):
    grants = [90, 80, 80, 70, 60, 50, 40, 30, 20, 20, 20, 20, 10]
    for user, grant in enumerate(grants):
        moderation.grant(books, ORDER, Member(user, "x"), chips(grant))
    moderation.grant(open_books(books.db, 2, NOW), ORDER, ANN, chips(999))
    (first, more), (second, still_more) = (boards.page(books, Board(), n) for n in (0, 1))
    assert [row.rank for row in first + second] == [1, 2, 2, 4, 5, 6, 7, 8, 9, 9, 9, 9, 13]
    assert (len(first), more, still_more) == (10, True, False)
    assert [boards.standing(books, Board(), user) for user in range(13)] == first + second
    assert boards.standing(books, Board(), ANN.user) is None
    assert boards.page(books, Board(), 2) == ([], False)


def test_each_period_counts_its_own_play_and_nothing_else(books):
    for day, net in (("01-29", 1), ("02-05", 20), ("02-08", 300), ("02-09", 4000)):
        books.now = at(f"2027-{day}T12:00Z")
        play(books, ANN, net)
    allowances.claim_daily(books, ANN)
    moderation.grant(books, ORDER, BOB, chips(5))
    expected = {Span.DAY: 4000, Span.WEEK: 4300, Span.MONTH: 4320, Span.ALL: 4321, Span.SEASON: 4321}
    assert {s: values(books, By.PROFIT, s) for s in Span} == {s: [(ANN.name, n)] for s, n in expected.items()}
    books.now = at("2027-02-10T00:00Z")
    assert values(books, By.PROFIT, Span.DAY) == []
    with refused(boards.BadBoard.NO_SUCH_SEASON):
        values(books, By.PROFIT, Span.SEASON, 2)


def test_a_streak_outlives_a_push_but_not_a_loss(books):
    play(books, ANN, 5, 0, 9, 5, -1, 5)
    play(books, BOB, -5)
    assert values(books, By.STREAK) == [(ANN.name, 3)]
    assert values(books, By.WIN) == [(ANN.name, 9)]
    assert values(books, By.PROFIT) == [(ANN.name, 23), (BOB.name, -5)]


@pytest.mark.parametrize("by", [By.CHIPS, By.PROFIT])
def test_the_absent_and_the_banned_drop_off_and_come_back(books, by):
    play(books, ANN, 5)
    play(books, BOB, 5)
    before = values(books, by)
    players.missed(books, [ANN.user])
    moderation.ban(books, ORDER, BOB, admin=True)
    players.seen(books, {BOB.user: BOB.name})
    assert values(books, by) == []
    players.seen(books, {ANN.user: ANN.name})
    moderation.unban(books, ORDER, BOB, admin=True)
    assert values(books, by) == before


async def test_stakes_on_tables_count_as_chips(rig):
    await rig.bet()
    assert (await rig.casino.store.read(GUILD, boards.standing, Board(), ANN.user)).value == 100_000


def test_every_board_walks_an_index_and_reads_no_history(books):
    db, statements, read = books.db, [], set()
    play(books, ANN, 5)
    db.execute("INSERT INTO standings SELECT account, 4000001, guild, 1, 5 FROM players")
    for season in (1, 2):
        books.season = season
        play(books, ANN, 5)
        db.execute("UPDATE scores SET skill = 0")
        db.execute("INSERT OR IGNORE INTO points SELECT account, slot, guild, period, listed, 10 FROM scores")
        season_places.store_some(books, 100)

    def note_reads(action, table, *_):
        if action == sqlite3.SQLITE_READ:
            read.add(table)
        return sqlite3.SQLITE_OK

    db.set_authorizer(note_reads)
    db.set_trace_callback(statements.append)
    for board in [*map(Board._make, product(By, Span, [0])), *(Board(by, Span.SEASON, 1) for by in By)]:
        assert boards.page(books, board, 0)[0] == [boards.standing(books, board, ANN.user)]
    db.set_trace_callback(None)
    assert read == {"players", "scores", "season_places", "points"}

    for statement in statements:
        steps = [row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {statement}")]
        scans = [step for step in steps if step.startswith("SCAN") and "subquery" not in step.lower()]
        assert not scans, statement
        # Only the rows of the page itself are sorted.
        assert sum("TEMP B-TREE" in step for step in steps) <= (
            "LIMIT" in statement or "season_places" in statement
        ), statement
        walks = [step for step in steps if "INDEX board_" in step or "season_places_in_order" in step]
        assert len(walks) == ("AS me" not in statement and "AND account =" not in statement), statement


def test_a_rank_past_ten_thousand_says_that_it_is_not_exact(books):
    population.add_members(books.db, books.guild, boards.EXACT_RANKS + 25)
    books.db.execute("UPDATE players SET worth = account")
    users = [user for (user,) in books.db.execute("SELECT user FROM players ORDER BY worth DESC")]
    said = [
        own_words(language(), boards.read_page(books, Board(), 0, users[nth])) for nth in (9999, 10_000, -1)
    ]
    assert [each.split("**")[1] for each in said] == ["10,000", "below 10,000", "below 10,000"]
    assert boards.read_page(books, Board(), 1002, users[-1]).own.rank == 10_025
