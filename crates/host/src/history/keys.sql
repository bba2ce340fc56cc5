-- Version 3 gives each game a key that is the same in every copy of it.
ALTER TABLE games ADD COLUMN own_key INTEGER;
-- It is a Zen sitting that the player has since started over from.
ALTER TABLE games ADD COLUMN given_up INTEGER NOT NULL DEFAULT 0;
-- An older game has no key of its own, and nor has one that an older release saves while it is
-- still running. Theirs is made of 53 bits that every copy of the file agrees on.
ALTER TABLE games ADD COLUMN key INTEGER
    GENERATED ALWAYS AS (coalesce(own_key, ((ended_ms << 12) + id) & 0x1FFFFFFFFFFFFF));

-- Imported games arrive out of order, so games are listed by when they ended.
DROP INDEX trends;
DROP INDEX modes;
CREATE INDEX trends ON games (mode, goal, rules, variant, start_level, ended_ms, key)
    WHERE rank IS NOT NULL;
CREATE INDEX modes ON games (mode, ended_ms, key);
CREATE INDEX endings ON games (ended_ms, key);
CREATE INDEX keys ON games (key);
CREATE INDEX seeds ON games (seed);
