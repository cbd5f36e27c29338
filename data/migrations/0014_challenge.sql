-- What a player has learnt, kept as running figures so that nothing reads the history of rounds.
CREATE TABLE learning (
    account       INTEGER PRIMARY KEY,
    recent        TEXT NOT NULL,     -- 1 or 0 for each of their last 200 decisions at a table, the latest last
    chart         TEXT NOT NULL,     -- as bot/strategy/mastery.py describes
    most_mastered INTEGER NOT NULL,  -- the most cells that they have had mastered at once
    challenges    INTEGER NOT NULL,  -- how many they have finished
    answered      TEXT NOT NULL      -- the ids of their last few questions in practice, so that each counts once
) STRICT;

-- Each server's latest challenge. Its tallies name nobody, so a deletion changes no one else's place.
CREATE TABLE challenges (
    guild   INTEGER PRIMARY KEY,
    secret  TEXT NOT NULL,
    day     TEXT NOT NULL,
    ends_at INTEGER NOT NULL,  -- which no later change of time zone moves
    rules   TEXT NOT NULL,
    hands   TEXT NOT NULL,
    scores  TEXT NOT NULL,     -- how many have finished with each score
    solved  TEXT NOT NULL      -- how many of them got each hand right
) STRICT;

-- Each player's latest attempt.
CREATE TABLE attempts (
    account INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    day     TEXT NOT NULL,
    marks   TEXT NOT NULL,     -- 1 or 0 for each hand that has been answered
    score   INTEGER,           -- once they have finished, unless they were banned
    shared  INTEGER NOT NULL
) STRICT;
CREATE INDEX attempts_by_score ON attempts (guild, day, score DESC) WHERE score IS NOT NULL;

PRAGMA user_version = 14;
