-- Places and their badges are stored when they are decided, with what a fair result depends on.

-- Badge keys have spaces between them.
CREATE TABLE season_places (
    account INTEGER NOT NULL,
    period  INTEGER NOT NULL,
    board   TEXT NOT NULL,
    guild   INTEGER NOT NULL,
    line    INTEGER NOT NULL,  -- on the board, from 1. Tied players share a place, but not a line
    place   INTEGER NOT NULL,
    value   INTEGER NOT NULL,
    badges  TEXT NOT NULL,
    PRIMARY KEY (account, period, board)
) STRICT, WITHOUT ROWID;

INSERT INTO season_places
SELECT account, period, board, guild,
       row_number() OVER (whole ORDER BY value DESC, account), rank() OVER (whole ORDER BY value DESC),
       value, ''
FROM (
    SELECT account, period, guild, listed, 'chips' AS board, worth AS value FROM standings
    UNION ALL SELECT account, period, guild, listed, 'profit', profit FROM scores
    UNION ALL SELECT account, period, guild, listed, 'win', best_win FROM scores WHERE best_win > 0
    UNION ALL SELECT account, period, guild, listed, 'streak', best_streak FROM scores WHERE best_streak > 0
    UNION ALL SELECT account, period, guild, listed, 'skill', skill FROM scores WHERE skill IS NOT NULL
    UNION ALL SELECT account, period, guild, listed, 'points', points FROM points
) JOIN servers USING (guild)
WHERE listed AND period BETWEEN 4000000 AND 3999999 + season AND erased_through IS NULL
WINDOW whole AS (PARTITION BY guild, period, board);
CREATE INDEX season_places_in_order ON season_places (guild, period, board, line);

ALTER TABLE entrants ADD COLUMN joined_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;   -- at any time after the start
ALTER TABLE entrants ADD COLUMN badges TEXT NOT NULL DEFAULT '';
-- These three are about the entrant's latest table.
ALTER TABLE entrants ADD COLUMN has_bet INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN out TEXT;                            -- why they are out
ALTER TABLE entrants ADD COLUMN tied_stack INTEGER NOT NULL DEFAULT 0;  -- with which they began a play-off

-- Members keep the badges that they hold.
UPDATE season_places SET badges = iif(place = 1, 'season-podium season-win', 'season-podium')
WHERE board = 'chips' AND place <= 3;
UPDATE entrants SET badges = iif(place = 1, 'tournament-podium tournament-win', 'tournament-podium')
WHERE played AND place <= 3;

UPDATE entrants SET has_bet = played;
UPDATE entrants SET joined_at = paid.at
FROM (SELECT player, ref, max(at) AS at FROM ledger WHERE kind = 'buy-in' GROUP BY player, ref) AS paid
WHERE account = paid.player AND tournament = paid.ref;

-- In a tournament that is being played, only the saved tables say why somebody is out.
UPDATE entrants SET out = json_extract(contender, '$.out'),
                    tied_stack = ifnull(json_extract(contender, '$.tied_on[2]'), 0)
FROM (SELECT heat AS saved, value AS contender
      FROM (SELECT iif(json_valid(CAST(snapshot AS TEXT)),
                       json_extract(CAST(snapshot AS TEXT), '$.table.heat'), NULL) AS heat FROM tables),
           json_each(heat, '$.contenders'))
WHERE account = json_extract(contender, '$.account') AND tournament = json_extract(saved, '$.tournament')
AND stage = json_extract(saved, '$.stage') AND place IS NULL;
UPDATE entrants SET banned = 1
WHERE tournament IN (SELECT id FROM tournaments WHERE phase = 'playing')
AND account IN (SELECT account FROM holds JOIN players USING (guild, user) WHERE kind = 'ban');

-- An admin opened it if a moderator could not have, or if the server has never had moderators.
ALTER TABLE tournaments ADD COLUMN by_admin INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET by_admin = 1 WHERE prize > 0
OR buy_in > (SELECT ifnull(json_extract(settings, '$.gift_cap'), 100000) * ifnull(json_extract(settings, '$.gifts'), 1)
             FROM servers WHERE guild = tournaments.guild)
OR guild NOT IN (SELECT guild FROM actions WHERE kind = 'setting' AND json_extract(facts, '$.key') = 'moderator_role');

-- The rivals for whom a member has had points, on the last day that they had any.
CREATE TABLE beaten_rivals (
    account INTEGER NOT NULL,
    rival   INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    PRIMARY KEY (account, rival)
) STRICT, WITHOUT ROWID;
CREATE INDEX beaten_rivals_by_rival ON beaten_rivals (rival);

PRAGMA user_version = 10;
