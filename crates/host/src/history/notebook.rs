//! The coach's puzzles and weak spots, which are kept with the games.

use jiff::Timestamp;
use minofall_app::{DuePuzzle, Note, Notebook};
use minofall_coach::drill::{Puzzle, Spot, Standing};
use minofall_engine::Micros;
use minofall_formats::Recording;
use rusqlite::{Row, params};

use super::History;
use crate::files::FileError;

impl History {
    pub fn note(&self, note: Note, now: Timestamp) -> Result<(), FileError> {
        let (database, now) = (&self.database, now.as_millisecond());
        let written = match note {
            Note::Puzzles(puzzles) => puzzles.into_iter().try_fold(0, |_, Puzzle(replay)| {
                let sql =
                    "INSERT OR IGNORE INTO puzzles (replay, standing, due_ms) VALUES (?, 0, ?)";
                database.execute(
                    sql,
                    params![Recording::from(replay).to_bytes().unwrap_or_default(), now],
                )
            }),
            Note::Standing(id, standing) => {
                let due = standing.wait().map(|wait| now + wait.as_millis().cast_signed());
                let sql = "UPDATE puzzles SET standing = ?, due_ms = ? WHERE id = ?";
                database.execute(sql, params![standing.0, due, id])
            }
            Note::Owed(Spot(spot), 0) => {
                database.execute("DELETE FROM weak_spots WHERE spot = ?", [spot])
            }
            Note::Owed(Spot(spot), owed) => {
                database.execute("REPLACE INTO weak_spots VALUES (?, ?)", params![spot, owed])
            }
        };
        written.map(drop).map_err(|error| self.fault(error))
    }

    pub fn notebook(&self, now: Timestamp) -> Result<Notebook, FileError> {
        let now = now.as_millisecond();
        let due = "SELECT id FROM puzzles WHERE due_ms <= ? ORDER BY due_ms, id";
        let due: Vec<i64> = self.query(due, [now], |row| row.get(0))?;
        let later = "SELECT due_ms FROM puzzles WHERE due_ms > ? ORDER BY due_ms LIMIT 1";
        let later: Option<i64> = self.query(later, [now], |row| row.get(0))?.pop();
        let spot = |row: &Row<'_>| Ok((Spot(row.get("spot")?), row.get("owed")?));
        let weaknesses = self.query("SELECT * FROM weak_spots", [], spot)?.into_iter().collect();

        // A damaged puzzle is passed over, so that it does not stand in the way of the others.
        let set_aside = |error| self.set_aside.set(Some(error));
        let mut readable = due.iter().enumerate();
        let first = readable
            .find_map(|(index, &id)| Some((index, self.puzzle(id).map_err(set_aside).ok()?)));
        Ok(Notebook {
            due_count: first.as_ref().map_or(0, |(index, _)| due.len() - index) as u32,
            puzzle: first.map(|(_, puzzle)| puzzle),
            next_in: later.map(|due| Micros(due.abs_diff(now).saturating_mul(1_000))),
            weaknesses,
        })
    }

    fn puzzle(&self, id: i64) -> Result<DuePuzzle, FileError> {
        let read = || -> Result<DuePuzzle, Box<dyn std::error::Error>> {
            let sql = "SELECT replay, standing FROM puzzles WHERE id = ?";
            let (bytes, standing): (Vec<u8>, u32) =
                self.database.query_one(sql, [id], |row| row.try_into())?;

            Ok(DuePuzzle { id, puzzle: Puzzle::from_bytes(&bytes)?, standing: Standing(standing) })
        };
        read().map_err(|error| self.fault(format_args!("puzzle {id}: {error}")))
    }
}
