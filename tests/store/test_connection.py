"""The one private part of aiosqlite that the store uses."""

import sqlite3
import threading

from bot.store.db.connection import ThreadedConnection


async def test_aiosqlites_execute_runs_a_whole_function_on_the_connections_thread():
    def work(db):
        return threading.get_ident(), db.execute("SELECT 1").fetchone()

    async with ThreadedConnection(lambda: sqlite3.connect(":memory:")) as connection:
        first, second = await connection.run(work), await connection.run(work)
    assert first == second != (threading.get_ident(), (1,))
