//! What the network is told of a board.
//!
//! The inputs come in groups, and exactly one of each group is on: the group for a column's height
//! has an input for each height. Most describe the shape near the surface, counted from the lowest
//! column, so that a shape looks the same on any amount of garbage.

use fearless_simd::prelude::*;
use minofall_engine::PieceKind;

use crate::bot::beam::Node;
use crate::bot::evaluate::{Numbers, Tally, count_features};
use crate::bot::expand::MOST_LANES;
use crate::bot::weights::Feature::{self, *};
use crate::moves::{Batch, Rows};
use crate::stack::{COLUMNS, Word};

const BOARD_INPUTS: usize = 1_409;
const BOARD_GROUPS: usize = 82;
/// The upcoming pieces that the network is told of.
pub(super) const PREVIEWS: usize = 5;
/// The seven pieces, and an unknown one.
const KINDS: usize = 8;

pub(super) const ALL: usize = BOARD_INPUTS + PREVIEWS * KINDS;
pub(super) const ON: usize = BOARD_GROUPS + PREVIEWS;

/// The hand-made features that are inputs too: how many counts share an input, and how many inputs
/// the group has.
const FEATURES: [(Feature, u32, i32); 22] = [
    (Holes, 0, 20),
    (HoleRows, 0, 16),
    (Roofs, 0, 12),
    (Overhangs, 0, 4),
    (RowEdges, 1, 14),
    (ReadyRows, 0, 5),
    (Cover1, 0, 10),
    (Cover2, 0, 10),
    (Cover3, 0, 10),
    (Cover4, 0, 10),
    (ToFill1, 0, 24),
    (ToFill2, 1, 14),
    (ToFill3, 1, 14),
    (ToFill4, 1, 14),
    (Steps, 0, 20),
    (Pits, 0, 6),
    (Well, 0, 5),
    (Imbalance, 0, 5),
    (SlotEmpty, 0, 2),
    (SlotSingle, 0, 2),
    (SlotDouble, 0, 3),
    (SlotTriple, 0, 3),
];

/// The inputs that are on for the pieces that will be played next.
pub(super) fn queue_inputs(upcoming: &[PieceKind]) -> impl Iterator<Item = usize> {
    (0..PREVIEWS).map(|at| BOARD_INPUTS + at * KINDS + kind_input(upcoming.get(at).copied()))
}

fn kind_input(kind: Option<PieceKind>) -> usize {
    kind.map_or(KINDS - 1, PieceKind::index)
}

/// The inputs that are on for each of a batch of nodes.
pub(super) struct BoardInputs {
    on: [[i32; MOST_LANES]; BOARD_GROUPS],
    /// How many groups have been read so far, and how many inputs they have.
    groups: usize,
    inputs: i32,
}

impl BoardInputs {
    pub fn new() -> Self {
        Self { on: [[0; _]; _], groups: 0, inputs: 0 }
    }

    #[inline(always)]
    pub fn of(&self, lane: usize) -> impl Iterator<Item = usize> {
        self.on.iter().map(move |group| group[lane] as usize)
    }

    /// There may be as many nodes as a vector has lanes.
    #[inline(always)]
    pub fn read<S: Simd>(&mut self, simd: S, nodes: &[Node]) {
        (self.groups, self.inputs) = (0, 0);
        let zero = Numbers::<S>::splat(simd, 0);
        let mut boards = Batch::<i32, S>([zero + i32::FLOOR; COLUMNS]);
        let [mut spare, mut clears, mut chain, mut risen, mut incoming, mut garbage] = [zero; _];
        for (lane, Node { columns, state, .. }) in nodes.iter().enumerate() {
            for (lanes, &column) in boards.0.iter_mut().zip(columns) {
                lanes[lane] = column;
            }
            spare[lane] = kind_input(state.carried.spare) as i32;
            clears[lane] = state.carried.clears.into();
            chain[lane] = state.carried.chain.into();
            risen[lane] = state.risen.into();
            incoming[lane] = state.incoming.into();
            garbage[lane] = state.to_dig.into();
        }
        self.group::<S>(spare, KINDS as i32);
        self.group::<S>(clears, 12);
        self.group::<S>(chain.min(6) + ((chain - 6).max(0) >> 1), 18);
        self.group::<S>(risen, 12);
        self.group::<S>(incoming, 16);
        self.group::<S>(garbage, 12);

        let mut heights = boards.0;
        let mut lowest = zero + i32::ROWS;
        for height in &mut heights {
            *height = height.height();
            lowest = lowest.min(*height);
        }
        self.read_bulk(&boards, lowest, risen);
        self.read_surface::<S>(&heights, lowest);
        self.read_overhangs(&boards, &heights);
        self.read_rows(&boards, lowest);
        self.read_features(boards);
        assert_eq!((self.groups, self.inputs as usize), (BOARD_GROUPS, BOARD_INPUTS));
    }

    /// Adds a group of `inputs`, and turns on the one nearest to `value`.
    #[inline(always)]
    fn group<S: Simd>(&mut self, value: Numbers<S>, inputs: i32) {
        let on = value.max(0).min(inputs - 1) + self.inputs;
        on.store_slice(&mut self.on[self.groups][..Batch::<i32, S>::LANES]);
        self.groups += 1;
        self.inputs += inputs;
    }

    /// How near the top the stack is, and how many blocks it has.
    #[inline(always)]
    fn read_bulk<S: Simd>(
        &mut self,
        boards: &Batch<i32, S>,
        lowest: Numbers<S>,
        risen: Numbers<S>,
    ) {
        let [_, _, _, a, b, c, d, ..] = boards.0;
        self.group::<S>(boards.used_rows().height() + risen, 24);
        self.group::<S>((a | b | c | d).height() + risen, 22);
        self.group::<S>(lowest + risen, 18);
        let mut blocks = lowest.zero();
        for column in boards.0 {
            blocks += column.count_ones() - 1;
        }
        self.group::<S>((blocks + risen * 9) >> 3, 24);
        // A perfect clear needs an exact number.
        self.group::<S>(blocks, 38);
    }

    /// Each column's height, and the two steps between each three columns.
    #[inline(always)]
    fn read_surface<S: Simd>(&mut self, heights: &[Numbers<S>; COLUMNS], lowest: Numbers<S>) {
        for &height in heights {
            self.group::<S>(height - lowest, 12);
        }
        for x in 2..COLUMNS {
            let first = (heights[x - 1] - heights[x - 2] + 3).max(0).min(6);
            let second = (heights[x] - heights[x - 1] + 3).max(0).min(6);
            self.group::<S>(first * 7 + second, 7 * 7);
        }
    }

    /// The four cells beneath each column's top. Then how deep its highest hole lies, and from
    /// which sides that is open.
    #[inline(always)]
    fn read_overhangs<S: Simd>(&mut self, boards: &Batch<i32, S>, heights: &[Numbers<S>; COLUMNS]) {
        let zero = heights[0].zero();
        for (x, &height) in heights.iter().enumerate() {
            let column = boards.0[x];
            self.group::<S>((column.look_down(4) << height >> 28) & 15, 16);

            let hole = (column.and_below() & !column).highest();
            let mut state = (height - hole.height()).min(4);
            for (beside, more) in [(x.wrapping_sub(1), 4), (x + 1, 8)] {
                if let Some(beside) = boards.0.get(beside) {
                    state += (hole & !beside.and_below()).is_some().select(zero + more, zero);
                }
            }
            self.group::<S>(hole.is_some().select(state, zero), 1 + 4 * 4);
        }
    }

    /// The empty cells of the rows around the lowest column's top, and whether any is covered.
    #[inline(always)]
    fn read_rows<S: Simd>(&mut self, boards: &Batch<i32, S>, lowest: Numbers<S>) {
        const BENEATH: u32 = 3;
        const ABOVE: u32 = 8;
        // Every row is counted at once, with a word for each binary digit of the counts.
        let (mut digits, mut covered) = ([lowest.zero(); 4], lowest.zero());
        for column in boards.0 {
            covered |= (column.and_below() & !column).look_down(BENEATH) << lowest;
            let mut carry = !column.look_down(BENEATH) << lowest;
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        for row in 0..BENEATH + ABOVE {
            let bit = i32::ROWS as u32 - 1 - row;
            let mut empty = lowest.zero();
            for (place, &digit) in (0..).zip(&digits) {
                empty |= ((digit >> bit) & 1) << place;
            }
            if row < BENEATH {
                self.group::<S>(empty, 4);
            } else {
                self.group::<S>((empty - 1).min(7) * 2 + ((covered >> bit) & 1), 16);
            }
        }
    }

    #[inline(always)]
    fn read_features<S: Simd>(&mut self, boards: Batch<i32, S>) {
        let zero = boards.0[0].zero();
        let mut counts = Counts::<S>([zero; _]);
        count_features(&mut counts, boards, zero, zero.is_some());
        // These two are counted from what an empty board has.
        counts.count(RowEdges, zero - 2 * i32::ROWS);
        counts.count(Pits, zero - (COLUMNS as i32 - 1));
        for (feature, halvings, inputs) in FEATURES {
            self.group::<S>(counts.0[feature as usize] >> halvings, inputs);
        }
    }
}

struct Counts<S: Simd>([Numbers<S>; Feature::ALL.len()]);

impl<S: Simd> Tally<S> for Counts<S> {
    #[inline(always)]
    fn wants(&self, _: Feature) -> bool {
        true
    }

    #[inline(always)]
    fn count(&mut self, feature: Feature, times: Numbers<S>) {
        self.0[feature as usize] += times;
    }
}
