-- Running totals for "Is it rigged?". They name nobody, and start at this format.
CREATE TABLE dealt (
    guild             INTEGER PRIMARY KEY,
    hands             INTEGER NOT NULL,  -- one for each seat of each round
    player_blackjacks INTEGER NOT NULL,
    player_expected   REAL NOT NULL,     -- the sum of each hand's chance, under its own number of decks
    rounds            INTEGER NOT NULL,
    dealer_blackjacks INTEGER NOT NULL,
    dealer_expected   REAL NOT NULL
) STRICT;

PRAGMA user_version = 16;
