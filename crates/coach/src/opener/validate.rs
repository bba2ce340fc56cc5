//! What a picture does not say: which pieces are spins, and whether it can be built at all.

use minofall_engine::Spin;

use super::error::Fault;
use super::move_finder::MoveFinder;
use super::opener_stage::{MOST_PIECES, OpenerStage, PieceSet, SpinClear};
use super::order::OrderSearch;

/// The stage with its spins marked, unless no queue could build it.
pub fn validate(mut stage: OpenerStage, finder: &mut MoveFinder<'_>) -> Result<OpenerStage, Fault> {
    if stage.pieces.len() > MOST_PIECES {
        return Err(Fault::TooManyPieces);
    }
    let is_t = |&index: &usize| stage.pieces[index].letter == 'T';
    let t_pieces: Vec<usize> = (0..stage.pieces.len()).filter(is_t).collect();
    let others = t_pieces.iter().fold(stage.all(), |set, &index| set.without(index));
    for index in t_pieces {
        // Where a picture has two, the second T may be in the first one's way.
        let as_last = spin_after(stage.all().without(index), index, &stage, finder);
        stage.pieces[index].spin = as_last.or_else(|| spin_after(others, index, &stage, finder));
    }

    let mut search = OrderSearch::new(&stage, finder);
    if search.can_finish(PieceSet::default(), None) {
        return Ok(stage);
    }
    let never_placed = stage.pieces_outside(search.ever_placed()).next().map(|(_, &piece)| piece);
    match never_placed {
        // The search was cut short, so it has proved nothing.
        _ if finder.is_spent() => Ok(stage),
        Some(piece) => Err(Fault::Unreachable { letter: piece.letter, cell: piece.cells[0] }),
        None => Err(Fault::NoOrder),
    }
}

/// The best spin with which a piece can clear rows once `placed` are there.
fn spin_after(
    placed: PieceSet,
    index: usize,
    stage: &OpenerStage,
    finder: &mut MoveFinder<'_>,
) -> Option<SpinClear> {
    let size = finder.rules.size();
    let lines = stage.lines_cleared_by(index, placed, size);
    if lines == 0 {
        return None;
    }
    let ways = finder.ways_to(&stage.pieces[index], &stage.stage_board(placed, size));
    let is_possible = |&spin: &Spin| ways.iter().any(|way| way.spin == spin);
    [Spin::Full, Spin::Mini].into_iter().find(is_possible).map(|spin| SpinClear { spin, lines })
}
