//! A player for any board and pieces. It looks one piece ahead with the engine's path finder,
//! and only tries to stay alive.

use minofall_engine::{Board, Move, Paths, Playfield, Reach, Ruleset};

use super::Position;

/// Every move of the piece in play and of its alternative, best first.
pub(super) fn rank_moves(rules: &Ruleset, position: &Position) -> Vec<Move> {
    let field = Playfield { rules, board: &position.board };
    let current = position.queue.first().copied();
    let alternative = position.alternative().filter(|&kind| Some(kind) != current);
    let kinds = current.into_iter().chain(alternative);
    let starts = kinds.map(|kind| field.spawn_placement(kind, position.streak.clears > 0));
    let mut moves = Vec::new();
    for start in starts.filter(|&start| field.fits(start)) {
        moves.extend(Paths::explore(field, start, Reach::Tucks).moves());
    }
    moves.sort_by_cached_key(|&candidate| cost(field, candidate));
    moves
}

/// The measures and weights that Pierre Dellacherie found for one-piece play, doubled.
fn cost(field: Playfield<'_>, candidate: Move) -> i32 {
    let shape = field.rules.shape(candidate.piece);
    let mut board = field.board.clone();
    board.place(shape, candidate.piece.kind);
    let cleared = board.clear_full_rows();
    let own_cells_cleared = shape.cells().filter(|cell| cleared.contains(cell.y));
    let erosion = cleared.count() as i32 * own_cells_cleared.count() as i32;
    shape.bottom() + shape.top() + 2 * (untidiness(&board) - erosion)
}

/// Edges between full and empty cells, holes, and the depth of wells.
fn untidiness(board: &Board) -> i32 {
    let columns = board.size().columns();
    let inside = (1_u128 << columns) - 1;
    let (mut total, mut covered, mut above) = (0, 0, 0);
    let mut well_depths = vec![0; columns as usize];
    for y in (0..board.stack_height()).rev() {
        let row = u128::from(board.row(y));
        let (left, right) = (row << 1 | 1, row >> 1 | 1 << (columns - 1));
        // Even an empty row has its two walls, so those are not counted.
        let edges_across = (left ^ (row | 1 << columns)).count_ones().saturating_sub(2);
        total += edges_across + (row ^ above).count_ones() + 4 * (covered & !row).count_ones();
        let wells = left & right & !row;
        for (x, depth) in well_depths.iter_mut().enumerate() {
            *depth = if wells >> x & 1 == 1 { *depth + 1 } else { 0 };
            total += *depth;
        }
        covered |= row;
        above = row;
    }
    (total + (inside & !above).count_ones()) as i32
}
