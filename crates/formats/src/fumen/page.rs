//! One page of a fumen, and what it means as a position in a game.

use std::sync::Arc;

use minofall_engine::{Board, BuiltIn, Cell, Facing, Placement, Ruleset};

use super::{COLUMNS, FumenError, MARKS, ROWS};
use crate::board::read_mark;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Indices into [`MARKS`]: the top row first, and the waiting garbage row last.
    pub(super) cells: [[u8; COLUMNS]; ROWS + 1],
    /// Not yet part of the cells.
    pub piece: Option<PagePiece>,
    pub comment: Arc<str>,
    pub flags: Flags,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PagePiece {
    pub letter: char,
    pub facing: Facing,
    pub centre: Cell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// The piece locks and full rows clear before the next page. `rise` and `mirror` need this.
    pub lock: bool,
    pub rise: bool,
    pub mirror: bool,
    pub colorize: bool,
}

impl PagePiece {
    /// The placement that covers the same cells, however `rules` draw and turn the piece.
    pub fn placement(self, rules: &Ruleset) -> Result<Placement, FumenError> {
        let standard = BuiltIn::Modern.rules();
        let cells = standard.shape(standard.placement_at(
            standard.kind(self.letter)?,
            self.facing,
            self.centre,
        ));
        let kind = rules.kind(self.letter)?;
        let mut candidates = [self.facing].into_iter().chain(Facing::ALL).map(|facing| {
            let own = rules.piece(kind).shape(facing);
            Placement {
                kind,
                facing,
                corner: Cell::new(cells.left() - own.left(), cells.bottom() - own.bottom()),
            }
        });
        candidates
            .find(|&piece| rules.shape(piece) == cells)
            .ok_or(FumenError::OtherShape(self.letter))
    }
}

impl Page {
    pub(super) fn blank() -> Self {
        let cells = [[0; COLUMNS]; ROWS + 1];
        Self { cells, piece: None, comment: Arc::default(), flags: Flags::default() }
    }

    /// Row `y`, from -1 (the waiting garbage) to 22, as letters with `X` for grey and `_` for empty.
    pub fn row(&self, y: i32) -> String {
        let row = self.cells[(ROWS as i32 - 1 - y) as usize];
        row.iter().map(|&value| char::from(MARKS[usize::from(value)])).collect()
    }

    /// The cells above the floor, as a board for `rules`.
    pub fn board(&self, rules: &Ruleset) -> Result<Board, FumenError> {
        if rules.size().columns() != COLUMNS as i32 {
            return Err(FumenError::Width(rules.size().columns()));
        }
        let mut board = Board::new(rules.size());
        for y in 0..ROWS as i32 {
            for (x, mark) in (0..).zip(self.row(y).chars()) {
                if let Some(block) = read_mark(mark, rules)? {
                    board.fill(Cell::new(x, y), block);
                }
            }
        }
        Ok(board)
    }

    /// The cells that the next page starts from, unless the piece lies outside the field.
    pub(super) fn cells_after(&self) -> Option<[[u8; COLUMNS]; ROWS + 1]> {
        let mut cells = self.cells;
        if !self.flags.lock {
            return Some(cells);
        }
        if let Some(piece) = self.piece {
            let standard = BuiltIn::Modern.rules();
            let value = MARKS.iter().position(|&mark| char::from(mark) == piece.letter)? as u8;
            for Cell { x, y } in standard.shape(piece.placement(&standard).ok()?).cells() {
                let row = cells[..ROWS].get_mut(usize::try_from(ROWS as i32 - 1 - y).ok()?)?;
                *row.get_mut(usize::try_from(x).ok()?)? = value;
            }
        }
        for row in 0..ROWS {
            if !cells[row].contains(&0) {
                cells[row] = [0; COLUMNS];
                cells[..=row].rotate_right(1);
            }
        }
        if self.flags.rise {
            cells[0] = [0; COLUMNS];
            cells.rotate_left(1);
        }
        if self.flags.mirror {
            cells[..ROWS].iter_mut().for_each(|row| row.reverse());
        }
        Some(cells)
    }
}
