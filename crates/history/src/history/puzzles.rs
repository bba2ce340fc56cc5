//! The coach's puzzles and weak spots.

use std::collections::HashMap;

use minofall_coach::drill::{Puzzle, Standing, Weaknesses};
use minofall_formats::Recording;

use super::History;
use crate::notebook::{DuePuzzle, Note, Notebook, PuzzleId, Schedule};
use crate::request::HistoryProblem;
use crate::store::{Change, Store, StoreError, StoreResult};

impl<S: Store> History<S> {
    pub async fn notebook(&mut self) -> StoreResult<Notebook> {
        let (now, puzzles) = (self.calendar.now(), self.store.puzzles().await?.into_iter());
        let mut due =
            Vec::from_iter(puzzles.filter_map(|(id, it)| Some((it.due?, id, it.standing))));
        due.sort_by_key(|&(due, id, _)| (due, id));
        let later = due.split_off(due.partition_point(|&(due, ..)| due <= now));

        let mut notebook = Notebook {
            next_in: later.first().map(|&(due, ..)| due.since(now)),
            weaknesses: self.store.weak_spots().await?,
            ..Notebook::default()
        };
        // A damaged puzzle is passed over, so that it does not stand in the way of the others.
        for (index, &(_, id, standing)) in due.iter().enumerate() {
            let bytes = self.store.puzzle_replay(id).await?.unwrap_or_default();
            let damage = |error| StoreError(format!("puzzle {}: {error}", id.0));
            let puzzle = Puzzle::from_bytes(&bytes).map_err(damage);
            if let Some(puzzle) = self.unless_failed(HistoryProblem::LeftOut, puzzle) {
                notebook.puzzle = Some(DuePuzzle { id, puzzle, standing });
                notebook.due_count = (due.len() - index) as u32;
                break;
            }
        }
        Ok(notebook)
    }

    pub(super) async fn note(&mut self, note: Note) -> StoreResult<()> {
        let now = self.calendar.now();
        let change = match note {
            Note::Puzzles(puzzles) => {
                let schedule = Schedule { standing: Standing(0), due: Some(now) };
                let entry = |Puzzle(replay)| {
                    Ok((Recording::from(replay).to_bytes().map_err(StoreError::new)?, schedule))
                };
                let puzzles = puzzles.into_iter().map(entry).collect::<StoreResult<_>>()?;
                return self.merge_puzzles(puzzles).await.map(drop);
            }
            Note::Standing(id, standing) => {
                let due = standing.wait().map(|wait| now.after(wait));
                Change::Reschedule(id, Schedule { standing, due })
            }
            Note::Owed(spot, owed) => Change::Owe(spot, owed),
        };
        self.store.write(&[change]).await
    }

    /// Adds the puzzles that are new, and returns how many those were. One that is there already
    /// takes the other schedule only if that shows more right answers since.
    pub async fn merge_puzzles(&mut self, puzzles: Vec<(Vec<u8>, Schedule)>) -> StoreResult<u32> {
        let mut known: HashMap<_, (PuzzleId, Schedule)> = HashMap::new();
        for (id, schedule) in self.store.puzzles().await? {
            let bytes = self.store.puzzle_replay(id).await?.unwrap_or_default();
            known.extend(position_of(&bytes).map(|position| (position, (id, schedule))));
        }
        let mut changes = Vec::new();
        let mut added = 0;
        for (bytes, schedule) in puzzles {
            let Some(position) = position_of(&bytes) else { continue };
            match known.get(&position) {
                None => {
                    added += 1;
                    changes.push(Change::AddPuzzle(bytes, schedule));
                }
                Some(&(id, own)) if schedule.standing.0 > 0 && schedule.is_later_than(own) => {
                    changes.push(Change::Reschedule(id, schedule));
                }
                Some(_) => {}
            }
        }
        self.store.write(&changes).await.map(|()| added)
    }

    /// Adds the spots that are not known here.
    pub async fn merge_weak_spots(&mut self, mut spots: Weaknesses) -> StoreResult<()> {
        let known = self.store.weak_spots().await?;
        spots.retain(|spot, _| !known.contains_key(spot));
        self.store.write(&Vec::from_iter(spots.into_iter().map(|(it, n)| Change::Owe(it, n)))).await
    }
}

/// Tells one puzzle from another. Its bytes would not, since they change with the replay format.
fn position_of(bytes: &[u8]) -> Option<(u64, u64, usize, u32)> {
    let replay = Recording::from_bytes(bytes).ok()?.into_solo()?;
    let script = &replay.script;
    Some((replay.setup.seed, script.end.0, script.inputs.len(), replay.ending.pieces()))
}
