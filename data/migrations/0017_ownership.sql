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

-- Moderators' bans that no admin has confirmed. Each keeps its moderator from the contests in which it stood.
CREATE TABLE moderator_bans (
    id              INTEGER PRIMARY KEY,
    guild           INTEGER NOT NULL,
    moderator       INTEGER NOT NULL,
    user            INTEGER,           -- absent once the ban is lifted and the member has deleted their data
    first_week      INTEGER NOT NULL,
    first_season    INTEGER NOT NULL,
    lifted_at       INTEGER,           -- this and the rest are absent while the ban stands
    last_week       INTEGER,
    last_season     INTEGER,
    last_tournament INTEGER            -- the latest that had been opened
) STRICT;
CREATE INDEX moderator_bans_by_guild ON moderator_bans (guild);

-- Entrants who could not pay their buy-in again after a reset of chips, until they have been told.
CREATE TABLE dropped_entrants (
    account    INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    PRIMARY KEY (account, tournament)
) STRICT, WITHOUT ROWID;

-- Whether the season is past its date, and would reset chips, but the bot may not post its announcement.
ALTER TABLE servers ADD COLUMN unannounceable INTEGER NOT NULL DEFAULT 0;
ALTER TABLE champion_roles ADD COLUMN checked_at INTEGER NOT NULL DEFAULT 0;  -- when they last had the role

-- With `rounds` in it, one index gives a week's or a season's totals.
DROP INDEX board_profit;
CREATE INDEX board_profit ON scores (guild, period, profit DESC, account, listed, rounds) WHERE listed;
CREATE INDEX board_hand ON scores (guild, period, hand_rating DESC) WHERE listed AND hand IS NOT NULL;
-- With `> 0` as their condition, SQLite would search these by that range, and not by the value asked for.
DROP INDEX board_win;
CREATE INDEX board_win ON scores (guild, period, best_win DESC, account, listed) WHERE listed AND best_win;
DROP INDEX board_streak;
CREATE INDEX board_streak ON scores (guild, period, best_streak DESC, account, listed) WHERE listed AND best_streak;

-- A habit belongs to the rule set under which it is a mistake. An empty name, on an older habit, stands for any.
ALTER TABLE habits RENAME TO old_habits;
CREATE TABLE habits (
    account   INTEGER NOT NULL,
    situation TEXT NOT NULL,
    move      TEXT NOT NULL,
    rules     TEXT NOT NULL,     -- the key's columns come first, or SQLite 3.40's own check reports false damage
    best      TEXT NOT NULL,
    cards     TEXT NOT NULL,     -- the latest example, up card first
    times     INTEGER NOT NULL,
    cost      REAL NOT NULL,
    drills    INTEGER NOT NULL,  -- the right answers still needed before practice drops this mistake
    PRIMARY KEY (account, situation, move, rules)
) STRICT, WITHOUT ROWID;
INSERT INTO habits SELECT account, situation, move, '', best, cards, times, cost, drills FROM old_habits;
DROP TABLE old_habits;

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
