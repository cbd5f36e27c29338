"""One run of the simulation, from a seed to its figures."""

import asyncio
import hashlib
import logging
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest

from bot.blackjack.refusal import Refusal
from bot.competition.store import seasons, winners
from bot.imports.store import imports
from bot.privacy.store import erasure, server_erasure
from bot.records.store import goals
from bot.store.books import Books
from bot.store.db import database
from tests.simulation import checks, model
from tests.simulation.disk import Disk, off_the_record
from tests.simulation.failure import require
from tests.simulation.world import START, World

_IN_MEMORY = Path("/dev/shm")


class Figures(NamedTuple):
    operations: int
    counts: Counter
    events: Counter
    days: float
    digest: str
    """Of the whole ledger and every table."""


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.found = []

    def emit(self, record):
        self.found.append(self.format(record))


def simulate(seed, operations):
    errors = _Errors()
    with (
        TemporaryDirectory(dir=_IN_MEMORY if _IN_MEMORY.is_dir() else None) as folder,
        pytest.MonkeyPatch.context() as patch,
    ):
        disk = Disk(Random(f"disk {seed}"))
        patch.setattr(database, "ThreadedConnection", disk.connection)
        patch.setattr(database, "_REST_FACTOR", 0)  # a rest is in real time, which no seed decides
        patch.setattr(erasure, "rewrite_personal", off_the_record(erasure.rewrite_personal))
        patch.setattr(seasons, "STEP", 5)
        patch.setattr(winners, "TITLE_ROUNDS", model.TITLE_ROUNDS)
        patch.setattr(goals, "TARGETS", dict.fromkeys(goals.TARGETS, 1))
        patch.setattr(imports, "STEP", 2)
        patch.setattr(Books, "__init__", _with_time(Books.__init__))
        patch.setattr(server_erasure, "STEP", 60)
        patch.setattr(server_erasure, "carry_on", _often_refused(server_erasure.carry_on, disk.random))
        patch.setattr(logging.root, "handlers", [errors])
        world = World(Path(folder) / "upcard.db", seed, disk)
        try:
            return asyncio.run(_run(world, operations, errors))
        except Exception as error:
            error.add_note(
                f"Seed {seed} failed by operation {world.operations}. To repeat it:\n"
                f"    python -m tests.simulation --seed {seed} --operations {operations}"
            )
            raise


def _with_time(build):
    """Tells the model the time that each transaction goes by."""

    def noted(books, *fields):
        build(books, *fields)
        if hasattr(books.db, "note"):
            books.db.note(["time", abs(books.guild), books.now])

    return noted


def _often_refused(step, random):
    """So that a server's deletion lasts for minutes, with play and restarts between its steps."""

    def refusing(db, guild):
        if random.random() < 0.2:
            raise Refusal(database.Unavailable.BUSY)
        return step(db, guild)

    return refusing


async def _run(world, operations, errors):
    await world.start()
    try:
        audit_at = 0
        while world.operations < operations:
            await world.burst()
            require(not errors.found, "log", "{}", "\n".join(errors.found))
            # An audit reads the whole ledger, so they thin out as it grows.
            if world.operations >= audit_at:
                checks.books(world.db)
                audit_at = world.operations * 1.1
        await world.finish()
        checks.books(world.db)
        require(not errors.found, "log", "{}", "\n".join(errors.found))
        world.counts["failed transactions"] = world.disk.faults
        days = (world.clock.time - START) / 86400
        return Figures(world.operations, world.counts, world.model.counts, days, _digest(world.db))
    finally:
        await world.stop(crash=True)


def _digest(db):
    digest = hashlib.sha256()
    for table in ("ledger", "tables"):
        for row in db.execute(f"SELECT * FROM {table}"):
            digest.update(repr(row).encode())
    return digest.hexdigest()[:16]
