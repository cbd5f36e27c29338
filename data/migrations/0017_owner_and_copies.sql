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

PRAGMA user_version = 17;
