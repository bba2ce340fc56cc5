//! The coach's puzzles and weak spots.

use std::hash::Hasher;

use js_sys::Uint8Array;
use minofall_app::{DuePuzzle, Note, Notebook, Problem, Reply};
use minofall_coach::drill::{Puzzle, Spot, Standing};
use minofall_formats::Recording;

use super::database::{Change, Shelf};
use super::{Store, json, key, now_ms};
use crate::PuzzleEntry;

impl Store {
    pub(super) async fn load_notebook(&mut self) -> Result<(), String> {
        self.ledger.puzzles =
            self.read_all::<PuzzleEntry>(Shelf::Puzzles).await?.map(|it| (it.id, it)).collect();
        let spots = self.read_all::<(String, u32)>(Shelf::WeakSpots).await?;
        self.ledger.weaknesses = spots.map(|(spot, owed)| (Spot(spot), owed)).collect();
        Ok(())
    }

    pub(super) fn note(&mut self, note: Note) {
        let changes = match note {
            Note::Puzzles(puzzles) => {
                puzzles.into_iter().flat_map(|it| self.add_puzzle(it)).collect()
            }
            Note::Standing(id, standing) => {
                let due_ms = standing.wait().map(|wait| now_ms() + wait.as_millis().cast_signed());
                vec![self.schedule(PuzzleEntry { id, standing: standing.0, due_ms })]
            }
            Note::Owed(spot, owed) => {
                let value = (owed > 0).then(|| json(&(&spot.0, owed)).into());
                self.ledger.weaknesses.remove(&spot);
                self.ledger.weaknesses.extend((owed > 0).then(|| (spot.clone(), owed)));
                vec![(Shelf::WeakSpots, spot.0.into(), value)]
            }
        };
        self.write(Problem::NoteNotSaved, changes);
    }

    pub(super) fn read_notebook(&self) {
        let ((due, next_in), weaknesses) =
            (self.ledger.due_puzzles(now_ms()), self.ledger.weaknesses.clone());
        let (database, replies) = (self.database.clone(), self.replies.clone());
        self.replies.later(Problem::HistoryUnreadable, async move {
            let mut notebook = Notebook { next_in, weaknesses, ..Notebook::default() };
            // A damaged puzzle is passed over, so that it does not stand in the way of the others.
            for (index, &PuzzleEntry { id, standing, .. }) in due.iter().enumerate() {
                let bytes = database.get(Shelf::PuzzleReplays, key(id)).await;
                let read = |it| Puzzle::from_bytes(&Uint8Array::new(&it).to_vec());
                let puzzle = bytes.and_then(|it| read(it).map_err(|error| error.to_string()));
                if let Some(puzzle) = replies.unless_failed(Problem::GameSetAside, puzzle) {
                    notebook.puzzle = Some(DuePuzzle { id, puzzle, standing: Standing(standing) });
                    notebook.due_count = (due.len() - index) as u32;
                    break;
                }
            }
            Ok(Some(Reply::Notebook(Box::new(notebook))))
        });
    }

    fn add_puzzle(&mut self, Puzzle(replay): Puzzle) -> Vec<Change> {
        let (bytes, mut hash) = (Recording::from(replay).to_bytes(), fnv::FnvHasher::default());
        hash.write(&bytes);
        let id = (hash.finish() >> 12).cast_signed();
        if self.ledger.puzzles.contains_key(&id) {
            return Vec::new();
        }
        let replay = (Shelf::PuzzleReplays, key(id), Some(Uint8Array::from(&bytes[..]).into()));
        vec![replay, self.schedule(PuzzleEntry { id, standing: 0, due_ms: Some(now_ms()) })]
    }

    fn schedule(&mut self, entry: PuzzleEntry) -> Change {
        self.ledger.puzzles.insert(entry.id, entry);
        (Shelf::Puzzles, key(entry.id), Some(json(&entry).into()))
    }
}
