"""Keeps the helper's results that depend only on a rule set, so that a command need not wait for it."""

import asyncio
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar, get_type_hints

from pydantic import ConfigDict, TypeAdapter

from bot.blackjack.rules import Rules
from bot.runtime.clock import Clock, wait_shielded
from bot.runtime.worker import Worker
from bot.store.db.connection import Sql
from bot.store.db.database import Database
from bot.store.odds_cache import OddsCache
from bot.strategy.odds import Odds

P = ParamSpec("P")
T = TypeVar("T")

KEPT = 200
_ROOT = Path(__file__).parents[2]
_MADE_FROM = ("bot/**/*.py", "data/locales/*/*.ftl")


class Prepared:
    """Runs a job on a rule set and its odds once, and then reads its result from the database."""

    def __init__(self, database: Database, worker: Worker, clock: Clock, odds: OddsCache) -> None:
        self._database = database
        self._worker = worker
        self._clock = clock
        self._odds = odds
        self._making: dict[str, asyncio.Task[bytes]] = {}
        self._edition = _edition()

    async def get(
        self, job: Callable[Concatenate[Rules, Odds, P], T], rules: Rules, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns `job(rules, odds, ...)`. Of the further arguments, only strings may change the result."""
        words = [each for each in (*args, *kwargs.values()) if isinstance(each, str)]
        key = hashlib.sha256(repr((self._edition, job.__name__, rules, words)).encode()).hexdigest()
        saved = await self._database.read(lambda db: _load(db, key))
        if saved is None:
            if key not in self._making:
                self._making[key] = self._clock.create_task(self._make(key, job, rules, *args, **kwargs))
            saved = await wait_shielded(self._making[key])
        result: T = _format(job).validate_json(saved)
        return result

    async def _make(
        self, key: str, job: Callable[..., Any], rules: Rules, *args: Any, **kwargs: Any
    ) -> bytes:
        try:
            made = await self._worker.run(job, rules, await self._odds.get(rules), *args, **kwargs)
            saved = _format(job).dump_json(made)
            await self._database.write(lambda db: _save(db, key, saved))
            return saved
        finally:
            del self._making[key]


@cache
def _edition() -> str:
    """Changes with the code and the words, so that nothing from before an upgrade is shown after it."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in _MADE_FROM for path in _ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()


@cache
def _format(job: Callable[..., Any]) -> TypeAdapter[Any]:
    config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    return TypeAdapter(get_type_hints(job)["return"], config=config)


def _load(db: Sql, key: str) -> bytes | None:
    row = db.execute("SELECT result FROM prepared WHERE key = ?", (key,)).fetchone()
    return bytes(row[0]) if row else None


def _save(db: Sql, key: str, result: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO prepared (key, result) VALUES (?, ?)", (key, result))
    db.execute("DELETE FROM prepared WHERE id <= last_insert_rowid() - ?", (KEPT,))
