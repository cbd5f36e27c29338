-- A cache of the helper's results that are the same for everyone, such as a rule set's chart in one language.
CREATE TABLE prepared (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, result BLOB NOT NULL) STRICT;

PRAGMA user_version = 21;
