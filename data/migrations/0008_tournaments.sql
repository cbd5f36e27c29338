-- Tournaments. Each repeat is a row of its own.

CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as posted buttons name it
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    parent    INTEGER,
    pool      INTEGER NOT NULL,                   -- the account that holds the buy-ins and the prize
    buy_in    INTEGER NOT NULL,
    prize     INTEGER NOT NULL,
    hands     INTEGER NOT NULL,
    rule_name TEXT NOT NULL,
    rules     TEXT NOT NULL,
    most      INTEGER NOT NULL,                   -- entrants
    locale    TEXT NOT NULL,
    seed      INTEGER NOT NULL,                   -- of the draws for seats
    repeat    TEXT,
    planned   TEXT NOT NULL,                      -- the local date and time, from which repeats count
    starts_at INTEGER NOT NULL,
    phase     TEXT NOT NULL,
    stage     INTEGER NOT NULL DEFAULT 0,
    entered   INTEGER NOT NULL DEFAULT 0,
    cause     TEXT,                               -- of a cancellation
    message   INTEGER,
    shown     INTEGER NOT NULL DEFAULT 0          -- whether the message shows how it ended
) STRICT;
CREATE INDEX tournaments_by_channel ON tournaments (guild, channel);
CREATE INDEX tournaments_unfinished ON tournaments (guild) WHERE NOT shown;

CREATE TABLE heats (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild      INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    stage      INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    channel    INTEGER,                     -- absent until its thread is opened
    called     INTEGER NOT NULL DEFAULT 0,  -- whether its players have been mentioned
    played     INTEGER NOT NULL DEFAULT 0,
    ended_at   REAL
) STRICT;
CREATE INDEX heats_by_tournament ON heats (tournament, stage);
CREATE INDEX heats_by_channel ON heats (guild, channel);

CREATE TABLE entrants (
    account    INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    seat       INTEGER NOT NULL,            -- the order of joining, then of the draw
    stage      INTEGER NOT NULL DEFAULT 0,
    heat       INTEGER NOT NULL DEFAULT 0,  -- its number within the stage
    played     INTEGER NOT NULL DEFAULT 0,
    through    INTEGER NOT NULL DEFAULT 0,
    rank       INTEGER NOT NULL DEFAULT 0,  -- at their table
    out_in     INTEGER NOT NULL DEFAULT 0,
    stack      INTEGER NOT NULL DEFAULT 0,
    place      INTEGER,
    prize      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, tournament)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_tournament ON entrants (tournament);

-- Apart from `plays`, since these count in no total of ordinary play.
CREATE TABLE tournament_plays (
    account INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    staked  INTEGER NOT NULL,
    net     INTEGER NOT NULL,
    PRIMARY KEY (account, number)
) STRICT, WITHOUT ROWID;

-- Until the start, a buy-in is held like a stake, and counts as the player's. Then it is 'pooled'.
DROP TRIGGER ledger_moves_worth;
CREATE TRIGGER ledger_moves_worth AFTER INSERT ON ledger
WHEN NEW.kind NOT IN ('stake', 'return', 'buy-in', 'withdrawn') BEGIN
    UPDATE players SET worth = worth - NEW.amount
    WHERE account = iif(NEW.kind IN ('lost', 'pooled'), NEW.player, NEW.source);
    UPDATE players SET worth = worth + NEW.amount WHERE account = NEW.target;
END;

DROP TRIGGER ledger_places_stakes;
CREATE TRIGGER ledger_places_stakes AFTER INSERT ON ledger WHEN NEW.kind IN ('stake', 'buy-in') BEGIN
    INSERT INTO stakes VALUES (NEW.player, NEW.target, NEW.amount)
    ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
END;

DROP TRIGGER ledger_lifts_stakes;
CREATE TRIGGER ledger_lifts_stakes AFTER INSERT ON ledger
WHEN NEW.kind IN ('return', 'lost', 'withdrawn', 'pooled') BEGIN
    SELECT raise(ABORT, 'no such stake')
    WHERE NOT EXISTS (SELECT 1 FROM stakes WHERE player = NEW.player AND holder = NEW.source);
    UPDATE stakes SET amount = amount - NEW.amount WHERE player = NEW.player AND holder = NEW.source;
    DELETE FROM stakes WHERE player = NEW.player AND holder = NEW.source AND amount = 0;
END;

PRAGMA user_version = 8;
