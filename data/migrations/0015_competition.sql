-- The scoreboard, the weekly recap, the champion role, and seasons that end by themselves.

-- The rounds are counted for a week and a season only. A week also keeps the player's most remarkable win.
ALTER TABLE scores ADD COLUMN rounds INTEGER;
ALTER TABLE scores ADD COLUMN hand TEXT;
ALTER TABLE scores ADD COLUMN hand_rating INTEGER;

-- SQLite knows no time zones, so the week in progress is counted from its Monday in UTC.
UPDATE scores SET rounds = (
    SELECT count(*) FROM plays
    WHERE account = scores.account AND at >= (scores.period - 2719163) * 86400)
WHERE slot = 2;
UPDATE scores SET rounds = (SELECT count(*) FROM plays WHERE account = scores.account AND at > began)
FROM (SELECT guild AS server, season, (SELECT ifnull(max(at), 0) FROM actions
          WHERE guild = servers.guild AND kind = 'end-season' AND json_extract(facts, '$.count') < season
      ) AS began FROM servers)
WHERE guild = server AND slot = 4000000 + season;

-- Slot 5 keeps a player's week before, since their next round may come before that week has been settled.
CREATE TRIGGER scores_keep_last_week BEFORE UPDATE OF period ON scores
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM scores WHERE account = OLD.account AND slot = 5;
    INSERT INTO scores VALUES (
        OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.profit, OLD.best_win, OLD.streak,
        OLD.best_streak, OLD.decisions, OLD.given_up, OLD.skill, OLD.rounds, OLD.hand, OLD.hand_rating);
END;
CREATE TRIGGER points_keep_last_week BEFORE UPDATE OF period ON points
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM points WHERE account = OLD.account AND slot = 5;
    INSERT INTO points VALUES (OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.points);
END;

-- Whom a week's recap or a season's announcement names.
CREATE TABLE winners (
    account INTEGER NOT NULL,
    period  INTEGER NOT NULL,
    award   TEXT NOT NULL,
    guild   INTEGER NOT NULL,
    place   INTEGER NOT NULL,
    value   INTEGER NOT NULL,
    hand    TEXT,
    badges  TEXT NOT NULL,
    PRIMARY KEY (account, period, award)
) STRICT, WITHOUT ROWID;
CREATE INDEX winners_by_period ON winners (guild, period);

-- The totals of each settled week and season. They name nobody, so a deletion changes none.
CREATE TABLE results (
    guild     INTEGER NOT NULL,
    period    INTEGER NOT NULL,
    players   INTEGER NOT NULL,
    rounds    INTEGER NOT NULL,
    champions INTEGER NOT NULL,
    PRIMARY KEY (guild, period)
) STRICT, WITHOUT ROWID;

CREATE TABLE scoreboards (
    guild       INTEGER PRIMARY KEY,
    week        INTEGER NOT NULL,            -- the period of the first week that has not been settled
    crowned     INTEGER NOT NULL DEFAULT 0,  -- the period of the week whose champions reign
    channel     INTEGER,                     -- where the message is, which a setting may have changed since
    message     INTEGER,
    digest      TEXT NOT NULL DEFAULT '',    -- of what the message shows
    edited_at   REAL NOT NULL DEFAULT 0,
    reposted_at REAL NOT NULL DEFAULT 0      -- when a message that had gone was last posted again
) STRICT;

-- They outlive a deleted player, so they hold nothing but ids.
CREATE TABLE champion_roles (
    guild  INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    wanted INTEGER NOT NULL,  -- whether the member should have the role
    state  TEXT NOT NULL,     -- 'untried', 'unsure' or 'given'
    PRIMARY KEY (guild, user, role)
) STRICT, WITHOUT ROWID;

ALTER TABLE servers ADD COLUMN ending_by_itself INTEGER NOT NULL DEFAULT 0;

ALTER TABLE tournaments ADD COLUMN empty_runs INTEGER NOT NULL DEFAULT 0;  -- repeats in a row with no entrant
ALTER TABLE tournaments ADD COLUMN emptied INTEGER NOT NULL DEFAULT 0;     -- by a reset of chips
ALTER TABLE tournaments ADD COLUMN week INTEGER;                           -- the period in which it was won

PRAGMA user_version = 15;
