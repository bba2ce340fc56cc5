//! Cutting a picture's coloured blocks into pieces.
//!
//! Pieces of one colour may touch, and a piece may be split by rows that cleared before it came. So
//! this is a small backtracking search: cover the lowest block that is left, in each way in turn.

use minofall_engine::{Block, Board, Cell, Facing, PieceKind, RowSet, Ruleset};

use super::error::Fault;
use super::opener_stage::{MOST_PIECES, Piece};

/// The most tries for one colour. A real picture takes a handful.
const MOST_TRIES: u32 = 200;
/// The most readings of one picture. A real picture seldom has a second.
const MOST_CUTS: usize = 16;

/// The pieces that `picture` adds to `start`, in each way that it can be read. There is at least
/// one way, and all have the same letters and cover the same cells.
pub fn cuts(picture: &Board, start: &Board, rules: &Ruleset) -> Result<Vec<Vec<Piece>>, Fault> {
    let added: Vec<_> = picture.blocks().filter(|&(cell, _)| !start.is_solid(cell)).collect();
    if added.len() > 4 * MOST_PIECES {
        return Err(Fault::TooManyPieces);
    }
    let full_rows = picture.clone().clear_full_rows();
    let mut cuts = vec![Vec::new()];
    for kind in rules.kinds() {
        let of_kind = added.iter().filter(|&&(_, block)| block == Block::Piece(kind));
        let cells: Vec<Cell> = of_kind.map(|&(cell, _)| cell).collect();
        let mut cutter =
            PieceCutter { rules, kind, full_rows, tries: 0, stuck_at: Cell::default() };
        let ways = cutter.cuts(&cells);
        if ways.is_empty() {
            return Err(Fault::NotWholePieces { letter: cutter.letter(), cell: cutter.stuck_at });
        }
        let pairs =
            cuts.iter().flat_map(|cut| ways.iter().map(move |way| [&cut[..], way].concat()));
        cuts = pairs.take(MOST_CUTS).collect();
    }
    for cut in &mut cuts {
        // From the floor up, which is the order most likely to work.
        cut.sort_by_key(|piece| (piece.cells[0].y, piece.cells[0].x));
    }
    Ok(cuts)
}

/// Finds the ways to split the blocks of one colour into whole pieces.
struct PieceCutter<'a> {
    rules: &'a Ruleset,
    kind: PieceKind,
    full_rows: RowSet,
    tries: u32,
    /// The latest block that had to be covered, for the error.
    stuck_at: Cell,
}

impl PieceCutter<'_> {
    fn letter(&self) -> char {
        self.rules.letter(self.kind)
    }

    /// `cells` go row by row from the floor, as a shape's do.
    fn cuts(&mut self, cells: &[Cell]) -> Vec<Vec<Piece>> {
        let Some(&lowest) = cells.first() else { return vec![Vec::new()] };
        self.stuck_at = lowest;
        self.tries += 1;
        let mut cuts = Vec::new();
        for covered in self.pieces_from(lowest, cells) {
            if self.tries > MOST_TRIES || cuts.len() >= MOST_CUTS {
                break;
            }
            let piece = Piece { letter: self.letter(), cells: covered, spin: None };
            let rest: Vec<_> = cells.iter().copied().filter(|at| !covered.contains(at)).collect();
            cuts.extend(self.cuts(&rest).into_iter().map(|cut| [cut, vec![piece]].concat()));
        }
        cuts
    }

    /// Every piece within `cells` whose first block is `lowest`. The least split come first.
    fn pieces_from(&self, lowest: Cell, cells: &[Cell]) -> Vec<[Cell; 4]> {
        let mut pieces = Vec::new();
        for facing in Facing::ALL {
            let shape: Vec<Cell> = self.rules.piece(self.kind).shape(facing).cells().collect();
            let mut beginnings = vec![vec![lowest]];
            for pair in shape.windows(2) {
                let step = pair[1] - pair[0];
                let grow = |begun: &Vec<Cell>| -> Vec<Vec<Cell>> {
                    let next =
                        cells.iter().filter(|&&to| self.leads(begun[begun.len() - 1], step, to));
                    next.map(|&cell| [begun.as_slice(), &[cell]].concat()).collect()
                };
                beginnings = beginnings.iter().flat_map(grow).collect();
            }
            pieces.extend(beginnings.into_iter().filter_map(|all| <[Cell; 4]>::try_from(all).ok()));
        }
        pieces.sort_by_key(|&piece| (skipped_rows(piece), piece));
        pieces.dedup();
        pieces
    }

    /// Whether `step` leads from one cell to the other. Going up, it may pass over full rows.
    fn leads(&self, from: Cell, step: Cell, to: Cell) -> bool {
        let is_full = |y| self.full_rows.iter().any(|full| full == y);
        to.x == from.x + step.x
            && match step.y {
                0 => to.y == from.y,
                _ => to.y > from.y && (from.y + 1..to.y).all(is_full),
            }
    }
}

fn skipped_rows(piece: [Cell; 4]) -> i32 {
    piece.windows(2).map(|pair| (pair[1].y - pair[0].y - 1).max(0)).sum()
}
