-- Version 5 keeps what the coach found of a game. It is empty until the game has been reviewed.
ALTER TABLE games ADD COLUMN review TEXT NOT NULL DEFAULT '';
