-- Goals, points, badges, the shop and imports.

CREATE TABLE goals (
    account   INTEGER PRIMARY KEY,
    day       TEXT NOT NULL,
    play      INTEGER NOT NULL,  -- the progress on each of the day's three goals
    drill     INTEGER NOT NULL,
    variety   INTEGER NOT NULL,
    outlasted INTEGER NOT NULL   -- entrants, in that day's tournaments
) STRICT;

-- By period, as in `scores`. Apart from it, since points alone put nobody on a board of ordinary play.
CREATE TABLE points (
    account INTEGER NOT NULL,
    slot    INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    period  INTEGER NOT NULL,
    listed  INTEGER NOT NULL,
    points  INTEGER NOT NULL,
    PRIMARY KEY (account, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX board_points ON points (guild, period, points DESC, account, listed) WHERE listed;

CREATE TRIGGER points_follow_listing AFTER UPDATE OF listed ON players WHEN NEW.listed != OLD.listed BEGIN
    UPDATE points SET listed = NEW.listed WHERE account = NEW.account
    AND slot NOT BETWEEN 4000000 AND 3999999 + (SELECT season FROM servers WHERE guild = NEW.guild);
END;

-- Keys, with spaces between them.
ALTER TABLE careers ADD COLUMN badges TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN titles TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN title TEXT NOT NULL DEFAULT '';
-- Whether rounds from before there were badges are still to be searched for rare hands.
ALTER TABLE careers ADD COLUMN unsearched INTEGER NOT NULL DEFAULT 1;

CREATE TABLE shop_roles (
    guild INTEGER NOT NULL,
    role  INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days  INTEGER NOT NULL,  -- 0 is for good
    PRIMARY KEY (guild, role)
) STRICT, WITHOUT ROWID;

CREATE TABLE purchases (
    id      INTEGER PRIMARY KEY,  -- of the interaction that quoted the price, so that a quote is taken once
    account INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    role    INTEGER NOT NULL,
    price   INTEGER NOT NULL,
    days    INTEGER NOT NULL,
    pending INTEGER NOT NULL      -- paid for, but not yet known to have been given
) STRICT;
CREATE INDEX purchases_by_account ON purchases (account);
CREATE INDEX purchases_pending ON purchases (account) WHERE pending;

-- They outlive a deleted player, so they hold nothing but ids and a date.
CREATE TABLE timed_roles (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    role  INTEGER NOT NULL,
    until INTEGER NOT NULL,
    PRIMARY KEY (guild, user, role)
) STRICT, WITHOUT ROWID;
CREATE INDEX timed_roles_by_end ON timed_roles (until);

-- What is left to do of a confirmed import.
CREATE TABLE import_steps (
    id       INTEGER PRIMARY KEY,
    guild    INTEGER NOT NULL,
    action   INTEGER NOT NULL,
    adding   INTEGER NOT NULL,
    balances TEXT NOT NULL
) STRICT;
CREATE INDEX import_steps_by_guild ON import_steps (guild);

PRAGMA user_version = 9;
