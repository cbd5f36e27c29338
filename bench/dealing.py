"""Playing straight on a database file, through the bot's own engine, to prepare what a run starts from."""

import sqlite3
import time
from contextlib import closing, contextmanager
from functools import cache, partial
from random import Random
from types import SimpleNamespace

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Move
from bot.blackjack.shoe import shuffler
from bot.economy import low_chips
from bot.records import rounds
from bot.store.books import open_books
from bot.store.db import files
from bot.strategy.solver import solve
from bot.tables import playing
from bot.tables.seating import betting, leaving
from bot.tables.store import saved_tables
from bot.tables.turn import TableSetup, Turn, blank_state
from bot.tournaments.heat_policy import HEATS

BETS = (10, 10, 20, 25)
_LISTENERS = (partial(rounds.record, SimpleNamespace(known=cache(solve))), low_chips.mention_daily)


@contextmanager
def new_database(path):
    """One transaction with no journal: a build that fails is simply thrown away."""
    files.claim(path).release()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;"
            " PRAGMA temp_store = MEMORY; PRAGMA threads = 2; BEGIN"
        )
        yield db
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")


class Dealer:
    def __init__(self, db):
        self._db = db
        self._chance = Random(0)

    def open(self, place):
        books = open_books(self._db, place.guild, time.time())
        turn = Turn(books, blank_state(books, place), TableSetup(shuffler(self._chance), _LISTENERS, HEATS))
        turn.load()
        return turn

    def deal(self, turn, member):
        turn.update(deal=None)  # or the table would pause on the last result
        betting.bet(turn, member, Amount(chips=self._chance.choice(BETS) * CHIP))
        playing.advance(turn)

    def finish(self, turn, member):
        """Plays the round out, and leaves."""
        while deal := turn.state.live:
            moves = [move for move in legal_moves(deal.round, 0) if move is not Move.SPLIT]
            playing.move(turn, member.user, deal.number, self._chance.choice([*moves, *moves[1:2] * 3]))
        leaving.leave(turn, member.user)

    def put_away(self, turn):
        turn.save()
        if not turn.state.sitters:
            saved_tables.put_to_sleep(self._db, turn.state.place.channel)
