-- A cache of the helper's results that are the same for everyone, such as a rule set's chart in one language.
CREATE TABLE prepared (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, result BLOB NOT NULL) STRICT;

-- Finds the few who have played a server's minimum of rounds, among many who have not.
CREATE INDEX careers_by_rounds ON careers (wins + losses + pushes);

PRAGMA user_version = 21;
