-- A player's points on each day of their latest week, of which the best five count.
CREATE TABLE day_points (
    account INTEGER NOT NULL,
    period  INTEGER NOT NULL,  -- the day's
    points  INTEGER NOT NULL,
    PRIMARY KEY (account, period)
) STRICT, WITHOUT ROWID;

-- The week in which a server is upgraded still adds up every day.
ALTER TABLE servers ADD COLUMN all_days_at INTEGER;
UPDATE servers SET all_days_at = CAST(strftime('%s', 'now') AS INTEGER);

PRAGMA user_version = 20;
