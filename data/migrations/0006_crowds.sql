-- Threads that the bot opened because a channel's table was full. It uses them again.
CREATE TABLE overflow_threads (
    thread  INTEGER PRIMARY KEY,
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL
) STRICT;
CREATE INDEX overflow_by_channel ON overflow_threads (guild, channel);

PRAGMA user_version = 6;
