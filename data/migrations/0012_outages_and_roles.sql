-- When the bot was down, so that no daily streak suffers for it.
CREATE TABLE outages (began INTEGER PRIMARY KEY, ended INTEGER NOT NULL) STRICT;
CREATE TABLE last_working (at INTEGER NOT NULL) STRICT;

-- A member who joined the server after this has lost the role by leaving.
ALTER TABLE purchases ADD COLUMN given_at INTEGER NOT NULL DEFAULT 0;
UPDATE purchases SET given_at = at;

-- The `ref` of a payment in the shop is the role's id, or the title's number.
UPDATE ledger SET ref = role FROM purchases
WHERE kind = 'shop' AND player = account AND ledger.at = purchases.at AND amount = price;

PRAGMA user_version = 12;
