//! The check of a simulated game against what its file says that it came to.

use std::collections::BTreeMap;

use minofall_engine::{Block, Cell, Game, Goal, Lock};
use serde::Deserialize;

use super::file::Results;
use crate::ImportError;

/// A game's totals, under TETR.IO's names.
#[derive(Default, Deserialize)]
pub(super) struct Totals {
    pub piecesplaced: u32,
    lines: u32,
    score: f64,
    clears: BTreeMap<String, u32>,
    garbage: GarbageTotals,
}

#[derive(Default, Deserialize)]
struct GarbageTotals {
    attack: Option<u32>,
    sent: u32,
    cleared: Option<u32>,
}

/// What a simulation counts that the engine does not.
#[derive(Default)]
pub(super) struct Tally {
    attack: u32,
    garbage_cleared: u32,
    /// By spin, and then by lines from 1.
    clears: [[u32; 4]; 3],
    perfect_clears: u32,
}

impl Tally {
    const CLEAR_NAMES: [[&str; 4]; 3] = [
        ["singles", "doubles", "triples", "quads"],
        ["minitspinsingles", "minitspindoubles", "minitspintriples", "minitspinquads"],
        ["tspinsingles", "tspindoubles", "tspintriples", "tspinquads"],
    ];

    pub fn count(&mut self, Lock { clear, attack, garbage_rows, .. }: Lock) {
        self.attack += attack;
        self.garbage_cleared += garbage_rows;
        self.perfect_clears += u32::from(clear.perfect);
        if let Some(index) = clear.lines.checked_sub(1) {
            self.clears[clear.spin as usize][index as usize] += 1;
        }
    }

    /// TETR.IO counts attack only in a game that has garbage.
    pub fn check(
        &self,
        game: &Game,
        results: &Results,
        has_garbage: bool,
    ) -> Result<(), ImportError> {
        let (progress, totals) = (game.progress(), &results.totals);
        let garbage = has_garbage.then_some(&totals.garbage);
        let clears = Self::CLEAR_NAMES.as_flattened().iter().zip(self.clears.as_flattened());
        let clears = clears.chain([(&"allclear", &self.perfect_clears)]);
        let counts = [
            ("pieces", progress.pieces, Some(totals.piecesplaced)),
            ("lines", progress.lines, Some(totals.lines)),
            ("attack", self.attack, garbage.and_then(|it| it.attack)),
            ("rows sent", game.rows_sent(), garbage.map(|it| it.sent)),
            ("garbage cleared", self.garbage_cleared, garbage.and_then(|it| it.cleared)),
        ];
        let clears = clears.map(|(&name, &found)| (name, found, totals.clears.get(name).copied()));
        for (what, found, recorded) in counts.into_iter().chain(clears) {
            compare(what, found.into(), recorded.map_or(found.into(), u64::from))?;
        }
        // Where points are no part of the result, the oldest versions paid a few more for drops.
        if matches!(game.goal(), Goal::Time(_) | Goal::Endless) {
            compare("score", progress.score, totals.score as u64)?;
        }
        if results.board.as_ref().is_some_and(|rows| !is_same_board(game, rows)) {
            return Err(ImportError::Mismatch("another last board than the file has".to_owned()));
        }
        Ok(())
    }
}

fn compare(what: &str, found: u64, recorded: u64) -> Result<(), ImportError> {
    let mismatch = || ImportError::WrongTotal { what: what.to_owned(), found, recorded };
    (found == recorded).then_some(()).ok_or_else(mismatch)
}

fn is_same_board(game: &Game, rows: &[Vec<Option<String>>]) -> bool {
    let is_same = |cell: Cell, recorded: &Option<String>| match (game.board().block(cell), recorded)
    {
        (Some(Block::Piece(kind)), Some(name)) => {
            name.chars().eq([game.rules().letter(kind).to_ascii_lowercase()])
        }
        (Some(Block::Garbage), Some(name)) => name == "gb",
        (block, name) => block.is_none() && name.is_none(),
    };
    (0..)
        .zip(rows.iter().rev())
        .all(|(y, row)| (0..).zip(row).all(|(x, it)| is_same(Cell::new(x, y), it)))
}
