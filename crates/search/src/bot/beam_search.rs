//! One beam search down a given queue, in steps short enough to stop between.

use std::collections::VecDeque;

use minofall_engine::PieceKind;

use super::beam::{Beam, Node};
use super::expand::Expander;

/// Plays a queue piece by piece, and keeps the best `width` boards after each.
#[derive(Debug, Default)]
pub(super) struct BeamSearch {
    /// The pieces still to place.
    queue: VecDeque<PieceKind>,
    width: usize,
    /// The best nodes after the pieces placed so far, best first.
    front: Vec<Node>,
    /// How many of those have had the next piece played on them.
    expanded: usize,
    beam: Beam,
    is_stuck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    MidPiece,
    PiecePlaced,
}

impl BeamSearch {
    /// One step is about a fifth of a millisecond's work.
    const PARENTS_A_STEP: usize = 256;

    pub fn begin(&mut self, from: &[Node], queue: &[PieceKind], width: usize) {
        self.front.clear();
        self.front.extend(from.iter().take(width));
        self.queue = queue.iter().copied().collect();
        self.width = width;
        self.expanded = 0;
        self.is_stuck = false;
    }

    /// A whole search at once. It gives no nodes if no line gets through the queue.
    pub fn run(
        &mut self,
        expander: &mut Expander,
        from: Node,
        queue: &[PieceKind],
        width: usize,
    ) -> &[Node] {
        self.begin(&[from], queue, width);
        while self.pieces_left() > 0 {
            self.step(expander);
        }
        if self.is_stuck { &[] } else { &self.front }
    }

    pub fn front(&self) -> &[Node] {
        &self.front
    }

    pub fn pieces_left(&self) -> usize {
        self.queue.len()
    }

    /// Whether no piece could appear on any board of the front, which is then as far as play goes.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    pub fn step(&mut self, expander: &mut Expander) -> Progress {
        let Some(&next) = self.queue.front() else { return Progress::PiecePlaced };
        if self.expanded == 0 {
            self.beam.reset(expander.shortlist(self.width));
        }
        let end = self.front.len().min(self.expanded + Self::PARENTS_A_STEP);
        expander.expand(&self.front[self.expanded..end], next, &mut self.beam);
        self.expanded = end;
        if end < self.front.len() {
            return Progress::MidPiece;
        }
        self.expanded = 0;
        self.queue.pop_front();
        if self.beam.is_empty() {
            self.is_stuck = true;
            self.queue.clear();
        } else {
            self.beam.finish(&mut self.front);
            expander.keep_best(&mut self.front, self.width, self.queue.make_contiguous());
        }
        Progress::PiecePlaced
    }
}
