//! The search for any board, pieces and kicks. It is far slower than the usual one, but it knows
//! gravity: it tries only the moves that can be made in time.
//!
//! A narrow beam places the pieces that can be seen. Then each of the best lines is valued afresh,
//! by the mean of its best moves for every piece that could come next.

mod evaluate;
mod expand;

use std::cmp::Reverse;

use futures_lite::future::yield_now;
use minofall_engine::{Move, Pace, PieceKind};

use self::expand::{Expander, Line};
use super::line_state::{DECISIVE, LineState, Scorer};
use super::outlook::{Outlook, weigh};
use super::start::Deal;
use super::{Position, SearchStatus};

/// The lines that the first look keeps, and the most that are ever kept.
const NARROWEST: usize = 3;
const WIDEST: usize = 12;
/// Further previews cost more than they tell.
const MOST_SEEN: usize = 3;

#[derive(Debug)]
pub(super) struct GeneralSearch {
    expander: Expander,
    start: Line,
    deal: Deal,
    can_hold: bool,
    /// Every first move, best first.
    ranking: Vec<Move>,
    /// The best lines through the pieces seen, once there has been time for the widest beam.
    lines: Option<Vec<Line>>,
    /// How many of those have been valued afresh.
    lines_valued: usize,
}

impl GeneralSearch {
    /// Plans at most `horizon` pieces after the first. Returns `None` if there is no piece.
    pub fn new(scorer: Scorer, position: &Position, pace: Pace, horizon: usize) -> Option<Self> {
        let deal = Deal::of(position, horizon.min(MOST_SEEN))?;
        let state = LineState::at(position, scorer.threat, deal.spare);
        let start = Line { moves: Vec::new(), board: position.board.clone(), state, value: 0 };
        let is_short_sighted = horizon <= deal.seen.len();
        Some(Self {
            expander: Expander::new(scorer, pace),
            start,
            deal,
            can_hold: position.can_hold,
            ranking: Vec::new(),
            lines: is_short_sighted.then(Vec::new),
            lines_valued: 0,
        })
    }

    /// Ranks the first moves by a quick look.
    pub fn take_first_look(&mut self) {
        let children = self.expander.children(&self.start, self.deal.next, self.can_hold);
        self.ranking = children.iter().map(|child| child.played).collect();
        let lines = self.beam(&[], NARROWEST).unwrap_or_default();
        self.promote(&lines);
    }

    pub fn ranking(&self) -> Vec<Move> {
        self.ranking.clone()
    }

    pub fn nodes(&self) -> u64 {
        self.expander.nodes
    }

    pub fn step(&mut self) -> SearchStatus {
        let mut lines =
            self.lines.take().unwrap_or_else(|| self.beam(&[], WIDEST).unwrap_or_default());
        let Some(line) = lines.get_mut(self.lines_valued) else {
            self.lines = Some(lines);
            return SearchStatus::Finished;
        };
        line.value = self.mean_value(line);
        self.lines_valued += 1;
        lines[..self.lines_valued].sort_by_key(|line| Reverse(line.value));
        self.promote(&lines[..self.lines_valued]);
        self.lines = Some(lines);
        SearchStatus::Unfinished
    }

    /// Returns `None` if `opening` cannot be played.
    pub async fn outlook(&mut self, opening: &[Move]) -> Option<Outlook> {
        let mut lines = self.beam(opening, NARROWEST)?;
        for line in &mut lines {
            line.value = self.mean_value(line);
            yield_now().await;
        }
        let best = lines.into_iter().min_by_key(|line| Reverse(line.value))?;
        let (worth, forecast) = weigh(&[Some(best.value)]);
        Some(Outlook { line: best.moves, worth, forecast })
    }

    /// The best lines through the pieces seen that begin with `opening`, best first. If no line
    /// gets that far, they are those that get furthest.
    fn beam(&mut self, opening: &[Move], width: usize) -> Option<Vec<Line>> {
        let mut lines = vec![self.start.clone()];
        for (depth, &next) in [self.deal.next].iter().chain(&self.deal.seen).enumerate() {
            let mut children = Vec::new();
            for line in &lines {
                let moves = match opening.get(depth) {
                    Some(&given) => Vec::from_iter(self.expander.child(line, next, given)),
                    None => self.expander.children(line, next, self.can_hold || depth > 0),
                };
                // A few from each line, so that one first move does not take the whole beam.
                let most = if depth == 0 { width } else { NARROWEST };
                children.extend(moves.into_iter().take(most).map(|child| (line, child)));
            }
            if children.is_empty() {
                return (depth >= opening.len().max(1)).then_some(lines);
            }
            children.sort_by_key(|(_, child)| Reverse(child.value));
            lines =
                children.into_iter().take(width).map(|(line, child)| line.then(child)).collect();
        }
        Some(lines)
    }

    /// The mean value of the best move for each piece that could follow the line.
    fn mean_value(&mut self, line: &Line) -> i32 {
        let kinds: Vec<PieceKind> = self.deal.could_follow(&self.expander.scorer.rules);
        let best = |&kind: &PieceKind| {
            let best = self.expander.children(line, kind, true).into_iter().next();
            i64::from(best.map_or(line.value - DECISIVE, |child| child.value))
        };
        (kinds.iter().map(best).sum::<i64>() / kinds.len() as i64) as i32
    }

    /// Moves the first moves of `lines`, which are in order, to the head of the ranking.
    fn promote(&mut self, lines: &[Line]) {
        let place = |first: &Move| lines.iter().position(|line| line.moves[0] == *first);
        self.ranking.sort_by_key(|first| place(first).unwrap_or(usize::MAX));
    }
}
