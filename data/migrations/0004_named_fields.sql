-- Rounds and tables are written with named fields from here on, which an earlier release would misread.
-- The rows that it wrote stay as they are.

PRAGMA user_version = 4;
