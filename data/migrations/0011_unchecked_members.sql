-- An imported account is on no board until its user is known to be in the server. Till then, `absent_at` is 0.

-- An account that has done nothing since an import may belong to anyone. Members are listed again once checked.
UPDATE players SET absent_at = 0, listed = 0
WHERE absent_at IS NULL AND account IN (
    SELECT player FROM ledger GROUP BY player
    HAVING max(kind = 'import') AND min(kind IN ('import', 'welcome', 'season')));
CREATE INDEX players_unchecked ON players (guild, worth DESC) WHERE absent_at = 0;

PRAGMA user_version = 11;
