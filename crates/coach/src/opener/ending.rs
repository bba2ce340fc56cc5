//! Last stages that cannot be drawn beforehand, because they depend on the deal.

use std::ops::ControlFlow;

use minofall_engine::{Block, Board, Cell, Placement, Playfield, Ruleset, Shape};
use minofall_solver::{Hold, Lines, Progress, PuzzleOptions, Solver};

use super::move_finder::MoveFinder;
use super::opener_stage::{COLUMNS, OpenerStage, Piece, PieceSet};
use super::order::OrderSearch;
use super::upcoming::UpcomingPieces;

/// The most pieces that an ending adds: all of a perfect clear of four rows.
pub const MOST_ADDED: usize = 10;
/// Enough to wait for the last piece of a bag.
const MOST_SPARES: usize = 7;
/// The solver's steps for one perfect clear, a few milliseconds' worth.
const SOLVER_WORK: u64 = 100_000;
/// What that work counts as, against a [`MoveFinder`]'s limit.
const SOLVER_EFFORT: u32 = 200;

/// The stage that clears what `last` leaves, in as few rows as counting allows.
pub fn perfect_clear(
    last: &OpenerStage,
    upcoming: &UpcomingPieces,
    solver: &Solver,
    finder: &mut MoveFinder<'_>,
) -> Option<OpenerStage> {
    let rules = finder.rules;
    let board = last.stage_board(last.all(), rules.size()).board;
    let start = OpenerStage::over(&board).start;
    let gaps = |rows: i32| (rows * COLUMNS) as usize - start.len();
    let height = board.stack_height();
    let rows = (height..=height + 1).find(|&rows| gaps(rows).is_multiple_of(4))?;
    if gaps(rows) > 4 * MOST_ADDED {
        return None;
    }

    let hold = if upcoming.has_hold() { Hold::Ready(None) } else { Hold::Off };
    let options = PuzzleOptions { lines: Lines::clamped(rows as u32), hold, soft_drop: true };
    let queue: Vec<_> = upcoming.letters().iter().flat_map(|&letter| rules.kind(letter)).collect();
    let watcher = |progress: Progress| match progress.work {
        ..SOLVER_WORK => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    };
    finder.spend(SOLVER_EFFORT);
    let solution = solver.puzzle(&board, options).ok()?.first(&queue, &watcher).ok()??;
    Some(OpenerStage { start, pieces: as_pictured(&solution.placements, board, rules)? })
}

/// Pieces that are played in turn on `board`, where they would be if no row cleared.
fn as_pictured(placements: &[Placement], mut board: Board, rules: &Ruleset) -> Option<Vec<Piece>> {
    let mut pictured_rows: Vec<i32> = (0..rules.size().ceiling()).collect();
    let mut pieces = Vec::new();
    for &placement in placements {
        let mut piece = plain_piece(placement, rules)?;
        for cell in &mut piece.cells {
            board.fill(*cell, Block::Garbage);
            cell.y = pictured_rows[cell.y as usize];
        }
        for (gone, y) in board.clear_full_rows().iter().enumerate() {
            pictured_rows.remove(y as usize - gone);
        }
        pieces.push(piece);
    }
    Some(pieces)
}

/// `stage`, with a harmless place for each piece that comes before those it waits for. A cannon's
/// last T may be six pieces into the next bag, and hold has room for only one of them.
pub fn with_spares(
    stage: &OpenerStage,
    upcoming: &UpcomingPieces,
    finder: &mut MoveFinder<'_>,
) -> Option<OpenerStage> {
    let mut longer = stage.clone();
    let mut dealt = PieceSet::default();
    // What a spare will find on the board: all that came before it, but for the spins.
    let mut placed = PieceSet::default();
    for &letter in upcoming.letters() {
        if let Some((index, own)) = stage.pieces_outside(dealt).find(|(_, it)| it.letter == letter)
        {
            dealt = dealt.with(index);
            if own.spin.is_none() {
                placed = placed.with(index);
            }
        } else if OrderSearch::new(&longer, finder).upcoming_after(upcoming).is_some() {
            return Some(longer);
        } else if dealt == stage.all() || longer.pieces.len() == stage.pieces.len() + MOST_SPARES {
            break;
        } else {
            longer = add_spare(letter, &longer, placed, finder)?;
            placed = placed.with(longer.pieces.len() - 1);
        }
    }
    None
}

/// `stage` with one more piece, at the tidiest straight drop onto `placed` that clears nothing
/// and leaves the rest possible.
fn add_spare(
    letter: char,
    stage: &OpenerStage,
    placed: PieceSet,
    finder: &mut MoveFinder<'_>,
) -> Option<OpenerStage> {
    let (rules, size) = (finder.rules, finder.rules.size());
    // Once rows have cleared, a place on the board is no longer that place in the picture.
    let board =
        Some(stage.stage_board(placed, size)).filter(|stage_board| stage_board.lines() == 0)?.board;
    let field = Playfield { rules, board: &board };
    let is_taken = |cell: Cell| stage.pieces.iter().any(|piece| piece.cells.contains(&cell));
    let lines = |stage: &OpenerStage| stage.stage_board(stage.all(), size).lines();

    let moves = finder.moves(rules.kind(letter).ok()?, &board).into_iter();
    let mut places: Vec<Placement> = moves.map(|way| way.piece).collect();
    places.sort_by_cached_key(|&place| untidiness(rules.shape(place), &board));
    places
        .into_iter()
        .filter(|&place| field.is_open_to_sky(place))
        .filter_map(|place| plain_piece(place, rules))
        .filter(|spare| !spare.cells.into_iter().any(is_taken))
        .map(|spare| OpenerStage {
            pieces: [&stage.pieces[..], &[spare]].concat(),
            ..stage.clone()
        })
        .find(|longer| {
            lines(longer) == lines(stage)
                && OrderSearch::new(longer, finder)
                    .can_finish(placed.with(stage.pieces.len()), None)
        })
}

/// The holes that it would cover count most, and then its height.
fn untidiness(shape: Shape, board: &Board) -> (usize, i32, i32) {
    let beneath = shape.cells().map(|cell| cell + Cell::DOWN);
    let holes = beneath.filter(|&cell| !shape.contains(cell) && !board.is_solid(cell)).count();
    (holes, shape.top(), shape.bottom())
}

/// The placement as a piece with no spin, or `None` unless it has four blocks.
fn plain_piece(placement: Placement, rules: &Ruleset) -> Option<Piece> {
    let cells = rules.shape(placement).cells().collect::<Vec<_>>().try_into().ok()?;
    Some(Piece { letter: rules.letter(placement.kind), cells, spin: None })
}
