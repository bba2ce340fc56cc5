//! Between the history's values and the database's rows.

use std::str::FromStr;

use minofall_engine::Micros;
use minofall_engine::text::BadValue;
use minofall_history::{Change, GameKey, Listing, PastGame, Record, TableId, UnixMillis};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, Value, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, named_params, params};
use serde_json::json;

/// The `WHERE` clause of a listing, its `ORDER BY` clause, and the values for their blanks.
pub(super) fn clauses(listing: &Listing) -> (&'static str, &'static str, Vec<Value>) {
    const RANKED: &str =
        "(mode, goal, rules, variant, start_level) = (?, ?, ?, ?, ?) AND rank IS NOT NULL";
    const NEWEST_FIRST: &str = "ended_ms DESC, key DESC";
    let values = |id: &TableId| {
        let texts =
            [id.mode.to_string(), id.goal.to_string(), id.rules.clone(), id.variant.to_string()];
        texts.into_iter().map(Value::from).chain([id.start_level.into()]).collect()
    };
    match listing {
        Listing::All => ("true", NEWEST_FIRST, Vec::new()),
        Listing::Mode(mode) => ("mode = ?", NEWEST_FIRST, vec![mode.to_string().into()]),
        Listing::Seed(seed) => ("seed = ?", NEWEST_FIRST, vec![seed.cast_signed().into()]),
        Listing::Ranked(id) => (RANKED, NEWEST_FIRST, values(id)),
        Listing::Best(id) => (RANKED, "rank DESC, ended_ms, key", values(id)),
    }
}

/// A column that holds a value as its text.
struct Parsed<T>(T);

impl<T: FromStr<Err = BadValue>> FromSql for Parsed<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

pub(super) fn read_table(row: &Row<'_>) -> rusqlite::Result<TableId> {
    Ok(TableId {
        mode: row.get::<_, Parsed<_>>("mode")?.0,
        goal: row.get::<_, Parsed<_>>("goal")?.0,
        rules: row.get("rules")?,
        variant: row.get::<_, Parsed<_>>("variant")?.0,
        start_level: row.get("start_level")?,
    })
}

pub(super) fn read_key(row: &Row<'_>) -> rusqlite::Result<GameKey> {
    Ok(row.get::<_, i64>("key")?.cast_unsigned().into())
}

pub(super) fn read_game(row: &Row<'_>) -> rusqlite::Result<PastGame> {
    let unsigned = |column| row.get::<_, i64>(column).map(i64::cast_unsigned);
    let text = |column| row.get::<_, String>(column);
    let record = Record {
        table: read_table(row)?,
        rank: row.get("rank")?,
        name: row.get("name")?,
        seed: unsigned("seed")?,
        score: unsigned("score")?,
        lines: row.get("lines")?,
        level: row.get("level")?,
        pieces: row.get("pieces")?,
        keys: row.get("keys")?,
        attack: row.get("attack")?,
        finesse_faults: row.get("faults")?,
        time: Micros(unsigned("time_us")?),
        outcome: row.get::<_, Option<Parsed<_>>>("outcome")?.map(|parsed| parsed.0),
        opponents: serde_json::from_str(&text("opponents")?).map_err(FromSqlError::other)?,
        wins: serde_json::from_str(&text("wins")?).map_err(FromSqlError::other)?,
    };
    let ended = UnixMillis(row.get("ended_ms")?);
    if !ended.is_plausible() {
        return Err(FromSqlError::OutOfRange(ended.0).into());
    }
    let (is_given_up, review) = (row.get("given_up")?, text("review").unwrap_or_default());
    Ok(PastGame { key: read_key(row)?, ended, record, is_given_up, review })
}

pub(super) fn write_change(database: &Connection, change: &Change) -> rusqlite::Result<()> {
    let run = |sql, values: &[&dyn rusqlite::ToSql]| {
        database.prepare_cached(sql)?.execute(values).map(drop)
    };
    match change {
        Change::PutGame(saved) => {
            let id = write_game(database, id_of(database, saved.game.key)?, &saved.game)?;
            run("REPLACE INTO replays VALUES (?, ?)", params![id, saved.replay])
        }
        Change::UpdateGame(game) => match id_of(database, game.key)? {
            Some(id) => write_game(database, Some(id), game).map(drop),
            None => Ok(()),
        },
        Change::DeleteGame(key) => {
            let id = id_of(database, *key)?;
            run("DELETE FROM replays WHERE game = ?", params![id])?;
            run("DELETE FROM games WHERE id = ?", params![id])
        }
        Change::AddPuzzle(replay, schedule) => run(
            "INSERT OR IGNORE INTO puzzles (replay, standing, due_ms) VALUES (?, ?, ?)",
            params![replay, schedule.standing.0, schedule.due.map(|due| due.0)],
        ),
        Change::Reschedule(id, schedule) => run(
            "UPDATE puzzles SET standing = ?, due_ms = ? WHERE id = ?",
            params![schedule.standing.0, schedule.due.map(|due| due.0), id.0],
        ),
        Change::Owe(spot, 0) => run("DELETE FROM weak_spots WHERE spot = ?", params![spot.0]),
        Change::Owe(spot, owed) => {
            run("REPLACE INTO weak_spots VALUES (?, ?)", params![spot.0, owed])
        }
    }
}

fn id_of(database: &Connection, key: GameKey) -> rusqlite::Result<Option<i64>> {
    let mut query = database.prepare_cached("SELECT id FROM games WHERE key = ?")?;
    query.query_row([key.get().cast_signed()], |row| row.get(0)).optional()
}

/// Writes a game over the row with that id, or else as a new row. Returns its id.
fn write_game(database: &Connection, id: Option<i64>, game: &PastGame) -> rusqlite::Result<i64> {
    let (record, table) = (&game.record, &game.record.table);
    let mut statement = database.prepare_cached(
        "REPLACE INTO games (id, own_key, given_up, ended_ms, name, mode, goal, rules, variant,
                             start_level, rank, seed, score, lines, level, pieces, keys, attack,
                             faults, time_us, outcome, opponents, wins, review)
         VALUES (:id, :key, :given_up, :ended_ms, :name, :mode, :goal, :rules, :variant,
                 :start_level, :rank, :seed, :score, :lines, :level, :pieces, :keys, :attack,
                 :faults, :time_us, :outcome, :opponents, :wins, :review)",
    )?;
    statement.insert(named_params! {
        ":id": id,
        ":key": game.key.get().cast_signed(),
        ":given_up": game.is_given_up,
        ":ended_ms": game.ended.0,
        ":name": record.name,
        ":mode": table.mode.name(),
        ":goal": table.goal.to_string(),
        ":rules": table.rules,
        ":variant": table.variant.to_string(),
        ":start_level": table.start_level,
        ":rank": record.rank,
        ":seed": record.seed.cast_signed(),
        ":score": record.score.cast_signed(),
        ":lines": record.lines,
        ":level": record.level,
        ":pieces": record.pieces,
        ":keys": record.keys,
        ":attack": record.attack,
        ":faults": record.finesse_faults,
        ":time_us": record.time.0.cast_signed(),
        ":outcome": record.outcome.map(|outcome| outcome.name()),
        ":opponents": json!(record.opponents).to_string(),
        ":wins": json!(record.wins).to_string(),
        ":review": game.review,
    })
}
