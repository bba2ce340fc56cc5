//! One piece further, by the engine's own path finder.

use std::cmp::Reverse;

use minofall_engine::rules::LockOut;
use minofall_engine::{Board, Move, Pace, PieceKind, Playfield, Shape, TimedPaths};

use super::evaluate::Evaluator;
use crate::bot::line_state::{DECISIVE, LineState, Outcome, Scorer};
use crate::bot::weights::Feature::Tuck;

/// A line of play, and where it leads.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub moves: Vec<Move>,
    pub board: Board,
    pub state: LineState,
    pub value: i32,
}

/// One more move for a line. Most are dropped, so it has no board of its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub played: Move,
    cells: Shape,
    state: LineState,
    pub value: i32,
}

#[derive(Debug)]
pub(super) struct Expander {
    pub scorer: Scorer,
    evaluator: Evaluator,
    pace: Pace,
    paths: TimedPaths,
    rows: Vec<u64>,
    /// How many boards have been evaluated.
    pub nodes: u64,
}

impl Line {
    pub fn then(&self, child: Child) -> Self {
        let mut board = self.board.clone();
        board.place(child.cells, child.played.piece.kind);
        board.clear_full_rows();
        let moves = self.moves.iter().copied().chain([child.played]).collect();
        Self { moves, board, state: child.state, value: child.value }
    }
}

impl Expander {
    pub fn new(scorer: Scorer, pace: Pace) -> Self {
        let evaluator = Evaluator::new(&scorer.rules, scorer.weights.clone(), pace);
        Self { scorer, evaluator, pace, paths: TimedPaths::default(), rows: Vec::new(), nodes: 0 }
    }

    /// Every move of `next`, and of the line's spare piece if it `may_swap`, best first.
    pub fn children(&mut self, line: &Line, next: PieceKind, may_swap: bool) -> Vec<Child> {
        let spare = line.state.carried.spare.filter(|&spare| may_swap && spare != next);
        let (mut children, mut paths) = (Vec::new(), std::mem::take(&mut self.paths));
        for kind in [next].into_iter().chain(spare) {
            let mut state = line.state;
            if kind != next {
                state.carried.spare = Some(next);
            }
            let field = Playfield { rules: &self.scorer.rules, board: &line.board };
            let start = field.spawn_placement(kind, state.carried.clears > 0);
            paths.explore_new(field, start, self.pace);
            children.extend(
                paths.moves().map(|(played, cells)| self.play(&line.board, state, played, cells)),
            );
        }
        self.paths = paths;
        self.nodes += children.len() as u64;
        children.sort_by_key(|child| Reverse(child.value));
        children
    }

    /// A move that is known to be possible, though perhaps not at this pace. Returns `None` if the
    /// piece is neither `next` nor the spare one, or does not fit.
    pub fn child(&mut self, line: &Line, next: PieceKind, played: Move) -> Option<Child> {
        let (mut state, kind) = (line.state, played.piece.kind);
        if kind != next {
            state.carried.spare.replace(next).filter(|&spare| spare == kind)?;
        }
        let field = Playfield { rules: &self.scorer.rules, board: &line.board };
        let cells = field.fits(played.piece).then(|| field.rules.shape(played.piece))?;
        Some(self.play(&line.board, state, played, cells))
    }

    fn play(&mut self, board: &Board, state: LineState, played: Move, cells: Shape) -> Child {
        let (scorer, rows) = (&self.scorer, &mut self.rows);
        rows.clear();
        rows.extend((0..board.stack_height().max(cells.top() + 1)).map(|y| board.row(y)));
        let mut is_tuck = false;
        for (y, blocks) in cells.board_rows() {
            rows[y as usize] |= blocks;
            is_tuck |= board.row(y + 1) & blocks != 0;
        }
        let full = u64::MAX >> (64 - board.size().columns());
        let dug = rows.iter().take(state.to_dig.into()).filter(|&&row| row == full).count() as u32;
        let before = rows.len();
        rows.retain(|&row| row != full);

        let (lines, is_perfect) = ((before - rows.len()) as u32, rows.is_empty());
        let outcome = Outcome { spin: played.spin, lines, dug, is_perfect };
        let mut state = scorer.after(state, played.piece.kind, outcome);
        state.earned += i32::from(is_tuck) * scorer.weights[Tuck];
        let skyline = board.size().skyline();
        let is_out = match scorer.rules.sheet().lock.out {
            LockOut::Never => false,
            LockOut::WhollyAbove => cells.bottom() >= skyline,
            LockOut::PartlyAbove => cells.top() >= skyline,
        };
        state.earned -= i32::from(is_out) * DECISIVE;
        let looks = self.evaluator.worth(rows, state.risen.into());
        Child {
            played,
            cells,
            state,
            value: scorer.worth(state) + looks.clamp(-DECISIVE / 4, DECISIVE / 4),
        }
    }
}
