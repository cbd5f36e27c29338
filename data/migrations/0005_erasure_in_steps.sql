-- A server's data is deleted in steps. While that goes on, this is the last account whose rows are gone,
-- and whatever the server does if it comes back is stored under the negative of its id.
ALTER TABLE servers ADD COLUMN erased_through INTEGER;

PRAGMA user_version = 5;
