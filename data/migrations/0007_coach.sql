-- The decisions that a timeout or Leave made. They count for skill, but not for accuracy.
ALTER TABLE careers ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;

-- The right answers still needed before practice drops this mistake.
ALTER TABLE habits ADD COLUMN drills INTEGER NOT NULL DEFAULT 2;

-- A past season's boards stay as they were announced. A season's slot is 4000000 plus its number.
DROP TRIGGER boards_follow_listing;
CREATE TRIGGER boards_follow_listing AFTER UPDATE OF listed ON players WHEN NEW.listed != OLD.listed BEGIN
    UPDATE scores SET listed = NEW.listed WHERE account = NEW.account
    AND slot NOT BETWEEN 4000000 AND 3999999 + (SELECT season FROM servers WHERE guild = NEW.guild);
END;

PRAGMA user_version = 7;
