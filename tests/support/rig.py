"""A real casino on real SQLite and its threads, with a virtual clock and cards that a test may stack."""

import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from bot.blackjack.amounts import Amount
from bot.blackjack.cards import parse_cards
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.hosting.store.audit import audit
from bot.store import players
from bot.store.actions import Order
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables import playing, snapshot
from bot.tables.seating import betting
from bot.tournaments.heat_policy import HEATS
from tests.support.stand_ins import Audience, FlakyRoles, offline_casino
from tests.support.virtual_time import VirtualClock

NOW = 1_800_000_000.0
DAY = 86400
GUILD = 1
HERE, THERE = Place(GUILD, 10), Place(GUILD, 11)
ANN, BOB = Member(412_345_678_901_234_567, "Ann Quixote"), Member(498_765_432_109_876_543, "Bob Zephyr")
ORDER = Order(Member(7, "Admin"), "a reason")
WIN = "Ts 9h Td 8c"
"""20 against 17, for a player alone who stands."""


def chips(count):
    return Amount(chips=count * 100)


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.reason == reason


class Rig:
    def __init__(self, path):
        self.path = path
        self.clock = VirtualClock(NOW)
        self.cards = WIN
        """The top of each new shoe."""
        self._random = Random(1)

    def _shuffle(self, cards):
        return (*parse_cards(self.cards), *self._random.sample(cards, len(cards)))[: len(cards)]

    async def start(self, *, resume=True):
        self.clock, self.audience = VirtualClock(self.clock.time), Audience()
        self.casino = offline_casino(
            self.path, self.clock, self._shuffle, self.audience, FlakyRoles(Random(1))
        )
        self.tables, self.database = self.casino.tables, self.casino.store.database
        await self.database.open()
        if resume:
            await self.casino.resume()

    async def restart(self, *, resume=True):
        await self.casino.close()
        await self.start(resume=resume)

    async def write(self, work, *args, guild=GUILD, once=None, **options):
        return await self.casino.store.write(guild, once, work, *args, **options)

    async def bet(self, member=ANN, count=100, place=HERE):
        await self.tables.table(place).apply(lambda turn: betting.bet(turn, member, chips(count)))

    async def move(self, move=Move.STAND, member=ANN, place=HERE, once=None):
        await self.tables.table(place).apply(
            lambda turn: playing.move(turn, member.user, turn.state.deal.number, move), once
        )

    def state(self, place=HERE):
        return self.tables.in_memory(place.channel).state

    async def balance(self, member=ANN, guild=GUILD):
        return (await self.casino.store.read(guild, players.look_up, member)).balance / 100

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    def saved(self, place=HERE):
        return snapshot.decode(
            self.sql("SELECT snapshot FROM tables WHERE channel = ?", place.channel)[0][0], HEATS.load
        )

    def announced(self):
        """The server, channel and season of each season's post."""
        return self.sql("SELECT guild, channel, ref FROM posts WHERE kind = 'season'")

    def mismatches(self):
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            return audit(db).mismatches

    async def on_writer(self, statement):
        await self.database._writer.run(lambda db: db.execute(statement).fetchall())

    @contextmanager
    def locked(self):
        """By another program."""
        with closing(sqlite3.connect(self.path, isolation_level=None)) as db:
            db.execute("BEGIN IMMEDIATE")
            yield


@pytest.fixture
async def rig(tmp_path, caplog):
    """Every test ends with a clean audit, and with no error logged that it did not clear."""
    rig = Rig(tmp_path / "upcard.db")
    await rig.start()
    await rig.on_writer("PRAGMA busy_timeout = 5")
    yield rig
    await rig.casino.close()
    assert rig.mismatches() == []
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
