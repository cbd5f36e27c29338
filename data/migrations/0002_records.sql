-- History, leaderboards and the coach.

CREATE TABLE rule_books (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE) STRICT;

CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY,
    guild     INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    at        INTEGER NOT NULL,
    rule_name TEXT NOT NULL,
    rule_book INTEGER NOT NULL,
    facts     BLOB NOT NULL,
    verdicts  BLOB,  -- absent until the odds of these rules are known
    UNIQUE (guild, number)
) STRICT;
CREATE INDEX rounds_ungraded ON rounds (rule_book) WHERE verdicts IS NULL;

-- A player's nth round.
CREATE TABLE plays (
    account INTEGER NOT NULL,
    nth     INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    staked  INTEGER NOT NULL,
    net     INTEGER NOT NULL,
    profit  INTEGER NOT NULL,  -- lifetime, after this round
    PRIMARY KEY (account, nth)
) STRICT, WITHOUT ROWID;

CREATE TABLE careers (
    account    INTEGER PRIMARY KEY,
    wins       INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    pushes     INTEGER NOT NULL,
    blackjacks INTEGER NOT NULL,
    staked     INTEGER NOT NULL,
    profit     INTEGER NOT NULL,
    losing     INTEGER NOT NULL,           -- the current run of losses
    worst_run  INTEGER NOT NULL,
    mistakes   INTEGER NOT NULL DEFAULT 0,
    graded     INTEGER NOT NULL DEFAULT 0, -- profit in the rounds that were graded
    expected   REAL NOT NULL DEFAULT 0     -- and what the decisions in them were worth
) STRICT;

-- One row for today, this week, this month, all time and each season. A new day reuses the old day's row.
CREATE TABLE scores (
    account     INTEGER NOT NULL,
    slot        INTEGER NOT NULL,
    guild       INTEGER NOT NULL,
    period      INTEGER NOT NULL,
    listed      INTEGER NOT NULL,
    profit      INTEGER NOT NULL DEFAULT 0,
    best_win    INTEGER NOT NULL DEFAULT 0,
    streak      INTEGER NOT NULL DEFAULT 0,
    best_streak INTEGER NOT NULL DEFAULT 0,
    decisions   INTEGER NOT NULL DEFAULT 0,
    given_up    REAL NOT NULL DEFAULT 0,  -- in bets
    skill       INTEGER,                  -- minus the ten-thousandths of a bet given up per decision
    PRIMARY KEY (account, slot)
) STRICT, WITHOUT ROWID;
-- Each holds `listed` too, or SQLite would visit the table for every row that a rank counts.
CREATE INDEX board_profit ON scores (guild, period, profit DESC, account, listed) WHERE listed;
CREATE INDEX board_win ON scores (guild, period, best_win DESC, account, listed) WHERE listed AND best_win > 0;
CREATE INDEX board_streak ON scores (guild, period, best_streak DESC, account, listed) WHERE listed AND best_streak > 0;
CREATE INDEX board_skill ON scores (guild, period, skill DESC, account, listed) WHERE listed AND skill IS NOT NULL;
CREATE INDEX board_chips ON players (guild, worth DESC) WHERE listed;
CREATE INDEX players_absent ON players (guild, absent_at) WHERE absent_at IS NOT NULL;

CREATE TABLE habits (
    account   INTEGER NOT NULL,
    situation TEXT NOT NULL,
    move      TEXT NOT NULL,
    best      TEXT NOT NULL,
    cards     TEXT NOT NULL,  -- the latest example, up card first
    times     INTEGER NOT NULL,
    cost      REAL NOT NULL,
    PRIMARY KEY (account, situation, move)
) STRICT, WITHOUT ROWID;

-- A cache of solved rule sets.
CREATE TABLE odds (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, solution BLOB NOT NULL) STRICT;

PRAGMA user_version = 2;
