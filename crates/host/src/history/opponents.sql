-- Version 4 names the opponents of a match, and its score. Each is an array in JSON.
ALTER TABLE games ADD COLUMN opponents TEXT NOT NULL DEFAULT '[]';
-- The player's own wins come first.
ALTER TABLE games ADD COLUMN wins TEXT NOT NULL DEFAULT '[]';
