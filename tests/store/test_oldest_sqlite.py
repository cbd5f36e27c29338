"""The rule that keeps Upcard working on SQLite 3.37: no value for a REAL column is type-checked twice.

In a STRICT table, the first check gives a whole number an inner form that the second one refuses, with
"cannot store REAL value in REAL column". Each test rules out one way to a second check, on any SQLite.
"""

import re
from pathlib import Path

from bot.store.db import files

ROOT = Path(__file__).parents[2]
INSERT = re.compile(
    r"INTO\s+(?:main\.)?(\w+)\s*\(([\w\s,]+)\)[\s\"f]*(SELECT|WITH|VALUES\s*\([^()]*\)\s*,\s*\()"
)
"""An INSERT that lists its columns, and can add several rows."""


def test_an_insert_of_several_rows_leaves_no_real_column_to_its_default(solved_database):
    """A default is worked out once, and checked again for each row."""
    sources = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("data/migrations/*.sql")]
    inserts = [found for path in sources for found in INSERT.findall(path.read_text("utf-8"))]
    assert "scores" in [table for table, _, _ in inserts]
    defaulted = "SELECT name FROM pragma_table_info(?) WHERE type = 'REAL' AND dflt_value IS NOT NULL"
    with files.reading(solved_database) as db:
        left_out = [
            f"{table}.{column}"
            for table, named, _ in inserts
            for (column,) in db.execute(defaulted, (table,))
            if column not in re.findall(r"\w+", named)
        ]
    assert left_out == []


def test_every_trigger_runs_after_its_write(solved_database):
    """An updated row is checked ahead of a BEFORE trigger, and again after it."""
    with files.reading(solved_database) as db:
        triggers = db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'").fetchall()
    assert triggers
    assert [name for name, sql in triggers if not re.match(rf"CREATE TRIGGER {name}\s+AFTER\b", sql)] == []
