//! Browsing the high-score tables.

use minofall_engine::Mode;
use minofall_history::{ScoreTable, TableId};

#[derive(Default)]
pub(crate) struct Scores {
    /// Every table that has a score.
    pub known: Vec<TableId>,
    /// The table that is wanted on screen.
    wanted: Option<TableId>,
    loaded: Option<ScoreTable>,
}

impl Scores {
    pub fn want(&mut self, id: TableId) {
        self.wanted = Some(id);
        self.loaded = None;
    }

    pub fn wanted(&self) -> Option<&TableId> {
        self.wanted.as_ref()
    }

    /// Keeps a table unless the player has already moved on from it.
    pub fn receive(&mut self, table: ScoreTable) {
        if self.wanted.as_ref() == Some(&table.id) {
            self.loaded = Some(table);
        }
    }

    pub fn loaded(&self) -> Option<&ScoreTable> {
        self.loaded.as_ref()
    }

    /// The tables of a mode, in a steady order. `current` is there even while it is empty.
    pub fn tables(&self, mode: Mode, current: TableId) -> Vec<TableId> {
        let mut tables: Vec<_> = self.known.iter().filter(|id| id.mode == mode).cloned().collect();
        tables.push(current);
        tables.sort();
        tables.dedup();
        tables
    }
}
