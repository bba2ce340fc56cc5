//! Making the database, and bringing an older one up to date.

use std::path::Path;

use rusqlite::{Connection, TransactionBehavior};

/// Each takes the database from the version that is its index to the next.
const MIGRATIONS: [&str; 5] = [
    include_str!("schema.sql"),
    include_str!("notebook.sql"),
    concat!(include_str!("keys.sql"), include_str!("sittings.sql")),
    include_str!("opponents.sql"),
    include_str!("reviews.sql"),
];
pub(super) const GIVE_UP_EARLIER_SITTINGS: &str = include_str!("sittings.sql");

/// Opens and migrates the database. Returns `None`, and changes nothing, if it is from a newer
/// release.
pub(super) fn open(path: &Path) -> rusqlite::Result<Option<Connection>> {
    let mut database = Connection::open(path)?;
    // A deleted game must be gone from the file too.
    database.pragma_update(None, "secure_delete", true)?;
    if version_of(&database)? < MIGRATIONS.len() {
        // Another copy of the game may be doing the same, so look again under the lock.
        let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate(&transaction, MIGRATIONS.len())?;
        transaction.commit()?;
    }
    Ok((version_of(&database)? == MIGRATIONS.len()).then_some(database))
}

/// Like [`open`], but a database that is missing or older is migrated only in memory. The replays,
/// which are nearly all of it, are still read from the file.
pub(super) fn open_to_read(path: &Path) -> rusqlite::Result<Option<Connection>> {
    let version = if path.exists() { version_of(&Connection::open(path)?)? } else { 0 };
    if version >= MIGRATIONS.len() {
        return open(path);
    }
    let database = Connection::open_in_memory()?;
    migrate(&database, version)?;
    if version >= 1 {
        database.execute("ATTACH ? AS file", [path.as_os_str().as_encoded_bytes()])?;
        // Unlike `*`, this list leaves out generated columns, which take no values.
        let list = "SELECT group_concat(name) FROM pragma_table_info('games', 'main')";
        let columns: String = database.query_row(list, [], |row| row.get(0))?;
        database.execute_batch(&format!(
            "DROP TABLE main.replays;
             INSERT INTO main.games ({columns}) SELECT {columns} FROM file.games"
        ))?;
    }
    if version >= 2 {
        database.execute_batch(
            "INSERT INTO main.puzzles SELECT * FROM file.puzzles;
             INSERT INTO main.weak_spots SELECT * FROM file.weak_spots",
        )?;
    }
    migrate(&database, MIGRATIONS.len())?;
    Ok(Some(database))
}

/// Makes the tables of the latest version in an empty database.
pub(super) fn create(database: &Connection) -> rusqlite::Result<()> {
    migrate(database, MIGRATIONS.len())
}

fn migrate(database: &Connection, to: usize) -> rusqlite::Result<()> {
    for (version, migration) in (1_u32..).zip(&MIGRATIONS[..to]).skip(version_of(database)?) {
        database.execute_batch(migration)?;
        database.pragma_update(None, "user_version", version)?;
    }
    Ok(())
}

fn version_of(database: &Connection) -> rusqlite::Result<usize> {
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version as usize)
}
