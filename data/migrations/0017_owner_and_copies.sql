-- The Discord application that this database belongs to. It has no row until a bot has started on it.
CREATE TABLE application (id INTEGER NOT NULL) STRICT;

-- The copies of the database that an upgrade or a restore left beside it, and when the bot first saw each.
CREATE TABLE copies (
    file     TEXT NOT NULL,
    modified INTEGER NOT NULL,  -- which tells a new copy from an earlier one of the same name
    found_at INTEGER NOT NULL,
    PRIMARY KEY (file, modified)
) STRICT, WITHOUT ROWID;

PRAGMA user_version = 17;
