-- The history database, version 1.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY,
    ended_ms    INTEGER NOT NULL, -- since 1970, UTC
    name        TEXT    NOT NULL,

    -- These five name the game's high-score table.
    mode        TEXT    NOT NULL,
    goal        TEXT    NOT NULL,
    rules       TEXT    NOT NULL,
    variant     TEXT    NOT NULL,
    start_level INTEGER NOT NULL,
    rank        INTEGER,          -- higher is better; NULL if the game is in no table

    seed        INTEGER NOT NULL, -- the bits of an unsigned number
    score       INTEGER NOT NULL,
    lines       INTEGER NOT NULL,
    level       INTEGER NOT NULL,
    pieces      INTEGER NOT NULL,
    keys        INTEGER NOT NULL,
    attack      INTEGER NOT NULL,
    faults      INTEGER NOT NULL, -- of finesse
    time_us     INTEGER NOT NULL,
    outcome     TEXT              -- NULL if the player left before the end
) STRICT;

CREATE INDEX high_scores ON games (mode, goal, rules, variant, start_level, rank DESC)
    WHERE rank IS NOT NULL;
CREATE INDEX trends ON games (mode, goal, rules, variant, start_level, id) WHERE rank IS NOT NULL;
CREATE INDEX modes ON games (mode);

-- Apart from the games, so that listing those reads little.
CREATE TABLE replays (
    game INTEGER PRIMARY KEY REFERENCES games,
    data BLOB NOT NULL -- the bytes of a replay file
) STRICT;
