-- Duels. One that nobody accepted is deleted a day after it ends.
CREATE TABLE duels (
    id        INTEGER PRIMARY KEY,         -- from the time, so that not even a restore gives one out again
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    pool      INTEGER NOT NULL,            -- the account that holds the stakes, or 0 if there are none
    stake     INTEGER NOT NULL,            -- each player's
    rule_name TEXT NOT NULL,
    rules     TEXT NOT NULL,
    locale    TEXT NOT NULL,
    invited   INTEGER,                     -- the user who may accept, until they have. Absent if anyone may
    mentions  INTEGER NOT NULL,            -- whether the invitation notifies them
    due       INTEGER,                     -- when it lapses, runs out of time or is deleted
    accepted  INTEGER NOT NULL DEFAULT 0,
    ending    TEXT,
    version   INTEGER NOT NULL DEFAULT 0,  -- goes up with each change that its message must show
    shown     INTEGER,                     -- the version that was last shown. Absent until it is first posted
    message   INTEGER,
    digest    TEXT NOT NULL DEFAULT '',
    shoes     TEXT NOT NULL                -- a line of cards for each hand, until it ends
) STRICT;
CREATE INDEX duels_by_guild ON duels (guild);
CREATE INDEX duels_by_due ON duels (guild, due) WHERE due IS NOT NULL;
CREATE INDEX duels_to_show ON duels (guild) WHERE shown < version;
CREATE INDEX duels_by_invited ON duels (invited) WHERE invited IS NOT NULL;

CREATE TABLE duellists (
    account    INTEGER NOT NULL,
    duel       INTEGER NOT NULL,
    challenger INTEGER NOT NULL,
    held_at    INTEGER NOT NULL,            -- when they made or accepted the duel, and their stake was held
    stack      INTEGER NOT NULL,
    played     INTEGER NOT NULL DEFAULT 0,  -- the hands that they have finished
    rival      INTEGER,                     -- the other's account
    result     TEXT,                        -- 'won', 'lost' or 'tied'
    PRIMARY KEY (account, duel)
) STRICT, WITHOUT ROWID;
CREATE INDEX duellists_by_duel ON duellists (duel);

CREATE TABLE duel_hands (
    account INTEGER NOT NULL,
    duel    INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    hand    BLOB NOT NULL,
    PRIMARY KEY (account, duel, number)
) STRICT, WITHOUT ROWID;

-- A duel's stake is held as a buy-in is. It counts as its player's until it comes back or is 'pooled'.
DROP TRIGGER ledger_moves_worth;
CREATE TRIGGER ledger_moves_worth AFTER INSERT ON ledger
WHEN NEW.kind NOT IN ('stake', 'return', 'buy-in', 'withdrawn', 'duel-stake', 'duel-return') BEGIN
    UPDATE players SET worth = worth - NEW.amount
    WHERE account = iif(NEW.kind IN ('lost', 'pooled'), NEW.player, NEW.source);
    UPDATE players SET worth = worth + NEW.amount WHERE account = NEW.target;
END;

DROP TRIGGER ledger_places_stakes;
CREATE TRIGGER ledger_places_stakes AFTER INSERT ON ledger WHEN NEW.kind IN ('stake', 'buy-in', 'duel-stake') BEGIN
    INSERT INTO stakes VALUES (NEW.player, NEW.target, NEW.amount)
    ON CONFLICT DO UPDATE SET amount = amount + excluded.amount;
END;

DROP TRIGGER ledger_lifts_stakes;
CREATE TRIGGER ledger_lifts_stakes AFTER INSERT ON ledger
WHEN NEW.kind IN ('return', 'lost', 'withdrawn', 'pooled', 'duel-return') BEGIN
    SELECT raise(ABORT, 'no such stake')
    WHERE NOT EXISTS (SELECT 1 FROM stakes WHERE player = NEW.player AND holder = NEW.source);
    UPDATE stakes SET amount = amount - NEW.amount WHERE player = NEW.player AND holder = NEW.source;
    DELETE FROM stakes WHERE player = NEW.player AND holder = NEW.source AND amount = 0;
END;

PRAGMA user_version = 19;
