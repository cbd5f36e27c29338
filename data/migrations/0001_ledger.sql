-- Money and tables. Amounts are hundredths of a chip, and times are Unix seconds.

CREATE TABLE accounts (
    id      INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    kind    TEXT NOT NULL CHECK (kind IN ('player', 'table', 'house')),
    balance INTEGER NOT NULL DEFAULT 0 CHECK (balance >= 0 OR kind = 'house')
) STRICT;
CREATE INDEX accounts_by_guild ON accounts (guild);

CREATE TABLE servers (
    guild        INTEGER PRIMARY KEY,
    house        INTEGER NOT NULL,
    settings     TEXT NOT NULL DEFAULT '{}',
    rounds       INTEGER NOT NULL DEFAULT 0,
    season       INTEGER NOT NULL DEFAULT 1,
    ending_in    INTEGER,                     -- while a season ends: the channel to announce it in
    ending_after INTEGER NOT NULL DEFAULT 0,  -- and the last account that was reset
    removed_at   INTEGER
) STRICT;

-- The only link from an account to a person.
CREATE TABLE players (
    account      INTEGER PRIMARY KEY,
    guild        INTEGER NOT NULL,
    user         INTEGER NOT NULL,
    name         TEXT NOT NULL,
    worth        INTEGER NOT NULL DEFAULT 0,  -- the balance and all stakes on tables
    last_bet     INTEGER NOT NULL DEFAULT 0,
    daily_at     INTEGER,
    daily_streak INTEGER NOT NULL DEFAULT 0,
    top_up_at    INTEGER,
    absent_at    INTEGER,                     -- when the member was last found to have left
    listed       INTEGER NOT NULL DEFAULT 1,  -- neither absent nor banned
    UNIQUE (user, guild)
) STRICT;

CREATE TABLE tables (
    channel  INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    account  INTEGER NOT NULL,
    message  INTEGER,
    awake    INTEGER NOT NULL DEFAULT 1,  -- to be loaded and shown again after a restart
    snapshot BLOB
) STRICT;
CREATE INDEX tables_by_guild ON tables (guild);

CREATE TABLE ledger (
    id     INTEGER PRIMARY KEY,
    at     INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    player INTEGER NOT NULL,  -- whose chips these are or become; of a gift, the sender
    ref    INTEGER            -- the round's number, or the admin action
) STRICT;
CREATE INDEX ledger_by_player ON ledger (player);
CREATE INDEX gifts_sent ON ledger (source, at) WHERE kind = 'gift';
CREATE INDEX gifts_received ON ledger (target, at) WHERE kind = 'gift';

-- Whose chips a table holds, known even if its snapshot cannot be read.
CREATE TABLE stakes (
    player INTEGER NOT NULL,
    holder INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (player, holder)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER ledger_moves_balances AFTER INSERT ON ledger BEGIN
    UPDATE accounts SET balance = balance - NEW.amount WHERE id = NEW.source;
    UPDATE accounts SET balance = balance + NEW.amount WHERE id = NEW.target;
END;

CREATE TRIGGER ledger_moves_worth AFTER INSERT ON ledger WHEN NEW.kind NOT IN ('stake', 'return') BEGIN
    UPDATE players SET worth = worth - NEW.amount WHERE account = iif(NEW.kind = 'lost', NEW.player, NEW.source);
    UPDATE players SET worth = worth + NEW.amount WHERE account = NEW.target;
END;

CREATE TRIGGER ledger_places_stakes AFTER INSERT ON ledger WHEN NEW.kind = 'stake' BEGIN
    INSERT INTO stakes VALUES (NEW.player, NEW.target, NEW.amount)
    ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
END;

CREATE TRIGGER ledger_lifts_stakes AFTER INSERT ON ledger WHEN NEW.kind IN ('return', 'lost') BEGIN
    SELECT raise(ABORT, 'no such stake')
    WHERE NOT EXISTS (SELECT 1 FROM stakes WHERE player = NEW.player AND holder = NEW.source);
    UPDATE stakes SET amount = amount - NEW.amount WHERE player = NEW.player AND holder = NEW.source;
    DELETE FROM stakes WHERE player = NEW.player AND holder = NEW.source AND amount = 0;
END;

-- Breaks, bans and waits. They outlive a deleted player, so they hold nothing but an id and an expiry.
CREATE TABLE holds (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    kind  TEXT NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (guild, user, kind)
) STRICT, WITHOUT ROWID;

-- Recent interactions that changed something, so that none does so twice.
CREATE TABLE interactions (id INTEGER PRIMARY KEY) STRICT;

PRAGMA application_id = 1433428836;  -- "Upcd"
PRAGMA user_version = 1;
