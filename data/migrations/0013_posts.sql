-- Posts that must arrive, until they have. Each is drawn as it is sent, so no row names a person.
CREATE TABLE posts (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ref INTEGER NOT NULL, -- the season, the heat or the tournament
    channel INTEGER NOT NULL,
    amount INTEGER NOT NULL, -- for a season, the chips that the next one began with
    nonce INTEGER NOT NULL DEFAULT (random() & 0x7fffffffffffffff),
    due REAL NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    doubt_since REAL, -- the first try whose outcome is unknown
    stuck_since REAL, -- the first try that failed for a cause that will not pass by itself
    UNIQUE (guild, kind, ref)
) STRICT;
CREATE INDEX posts_by_due ON posts (due);

PRAGMA user_version = 13;
