"""A database to start from."""

import sqlite3
from contextlib import closing

from bot.blackjack.presets import PRESETS, preset
from bot.store.db import files, saved_odds
from bot.strategy.odds import odds_key
from tests.support.solved import solved


def make_database(path):
    """An empty one that knows the presets' odds, so that no bot stops to work them out."""
    files.claim(path).release()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for rules in map(preset, PRESETS):
            saved_odds.save(db, odds_key(rules), solved(rules).to_bytes())
