//! The figures by which players of the classic game judge their play.

use minofall_engine::{Facing, Lock, PieceKind, Ruleset};

/// Counts quad rate, drought, burn and pieces. A piece counts when it locks.
#[derive(Clone)]
pub struct ClassicStats {
    /// The pieces since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    /// The lines cleared since the last quad.
    pub burn: u32,
    /// All the lines that were not cleared by a quad.
    pub total_burn: u32,
    quad_lines: u32,
    piece_counts: Vec<u32>,
}

impl ClassicStats {
    pub(crate) fn new(rules: &Ruleset) -> Self {
        Self {
            drought: 0,
            longest_drought: 0,
            burn: 0,
            total_burn: 0,
            quad_lines: 0,
            piece_counts: vec![0; rules.pieces().len()],
        }
    }

    pub(crate) fn count(&mut self, lock: &Lock, rules: &Ruleset) {
        self.piece_counts[lock.piece.kind.index()] += 1;
        // Rule files name their pieces freely, so an I is any piece long enough for a quad.
        let shape = rules.piece(lock.piece.kind).shape(Facing::North);
        self.drought = if shape.width().max(shape.height()) >= 4 { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);

        let lines = lock.clear.lines;
        if lines >= 4 {
            self.quad_lines += lines;
            self.burn = 0;
        } else {
            self.burn += lines;
            self.total_burn += lines;
        }
    }

    /// The share of the cleared lines that came from quads, to the nearest percent.
    pub fn quad_percent(&self) -> u32 {
        let lines = (self.quad_lines + self.total_burn).max(1);
        (100.0 * f64::from(self.quad_lines) / f64::from(lines)).round() as u32
    }

    pub fn piece_count(&self, kind: PieceKind) -> u32 {
        self.piece_counts[kind.index()]
    }
}
