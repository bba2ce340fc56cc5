CREATE TABLE players (
    -- The SHA-256 hash of the player's secret.
    hash BLOB PRIMARY KEY CHECK (length(hash) = 32),
    name TEXT NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    -- Times are seconds since 1970.
    last_played INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    ended INTEGER NOT NULL,
    rules TEXT NOT NULL,
    -- A JSON array with the name, the wins and any retirement of each seat.
    seats TEXT NOT NULL,
    -- The winner's index in that array, or NULL for a draw.
    winner INTEGER,
    -- Only a rated match says who its two players were.
    first_player BLOB REFERENCES players,
    second_player BLOB REFERENCES players
) STRICT;

PRAGMA user_version = 1;
