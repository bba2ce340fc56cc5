//! Making a sound database from all that can be read of a damaged one.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::Path;

use minofall_formats::Recording;
use minofall_history::StoreNotice;
use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, params_from_iter};

use super::pages::{LooseRow, Pages};
use super::schema;
use crate::files::{Replacement, add_file, free_path, time_stamp, write_with};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The columns that a game's row has, by the version that wrote it. A migration lengthens no row.
const GAME_COLUMNS_IN_1: usize = 19;
const GAME_COLUMNS_IN_3: usize = 21;
const GAME_COLUMNS_IN_4: usize = 23;
const GAME_COLUMNS: usize = 24;

/// Copies the file aside, and then replaces it in one step. None if it is sound after all, as it
/// is when another copy of the game has just done this.
pub(super) fn salvage(path: &Path, strays_folder: &Path) -> Result<Option<StoreNotice>> {
    let turn_path = path.with_extension("salvaging");
    let turn = File::create(&turn_path)?;
    turn.lock()?;
    let salvaged = salvage_alone(path, strays_folder);
    fs::remove_file(turn_path).ok();
    salvaged
}

fn salvage_alone(path: &Path, strays_folder: &Path) -> Result<Option<StoreNotice>> {
    // Closing any handle drops SQLite's locks on Unix, so this one outlasts the connection.
    let file = File::open(path)?;
    let damaged = Connection::open(path)?;
    // This keeps other copies from writing meanwhile. A file too damaged for it takes no writes.
    match damaged.execute_batch("BEGIN IMMEDIATE") {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => Err(error)?,
        _ => {}
    }
    let verdict = damaged.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    if verdict.is_ok_and(|verdict| verdict == "ok") {
        return Ok(None);
    }

    let replacement = Replacement::of(path)?;
    // Windows would keep SQLite out of a file that is locked.
    if cfg!(windows) {
        replacement.file.as_file().unlock()?;
    }
    let games = copy_rows(&Pages::of(&file)?, replacement.file.path(), strays_folder)?;

    let name = format!("history-damaged-{}.sqlite", time_stamp());
    let aside = free_path(&path.with_file_name(""), &name, |it| !it.exists());
    write_with(&aside, |out| (&file).rewind().and_then(|()| io::copy(&mut &file, out)))?;
    // Windows replaces no file that is open. Elsewhere a writer that was waiting sees it is gone.
    let _held = (!cfg!(windows)).then_some((damaged, file));
    replacement.commit()?;
    Ok(Some(StoreNotice::Salvaged { games, damaged_copy: aside.display().to_string() }))
}

/// Fills a new database, and returns how many games it has.
fn copy_rows(pages: &Pages<'_>, new: &Path, strays_folder: &Path) -> Result<u32> {
    let database = Connection::open(new)?;
    database.execute_batch("PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; BEGIN")?;
    schema::create(&database)?;
    let free = pages.free();
    let mut has_new_games = false;
    for row in (2..=pages.count).filter(|it| !free.contains(it)).flat_map(|it| pages.rows(it)) {
        has_new_games |= matches!(row.values.len(), GAME_COLUMNS_IN_3..=GAME_COLUMNS);
        insert(&database, row)?;
    }
    if !has_new_games {
        database.execute_batch(schema::GIVE_UP_EARLIER_SITTINGS)?;
    }
    move_strays(&database, strays_folder)?;
    database.execute_batch("COMMIT")?;
    Ok(database.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?)
}

/// The pages do not say which table a row is from, but no two tables have rows of one shape.
fn insert(database: &Connection, LooseRow { id, mut values }: LooseRow) -> Result<()> {
    use Value::{Blob, Integer, Null, Text};
    if values.len() == GAME_COLUMNS_IN_1 {
        values.extend([Null, Integer(0)]);
    }
    if values.len() == GAME_COLUMNS_IN_3 {
        values.extend(["[]", "[]"].map(|list| Text(list.to_owned())));
    }
    if values.len() == GAME_COLUMNS_IN_4 {
        values.push(Text(String::new()));
    }
    let table = match values[..] {
        [Null, ..] if values.len() == GAME_COLUMNS => "games",
        [Null, Blob(_)] => "replays",
        [Null, Blob(_), _, _] => "puzzles",
        [Text(_), Integer(_)] => "weak_spots",
        _ => return Ok(()),
    };
    // A row's id is stored apart from it, with a null in its column.
    if values[0] == Null {
        values[0] = Integer(id);
    }
    let blanks = vec!["?"; values.len()].join(", ");
    let mut statement =
        database.prepare_cached(&format!("INSERT INTO {table} VALUES ({blanks})"))?;
    match statement.execute(params_from_iter(values)) {
        Err(error) if error.sqlite_error_code() != Some(ErrorCode::ConstraintViolation) => {
            Err(error)?
        }
        _ => Ok(()),
    }
}

/// Replays whose games' rows were lost become files, which can be watched or imported.
fn move_strays(database: &Connection, folder: &Path) -> Result<()> {
    const STRAYS: &str = "FROM replays WHERE game NOT IN (SELECT id FROM games)";
    let mut query = database.prepare(&format!("SELECT game, data {STRAYS}"))?;
    for stray in query.query_map([], |row| <(i64, Vec<u8>)>::try_from(row))? {
        let (id, bytes) = stray?;
        if let Ok(replay) = Recording::from_bytes(&bytes) {
            add_file(folder, &format!("{}-{id}.minofall", replay.mode()), &bytes)?;
        }
    }
    Ok(database.execute_batch(&format!("DELETE {STRAYS}"))?)
}
