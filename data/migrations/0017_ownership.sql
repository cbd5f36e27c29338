-- The Discord application that this database belongs to. It has no row until a bot has started on it.
CREATE TABLE application (id INTEGER NOT NULL) STRICT;

-- The copies of the database that an upgrade or a restore left beside it, and when the bot first saw each.
CREATE TABLE copies (
    file     TEXT NOT NULL,
    modified INTEGER NOT NULL,  -- which tells a new copy from an earlier one of the same name
    found_at INTEGER NOT NULL,
    PRIMARY KEY (file, modified)
) STRICT, WITHOUT ROWID;

ALTER TABLE tournaments ADD COLUMN digest TEXT NOT NULL DEFAULT '';  -- of what its message shows

-- A restore can leave a note of a deletion in an older format. It is void if the member has deleted again.
DELETE FROM holds WHERE kind = 'deletion' AND until < (
    SELECT until FROM holds AS wait WHERE (wait.guild, wait.user, wait.kind) = (holds.guild, holds.user, 'welcome'));

-- No trigger runs BEFORE a write. Such a trigger makes SQLite check an updated row's types twice, and in 3.37
-- the second check refuses a whole number in a REAL column.
DROP TRIGGER scores_keep_last_week;
CREATE TRIGGER scores_keep_last_week AFTER UPDATE OF period ON scores
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM scores WHERE account = OLD.account AND slot = 5;
    INSERT INTO scores VALUES (
        OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.profit, OLD.best_win, OLD.streak,
        OLD.best_streak, OLD.decisions, OLD.given_up, OLD.skill, OLD.rounds, OLD.hand, OLD.hand_rating);
END;
DROP TRIGGER points_keep_last_week;
CREATE TRIGGER points_keep_last_week AFTER UPDATE OF period ON points
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM points WHERE account = OLD.account AND slot = 5;
    INSERT INTO points VALUES (OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.points);
END;

PRAGMA user_version = 17;
