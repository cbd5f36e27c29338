"""Real SQLite, run on the event loop instead of a thread so that a seed decides every interleaving.

It fails on demand, and keeps a journal of what was committed. The journal is a temporary table, so it is
rolled back with the work that wrote it, and gives the model the true order of events.
"""

import asyncio
import json
import sqlite3

ERASING = "SELECT guild FROM servers WHERE erased_through IS NOT NULL"
_ORDINARY = "json_extract(CAST(NEW.facts AS TEXT), '$.tournament') IS NULL"
_SERVER_OF = "(SELECT abs(guild) FROM accounts WHERE id = {}.account)"
_PLAYING = "(SELECT phase FROM tournaments WHERE id = NEW.tournament) = 'playing'"
_ROUND = "json(CAST(NEW.facts AS TEXT)), json((SELECT rules FROM rule_books WHERE id = NEW.rule_book))"
_EVENTS = {
    "AFTER INSERT ON players": "'enrolled', abs(NEW.guild), NEW.user, NEW.account",
    f"AFTER DELETE ON players WHEN OLD.guild NOT IN ({ERASING})": "'deleted', abs(OLD.guild), OLD.user",
    "AFTER INSERT ON holds": "'held', abs(NEW.guild), NEW.user, NEW.kind, NEW.until",
    "AFTER UPDATE ON holds": "'held', abs(NEW.guild), NEW.user, NEW.kind, NEW.until",
    "AFTER INSERT ON purchases": f"'purchase', {_SERVER_OF.format('NEW')}, NEW.account, NEW.role",
    "AFTER UPDATE ON purchases": (
        f"'purchase_settled', {_SERVER_OF.format('NEW')}, NEW.id, NEW.account, NEW.role, 1"
    ),
    f"""AFTER DELETE ON purchases WHEN OLD.pending
        AND (SELECT guild FROM accounts WHERE id = OLD.account) NOT IN ({ERASING})""": (
        f"'purchase_settled', {_SERVER_OF.format('OLD')}, OLD.id, OLD.account, OLD.role, 0"
    ),
    f"AFTER DELETE ON import_steps WHEN OLD.guild NOT IN ({ERASING})": (
        "'imported', abs(OLD.guild), json(OLD.balances)"
    ),
    "AFTER INSERT ON duellists": f"""'duel_joined', {_SERVER_OF.format("NEW")}, NEW.duel, NEW.account,
        (SELECT stake FROM duels WHERE id = NEW.duel), json((SELECT rules FROM duels WHERE id = NEW.duel))""",
    "AFTER INSERT ON duel_hands WHEN json_extract(CAST(NEW.hand AS TEXT), '$.phase') = 'over'": (
        f"'duel_hand', {_SERVER_OF.format('NEW')}, NEW.duel, NEW.account, NEW.number,"
        " json(CAST(NEW.hand AS TEXT))"
    ),
    "AFTER UPDATE OF ending ON duels WHEN NEW.ending IS NOT OLD.ending": """'duel_over', abs(NEW.guild),
        NEW.id, NEW.ending, (SELECT account FROM duellists WHERE duel = NEW.id AND result = 'won')""",
    "AFTER INSERT ON outages": "'outage', 0, NEW.began, NEW.ended",
    "AFTER INSERT ON standings": "'ranked', abs(NEW.guild), NEW.account, NEW.worth",
    "AFTER UPDATE OF ending_after ON servers WHEN NEW.ending_after": (
        "'closed_through', abs(NEW.guild), NEW.ending_after"
    ),
    "AFTER INSERT ON dropped_entrants": f"""'dropped', {_SERVER_OF.format("NEW")}, NEW.account,
        (SELECT buy_in FROM tournaments WHERE id = NEW.tournament)""",
    "AFTER INSERT ON winners WHEN NEW.award = 'points'": (
        "'placed', abs(NEW.guild), NEW.account, NEW.period, NEW.place"
    ),
    "AFTER INSERT ON results": "'settled', abs(NEW.guild), NEW.period",
    "AFTER UPDATE OF ending_by_itself ON servers WHEN NEW.ending_by_itself": "'season_due', abs(NEW.guild)",
    "AFTER UPDATE OF season ON servers": "'season_over', abs(NEW.guild)",
    "AFTER UPDATE OF erased_through ON servers WHEN OLD.erased_through IS NULL": (
        "'server_deleted', OLD.guild"
    ),
    "AFTER INSERT ON entrants": """'entered', (SELECT abs(guild) FROM accounts WHERE id = NEW.account),
        NEW.tournament, NEW.account, (SELECT buy_in FROM tournaments WHERE id = NEW.tournament),
        (SELECT prize FROM tournaments WHERE id = NEW.tournament)""",
    "AFTER UPDATE OF stage ON entrants": f"""'drawn', {_SERVER_OF.format("NEW")}, NEW.tournament,
        (SELECT hands FROM tournaments WHERE id = NEW.tournament),
        NEW.account, NEW.stage, NEW.heat, NEW.seat""",
    f"AFTER UPDATE OF out ON entrants WHEN NEW.out = 'left' AND OLD.out IS NULL AND {_PLAYING}": (
        f"'put_out', {_SERVER_OF.format('NEW')}, NEW.tournament, NEW.account, NEW.out_in"
    ),
    f"AFTER UPDATE OF played ON heats WHEN {_PLAYING}": (
        "'heat_changed', abs(NEW.guild), NEW.tournament, NEW.number, NEW.ended_at IS NOT NULL"
    ),
    f"AFTER INSERT ON rounds WHEN NOT {_ORDINARY}": f"'heat_hand_over', abs(NEW.guild), NEW.number, {_ROUND}",
    f"""AFTER DELETE ON entrants WHEN (SELECT phase FROM tournaments
        WHERE id = OLD.tournament AND guild NOT IN ({ERASING})) IN ('scheduled', 'open')""": (
        "'withdrew', (SELECT abs(guild) FROM accounts WHERE id = OLD.account), OLD.tournament, OLD.account"
    ),
    "AFTER UPDATE OF phase ON tournaments WHEN NEW.phase != OLD.phase": """'tournament_' || NEW.phase,
        abs(NEW.guild), NEW.id, NEW.cause, json((SELECT json_group_array(json_array(account, place, prize))
            FROM entrants WHERE tournament = NEW.id))""",
    f"AFTER INSERT ON rounds WHEN {_ORDINARY}": f"""'round_over', abs(NEW.guild), NEW.number,
        (SELECT channel FROM tables WHERE account =
            (SELECT source FROM ledger WHERE kind IN ('lost', 'return') ORDER BY id DESC LIMIT 1)),
        {_ROUND}""",
}
_JOURNAL = "CREATE TEMP TABLE journal (event TEXT);" + "".join(
    f"CREATE TEMP TRIGGER note_{nth} {when} BEGIN INSERT INTO journal VALUES (json_array({what})); END;"
    for nth, (when, what) in enumerate(_EVENTS.items())
)


def off_the_record(work):
    """For work that deletes rows only to put the same ones back."""

    def unjournalled(db):
        row = db.note(None)
        try:
            work(db)
        finally:
            db.strike_from(row)

    return unjournalled


class Disk:
    def __init__(self, random):
        self.random = random
        self.events = []
        self.connections = []
        self.dead = False
        self.faults = 0
        self.heal()

    def heal(self):
        self.fail_in = None
        """Statements until one fails."""
        self.failing_commits = 0

    def connection(self, connect):
        """In place of `ThreadedConnection`."""
        return _Connection(self, connect)

    def fail(self):
        self.faults += 1
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorcode = sqlite3.SQLITE_FULL
        raise error

    async def delay(self):
        for _ in range(0 if self.dead else self.random.choice((0, 0, 1, 1, 3))):
            await asyncio.sleep(0)
        if self.dead:
            raise asyncio.CancelledError


class _Connection:
    def __init__(self, disk, connect):
        self._disk = disk
        self._db = connect()
        # Only the writer's is set.
        self._writes = self._db.execute("PRAGMA temp_store").fetchone() == (2,)
        if self._writes:
            self._db.executescript(_JOURNAL)
        disk.connections.append(self._db)

    def __await__(self):
        return asyncio.sleep(0).__await__()

    async def close(self):
        await self._disk.delay()

    async def run(self, work):
        await self._disk.delay()
        try:
            return work(_Faulty(self._disk, self._db) if self._writes else self._db)
        finally:
            if self._writes and (rows := self._db.execute("SELECT event FROM journal").fetchall()):
                self._db.execute("DELETE FROM journal")
                self._disk.events += [json.loads(event) for (event,) in rows]
            await self._disk.delay()


class _Faulty:
    def __init__(self, disk, db):
        self._disk = disk
        self._db = db

    def __getattr__(self, name):
        return getattr(self._db, name)

    def note(self, event, row=None):
        sql = "INSERT OR REPLACE INTO journal (rowid, event) VALUES (?, ?)"
        return self._db.execute(sql, (row, json.dumps(event))).lastrowid

    def strike_from(self, row):
        self._db.execute("DELETE FROM journal WHERE rowid >= ?", (row,))

    def execute(self, sql, values=()):
        disk = self._disk
        if disk.fail_in is not None:
            disk.fail_in -= 1
            if disk.fail_in < 0:
                disk.fail_in = None
                disk.fail()
        if disk.failing_commits and sql == "COMMIT":
            disk.failing_commits -= 1
            disk.fail()
        return self._db.execute(sql, values)
