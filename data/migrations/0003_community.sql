-- House rules, admin actions and past seasons.

CREATE TABLE house_rules (
    guild INTEGER NOT NULL,
    key   TEXT NOT NULL,  -- the name, without regard to case or spacing
    name  TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (guild, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE actions (
    id          INTEGER PRIMARY KEY,
    guild       INTEGER NOT NULL,
    at          INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    admin       INTEGER,
    admin_name  TEXT,
    member      INTEGER,
    member_name TEXT,
    facts       TEXT NOT NULL,
    reason      TEXT
) STRICT;
CREATE INDEX actions_by_guild ON actions (guild);

CREATE TABLE standings (
    account INTEGER NOT NULL,
    period  INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    listed  INTEGER NOT NULL,
    worth   INTEGER NOT NULL,
    PRIMARY KEY (account, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX board_final ON standings (guild, period, worth DESC, account, listed) WHERE listed;

CREATE TRIGGER boards_follow_listing AFTER UPDATE OF listed ON players WHEN NEW.listed != OLD.listed BEGIN
    UPDATE scores SET listed = NEW.listed WHERE account = NEW.account;
    UPDATE standings SET listed = NEW.listed WHERE account = NEW.account;
END;

PRAGMA user_version = 3;
