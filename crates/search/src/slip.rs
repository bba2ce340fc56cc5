//! Slips of the finger. The weaker bots make them, and the coach looks for them.

use minofall_engine::{Cell, Placement, Playfield, Turn, named_enum};

named_enum! {
    /// A misdrop: the piece landed one column or one turn away from where it was meant to.
    pub enum Slip {
        Column = "column",
        Turn = "turn",
    }
}

impl Slip {
    /// Where a piece that drops to `place` would land with one key too many or too few.
    pub fn landings(field: Playfield<'_>, place: Placement) -> Vec<(Self, Placement)> {
        let aloft = place.moved(Cell::new(0, field.board.stack_height() + 2 - place.corner.y));
        let shifted = [-1, 1].map(|x| (Self::Column, field.moved(aloft, Cell::new(x, 0))));
        let turned = [Turn::Clockwise, Turn::CounterClockwise]
            .map(|way| (Self::Turn, field.turned(aloft, way).map(|turned| turned.to)));
        let slips = shifted.into_iter().chain(turned);
        slips.filter_map(|(slip, at)| Some((slip, field.dropped(at?)))).collect()
    }
}
