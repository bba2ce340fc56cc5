//! Where a piece can get to. The engine's path finder tries one place at a time; here all the
//! places of one facing are a [`Cells`], and each key moves them together. A *place* is the
//! lower left corner of the rectangle around the piece.

#[cfg(test)]
mod tests;

use minofall_engine::{Cell, Facing, PieceKind, Placement, Ruleset, Shape};

use crate::cells::{Cells, bits};

/// One kind of piece, with the rule set's shapes and kicks made ready for [`Cells`].
#[derive(Debug)]
pub struct MoveFinder {
    kind: PieceKind,
    poses: [Pose; 4],
    /// The most rows by which one turn can lower the piece.
    pub deepest_kick: u32,
}

/// A piece in one facing.
#[derive(Debug)]
pub struct Pose {
    /// Its blocks at the lower left of the board.
    pub cells: Cells,
    pub height: u32,
    /// The first facing that has the same blocks.
    twin: usize,
    /// The stride from a place to each of the piece's blocks.
    strides: [u32; 4],
    /// The offset from the corner of the engine's box to the place.
    inset: Cell,
    within_walls: Cells,
    /// The facing that each turn gives, and its tests in order.
    turns: Vec<(usize, Vec<Kick>)>,
}

#[derive(Debug)]
struct Kick {
    stride: u32,
    /// The places from which it ends on the grid.
    stays: Cells,
    /// The places from which it ends above the grid, where it always fits.
    escapes: Cells,
}

/// For each facing, the places where the piece fits and those that it has reached so far.
struct Places {
    fitting: [Cells; 4],
    reached: [Cells; 4],
}

impl MoveFinder {
    /// The piece must have four blocks.
    pub fn new(rules: &Ruleset, kind: PieceKind) -> Self {
        let piece = rules.piece(kind);
        let inset = |shape: Shape| Cell::new(shape.left(), shape.bottom());
        let blocks = |shape: Shape| shape.cells().map(|cell| cell - inset(shape)).collect();
        let shapes: [Cells; 4] = Facing::ALL.map(|facing| blocks(piece.shape(facing)));
        let turns = Vec::from_iter(rules.turns());

        let mut deepest_kick = 0;
        let poses = Facing::ALL.map(|facing| {
            let shape = piece.shape(facing);
            let cells = shapes[facing as usize];
            let turns = turns.iter().copied().map(|turn| {
                let turned = piece.shape(facing.turned(turn));
                let steps =
                    piece.tests(facing, turn).map(|test| test + inset(turned) - inset(shape));
                let steps = steps.inspect(|step| deepest_kick = deepest_kick.max(-step.y));
                (facing.turned(turn) as usize, steps.map(|step| Kick::new(step, turned)).collect())
            });
            let mut strides = cells.bits();
            Pose {
                cells,
                height: shape.height() as u32,
                twin: shapes.iter().take_while(|&&other| other != cells).count(),
                strides: [(); 4].map(|()| strides.next().expect("a piece has four blocks")),
                inset: inset(shape),
                within_walls: Cells::such_that(|place| is_within_walls(place, shape)),
                turns: turns.collect(),
            }
        });
        Self { kind, poses, deepest_kick: deepest_kick as u32 }
    }

    /// The facings that differ in their blocks.
    pub fn poses(&self) -> impl Iterator<Item = &Pose> {
        self.poses.iter().enumerate().filter(|(at, pose)| pose.twin == *at).map(|(_, pose)| pose)
    }

    /// Calls `visit` once with each set of cells under `lines` in which the piece can lock.
    pub fn landings(
        &self,
        filled: Cells,
        lines: u32,
        soft_drop: bool,
        mut visit: impl FnMut(Cells),
    ) {
        let mut places = self.drop_from_sky(filled);
        let resting: [Cells; 4] = std::array::from_fn(|facing| {
            let low_enough = Cells::below((lines + 1).saturating_sub(self.poses[facing].height));
            places.fitting[facing] & !places.fitting[facing].up() & low_enough
        });
        if soft_drop {
            let has_all = |reached: &[Cells; 4]| (0..4).all(|at| !resting[at].meets(!reached[at]));
            self.explore(&mut places, has_all);
        }
        let mut landings = [Cells::NONE; 4];
        for (facing, pose) in self.poses.iter().enumerate() {
            landings[pose.twin] = landings[pose.twin] | resting[facing] & places.reached[facing];
        }
        for (pose, landings) in self.poses.iter().zip(landings) {
            landings.bits().for_each(|place| visit(pose.cells.forward(place)));
        }
    }

    /// A placement in the empty `cells` that the piece can reach.
    pub fn route(&self, filled: Cells, cells: Cells, soft_drop: bool) -> Option<Placement> {
        let place_of = |pose: &Pose| cells.first().wrapping_sub(pose.strides[0]);
        let fills = |pose: &Pose| pose.cells.forward(place_of(pose)) == cells;
        let mut facing = self.poses.iter().position(fills)?;
        let twin = facing;
        let place = place_of(&self.poses[facing]);
        if filled.shadow().meets(cells) {
            if !soft_drop {
                return None;
            }
            let arrival = |reached: &[Cells; 4]| {
                (twin..4).find(|&at| self.poses[at].twin == twin && reached[at].has(place))
            };
            let mut places = self.drop_from_sky(filled);
            self.explore(&mut places, |reached| arrival(reached).is_some());
            facing = arrival(&places.reached)?;
        }
        let corner = Cells::cell(place) - self.poses[facing].inset;
        Some(Placement { kind: self.kind, facing: Facing::ALL[facing], corner })
    }

    /// Above the stack a piece can take any facing and column, and fall from there.
    fn drop_from_sky(&self, filled: Cells) -> Places {
        let mut places = Places { fitting: [Cells::NONE; 4], reached: [Cells::NONE; 4] };
        for (facing, pose) in self.poses.iter().enumerate() {
            (places.fitting[facing], places.reached[facing]) = if pose.twin == facing {
                let hits = pose.strides.iter().map(|&stride| filled.back(stride));
                let blocked = hits.fold(Cells::NONE, |all, hit| all | hit) & Cells::FIELD;
                (pose.within_walls & !blocked, pose.within_walls & !blocked.shadow())
            } else {
                (places.fitting[pose.twin], places.reached[pose.twin])
            };
        }
        places
    }

    /// Slides, lowers and turns the piece until nothing new is reached, or `is_enough` has been.
    fn explore(&self, places: &mut Places, is_enough: impl Fn(&[Cells; 4]) -> bool) {
        if is_enough(&places.reached) {
            return;
        }
        (0..4).for_each(|facing| places.spread(facing));
        let mut turned = [Cells::NONE; 4];
        let mut grown = 0b1111;
        while grown != 0 {
            for from in bits(std::mem::take(&mut grown)) {
                if is_enough(&places.reached) {
                    return;
                }
                let fresh = places.reached[from] & !turned[from];
                turned[from] = places.reached[from];
                for (to, kicks) in &self.poses[from].turns {
                    grown |= u64::from(places.turn(fresh, *to, kicks)) << to;
                }
            }
        }
    }
}

impl Pose {
    /// Its blocks in each place along the floor.
    pub fn on_floor(&self) -> impl Iterator<Item = Cells> {
        (self.within_walls & Cells::FLOOR).bits().map(|place| self.cells.forward(place))
    }
}

impl Places {
    fn spread(&mut self, facing: usize) {
        let reached = &mut self.reached[facing];
        loop {
            let moved = reached.left() | reached.right() | reached.down();
            let new = moved & self.fitting[facing] & !*reached;
            if new.is_empty() {
                return;
            }
            *reached = *reached | new;
        }
    }

    /// Turns the piece at each of the places `waiting`. Returns whether that reached a new one.
    fn turn(&mut self, mut waiting: Cells, to: usize, kicks: &[Kick]) -> bool {
        let before = self.reached[to];
        if before == self.fitting[to] {
            return false;
        }
        for kick in kicks {
            let landed = (waiting & kick.stays).forward(kick.stride) & self.fitting[to];
            self.reached[to] = self.reached[to] | landed;
            // The first test that fits wins, so those places try no more.
            waiting = waiting & !(landed.back(kick.stride) | kick.escapes);
        }
        let has_grown = self.reached[to] != before;
        if has_grown {
            self.spread(to);
        }
        has_grown
    }
}

impl Kick {
    fn new(step: Cell, turned: Shape) -> Self {
        let is_above = |place: Cell| place.y >= Cells::HEIGHT as i32;
        Self {
            stride: Cells::stride(step),
            stays: Cells::such_that(|from| Cells::holds(from + step)),
            escapes: Cells::such_that(|from| {
                is_above(from + step) && is_within_walls(from + step, turned)
            }),
        }
    }
}

fn is_within_walls(place: Cell, shape: Shape) -> bool {
    place.x >= 0 && place.x + shape.width() <= Cells::COLUMNS as i32
}
