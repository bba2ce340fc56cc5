//! Which spins the moves of a finished flood can score.

use minofall_engine::{Cell, Corners, Spin};

use super::batch::Rows;
use super::flood::Flood;
use super::map::Map;
use super::tables::PieceTable;

impl<M: Map> Flood<M> {
    /// The resting places in vector `x` that can be reached with no spin, a mini and a full one.
    /// The piece must be one that can spin, and `facing` the first of its shape.
    #[inline(always)]
    pub fn tell_spins(&self, piece: &PieceTable, facing: usize, x: usize) -> [M::Vector; 3] {
        let (reached, blocked) = (&self.reached[facing], &self.blocked[facing]);
        let (turned, promoted) = (self.turned[facing].get(x), self.promoted[facing].get(x));
        let by_turn = turned | promoted;
        let (mut mini, mut full) = (self.zero(), self.zero());

        if let Some(Corners { front, back }) = piece.poses[facing].corners {
            let (a, b) = (self.is_solid(x, front[0]), self.is_solid(x, front[1]));
            let (c, d) = (self.is_solid(x, back[0]), self.is_solid(x, back[1]));
            let by_front = a & b & (c | d);
            let by_back = (a ^ b) & c & d;
            mini = by_back & turned;
            full = (by_front & by_turn) | (by_back & promoted);
        }
        if piece.stuck_spin != Spin::None {
            let beside = blocked.beside(x, -1) & blocked.beside(x, 1);
            let stuck = by_turn & beside & blocked.get(x).look_up(1);
            match piece.stuck_spin {
                Spin::Full => full |= stuck,
                _ => mini |= stuck & !full,
            }
        }

        let mut by_step = reached.beside(x, -1) | reached.beside(x, 1) | reached.get(x).look_up(1);
        if (facing, x) == (0, piece.spawn.x as usize % M::VECTORS) {
            by_step |= self.start;
        }
        let landed = self.landed[facing].get(x);
        [landed & (by_step | !(mini | full)), landed & mini, landed & full]
    }

    /// For each anchor in vector `x`, whether the cell at `offset` from it is solid.
    #[inline(always)]
    fn is_solid(&self, x: usize, offset: Cell) -> M::Vector {
        let column = self.solid.beside(x, offset.x);
        let rows = offset.y.unsigned_abs();
        if offset.y < 0 { column.look_down(rows) } else { column.look_up(rows) }
    }
}
