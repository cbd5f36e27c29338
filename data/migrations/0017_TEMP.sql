-- No trigger runs BEFORE a write. Such a trigger makes SQLite check an updated row's types twice, and in 3.37
-- the second check refuses a whole number in a REAL column.
DROP TRIGGER scores_keep_last_week;
CREATE TRIGGER scores_keep_last_week AFTER UPDATE OF period ON scores
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM scores WHERE account = OLD.account AND slot = 5;
    INSERT INTO scores VALUES (
        OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.profit, OLD.best_win, OLD.streak,
        OLD.best_streak, OLD.decisions, OLD.given_up, OLD.skill, OLD.rounds, OLD.hand, OLD.hand_rating);
END;
DROP TRIGGER points_keep_last_week;
CREATE TRIGGER points_keep_last_week AFTER UPDATE OF period ON points
WHEN OLD.slot = 2 AND NEW.period != OLD.period BEGIN
    DELETE FROM points WHERE account = OLD.account AND slot = 5;
    INSERT INTO points VALUES (OLD.account, 5, OLD.guild, OLD.period, OLD.listed, OLD.points);
END;

PRAGMA user_version = 17;
