//! Telling which opener a game began with.

use minofall_engine::{Cell, RowSet, Ruleset};

use super::opener_stage::{COLUMNS, OpenerStage, Piece};
use super::{Opener, Variant};
use crate::line::Played;

/// Fewer pieces than this may match an opener by chance.
const FEWEST_PIECES: usize = 6;
/// Pieces that a deal brings too early for a later stage must go somewhere outside its picture.
const MOST_SPARES: usize = 4;

impl Opener {
    /// The built-in opener that `game` follows furthest from an empty board, and for how many pieces.
    pub(crate) fn recognise(game: &[Played], rules: &Ruleset) -> Option<(Self, usize)> {
        if rules.size().columns() != COLUMNS || game.len() < FEWEST_PIECES {
            return None;
        }
        let follow = |opener: Self| {
            let sides =
                opener.variants.iter().flat_map(|variant| [(variant, false), (variant, true)]);
            let pieces = sides
                .map(|(variant, is_mirrored)| pieces_along(variant, is_mirrored, game, rules))
                .max()?;
            (pieces >= FEWEST_PIECES).then_some((opener, pieces))
        };
        Self::built_in().into_iter().rev().filter_map(follow).max_by_key(|&(_, pieces)| pieces)
    }
}

fn pieces_along(variant: &Variant, is_mirrored: bool, game: &[Played], rules: &Ruleset) -> usize {
    let mut done = 0;
    for stage in variant {
        let stage = if is_mirrored { stage.mirrored() } else { OpenerStage::clone(stage) };
        let (mut wanted, mut cleared) = (stage.pieces, Vec::new());
        let (mut spares, mut first_spare) = (0, None);
        while !wanted.is_empty() {
            let Some(played) = game.get(done) else { return first_spare.unwrap_or(done) };
            let risen = game[..done].iter().map(|earlier| earlier.rows_risen as i32).sum();
            let cells = as_drawn(played, risen, &cleared);
            let is_it = |piece: &Piece| {
                piece.letter == rules.letter(played.lock.piece.kind)
                    && piece.cells.iter().all(|cell| cells.contains(cell))
            };
            if let Some(index) = wanted.iter().position(is_it) {
                wanted.swap_remove(index);
            } else if stage.start.is_empty() || spares == MOST_SPARES {
                return first_spare.unwrap_or(done);
            } else {
                spares += 1;
                first_spare.get_or_insert(done);
            }
            cleared.push((played.lock.cleared_rows, risen));
            done += 1;
        }
    }
    done
}

/// A piece's cells as a picture has them, with no garbage beneath and no row gone. `cleared` has
/// the rows of each earlier clear in the stage, and how much garbage had risen by then.
fn as_drawn(played: &Played, risen: i32, cleared: &[(RowSet, i32)]) -> Vec<Cell> {
    let before = |cell: Cell, &(rows, risen): &(RowSet, i32)| {
        rows.cell_before(cell + Cell::new(0, risen)) + Cell::new(0, -risen)
    };
    let cells = played.lock.shape.cells().map(|cell| cell + Cell::new(0, -risen));
    cells.map(|cell| cleared.iter().rev().fold(cell, before)).collect()
}
