-- Whether the server has had its one greeting. Those that had the bot before there was one get none.
ALTER TABLE servers ADD COLUMN greeted INTEGER NOT NULL DEFAULT 0;
UPDATE servers SET greeted = 1;

ALTER TABLE tournaments ADD COLUMN ping_role INTEGER;                    -- mentioned an hour before the start
ALTER TABLE tournaments ADD COLUMN pinged INTEGER NOT NULL DEFAULT 0;    -- whether that mention has been stored
ALTER TABLE tournaments ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0;  -- likewise, the reminder to entrants
ALTER TABLE entrants ADD COLUMN reminder INTEGER;                        -- the `ref` of the post that reminds them

PRAGMA user_version = 18;
