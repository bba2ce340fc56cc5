//! What the coach draws on a board.

use minofall_coach::Outline;
use minofall_engine::{Cell, PieceKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cells: Vec<Cell>,
    pub style: MarkStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkStyle {
    /// The piece that a diagram is about.
    Placed(PieceKind),
    /// Where this piece is to go now.
    Target(PieceKind),
    /// Where it is to go later, with its place in the order if there is one.
    Planned(PieceKind, Option<usize>),
    /// What is wrong.
    Flaw,
}

impl Mark {
    pub(crate) fn placed(kind: PieceKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: Vec::from_iter(cells), style: MarkStyle::Placed(kind) }
    }

    pub(crate) fn target(kind: PieceKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: Vec::from_iter(cells), style: MarkStyle::Target(kind) }
    }

    pub(crate) fn planned(kind: PieceKind, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { cells: Vec::from_iter(cells), style: MarkStyle::Planned(kind, None) }
    }

    pub(crate) fn flaw(cells: &[Cell]) -> Self {
        Self { cells: cells.to_vec(), style: MarkStyle::Flaw }
    }

    /// The first as a target, and the others numbered on from it.
    pub(crate) fn line(outlines: Vec<Outline>) -> Vec<Self> {
        Self::numbered(outlines, 1, MarkStyle::Target)
    }

    pub(crate) fn numbered(
        outlines: Vec<Outline>,
        from: usize,
        first: fn(PieceKind) -> MarkStyle,
    ) -> Vec<Self> {
        let mark = |(number, Outline { kind, cells })| {
            let style =
                if number == from { first(kind) } else { MarkStyle::Planned(kind, Some(number)) };
            Self { cells, style }
        };
        (from..).zip(outlines).map(mark).collect()
    }
}
