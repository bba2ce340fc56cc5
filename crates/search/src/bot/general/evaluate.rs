//! How good a board of any size looks.

use minofall_engine::rules::LockDown;
use minofall_engine::{Pace, Ruleset};

use crate::bot::weights::Feature::{self, *};
use crate::bot::weights::Weights;

const MOST_COLUMNS: usize = 64;

/// Adds up the weighted features of a board, given as a word for each row from the floor.
#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    weights: Weights,
    columns: usize,
    skyline: i32,
    /// The right-hand column is kept open for quads, as far as the weights ask for that.
    keeps_well: bool,
    /// The row that a falling piece's lowest blocks are on after each number of shifts.
    glide_path: Vec<i32>,
    /// Whether a piece that has landed has no time to move on.
    locks_on_landing: bool,
}

impl Evaluator {
    pub fn new(rules: &Ruleset, weights: Weights, pace: Pace) -> Self {
        let columns = rules.size().columns() as usize;
        let lowest = rules.kinds().map(|kind| rules.shape(rules.spawn_placement(kind)).bottom());
        let start = lowest.min().unwrap_or(0);
        let after = |shifts: u64| {
            start.saturating_sub(pace.rows_by(pace.first_key(rules) + pace.key_interval * shifts))
        };
        Self {
            keeps_well: weights[WellBlocks] != 0,
            weights,
            columns,
            skyline: rules.size().skyline(),
            glide_path: (0..columns as u64).map(after).collect(),
            locks_on_landing: rules.sheet().lock.down == LockDown::Step,
        }
    }

    /// `risen` rows of garbage will have lifted the stack.
    pub fn worth(&self, rows: &[u64], risen: i32) -> i32 {
        let mut tally = Tally { weights: &self.weights, total: 0 };
        let mut heights = [0; MOST_COLUMNS];
        let heights = &mut heights[..self.columns];
        self.depths(rows, heights, &mut tally);
        self.surface(heights, &mut tally);
        self.height(rows.len() as i32 + risen, heights, &mut tally);
        tally.total
    }

    /// Goes down the rows, and so also finds the `heights` of the columns.
    fn depths(&self, rows: &[u64], heights: &mut [i32], tally: &mut Tally<'_>) {
        let full = u64::MAX >> (MOST_COLUMNS - self.columns);
        let well = u64::from(self.keeps_well) << (self.columns - 1);
        let (mut covered, mut above, mut ready) = (0_u64, 0, 0);
        let mut has_found_a_lid = false;
        for (y, &row) in rows.iter().enumerate().rev() {
            let mut tops = row & !covered;
            while tops != 0 {
                heights[tops.trailing_zeros() as usize] = y as i32 + 1;
                tops &= tops - 1;
            }
            let holes = covered & !row;
            if holes != 0 {
                let sky = full & !(covered | row | well);
                let from_side = (sky << 1 & sky << 2) | (sky >> 1 & sky >> 2);
                tally.count(Holes, (holes & !well).count_ones() as i32);
                tally.count(Overhangs, (holes & from_side).count_ones() as i32);
                tally.count(HoleRows, i32::from(holes & !well != 0));
                tally.count(Roofs, i32::from(holes & above & !well != 0));
                tally.count(WellCovered, i32::from(holes & above & well != 0));
            }
            // The rows that must clear before the highest hole is open, and their empty cells.
            if holes & above != 0 && !has_found_a_lid {
                has_found_a_lid = true;
                for &lid in rows[y + 1..].iter().filter(|&&lid| lid & holes != 0) {
                    tally.count(Cover1, 1);
                    tally.count(ToFill1, (full & !lid).count_ones() as i32);
                }
            }
            if row & well != 0 {
                tally.count(WellBlocks, 1);
                tally.count(WellToFill, (full & !row).count_ones() as i32);
            }
            ready += i32::from(row | well == full && covered & well == 0 && well != 0);
            let walled = row | well;
            tally.count(RowEdges, ((walled ^ (walled << 1 | 1)) & full).count_ones() as i32);
            (covered, above) = (covered | row, row);
        }
        tally.count(ReadyRows, ready.min(4));
        tally.count(QuadReady, i32::from(ready >= 4));
    }

    fn surface(&self, heights: &[i32], tally: &mut Tally<'_>) {
        let stack = &heights[..self.columns - usize::from(self.keeps_well)];
        let mut kinds_of_step = [false; 3];
        for (x, pair) in stack.windows(2).enumerate() {
            let step = pair[1] - pair[0];
            tally.count(if step > 0 { StepsUp } else { Steps }, step.abs());
            tally.count(Cliffs, i32::from(step.abs() > 2));
            tally.count(Flats, i32::from(step == 0));
            if let Some(is_there) = kinds_of_step.get_mut((step + 1) as usize) {
                *is_there = true;
            }
            if x == 0 {
                tally.count(LowLeft, step.clamp(0, 4));
            }
        }
        let [has_step_down, has_flat, has_step_up] = kinds_of_step;
        tally.count(NoFlat, i32::from(!has_flat));
        tally.count(NoStep, i32::from(!has_step_down) + i32::from(!has_step_up));

        for (x, &height) in stack.iter().enumerate() {
            let sides = [x.wrapping_sub(1), x + 1].into_iter().filter_map(|x| stack.get(x));
            let depth = sides.min().map_or(0, |rim| rim - height);
            tally.count(Pits, i32::from(depth == 2));
            tally.count(DeepPits, i32::from(depth > 2));
            tally.count(Well, (depth - 3).max(0));
        }
        if let [.., before, last] = *stack {
            tally.count(LowByWell, (before - last).clamp(0, 4));
        }
    }

    fn height(&self, tallest: i32, heights: &[i32], tally: &mut Tally<'_>) {
        let excess = (tallest - self.skyline / 2).max(0);
        tally.count(Tallest, tallest);
        tally.count(Towering, excess * excess);
        // In sixteenths of the board, so that it means the same on any.
        let bulk = 16 * heights.iter().sum::<i32>() / (self.skyline * self.columns as i32);
        tally.count(Bulk, bulk * bulk);

        let middle = self.columns / 2;
        self.way_to_wall(heights[middle..].iter(), [SqueezeRight, CutOffRight], tally);
        self.way_to_wall(heights[..=middle].iter().rev(), [SqueezeLeft, CutOffLeft], tally);
    }

    /// Follows a piece from the middle to a wall, over columns of these heights.
    fn way_to_wall<'a>(
        &self,
        heights: impl Iterator<Item = &'a i32> + Clone,
        [squeeze, cut_off]: [Feature; 2],
        tally: &mut Tally<'_>,
    ) {
        /// A piece that stands upright hangs lower, and the stack will grow. It is in twentieths of
        /// the well, since the stack of a larger one takes longer to bring down.
        const ROOM_WANTED: i32 = 8;
        let (mut row, mut least_room) = (i32::MAX, ROOM_WANTED);
        let mut is_cut_off = false;
        for ((&from, &to), &falling) in heights.clone().zip(heights.skip(1)).zip(&self.glide_path) {
            row = row.min(falling).max(from);
            is_cut_off |= to > row || (self.locks_on_landing && falling < from);
            tally.count(cut_off, i32::from(is_cut_off));
            least_room = least_room.min((falling - from.max(to)).saturating_mul(20) / self.skyline);
        }
        if self.locks_on_landing {
            tally.count(squeeze, (ROOM_WANTED - least_room).min(2 * ROOM_WANTED).pow(2));
        }
    }
}

struct Tally<'a> {
    weights: &'a Weights,
    total: i32,
}

impl Tally<'_> {
    fn count(&mut self, feature: Feature, times: i32) {
        self.total += self.weights[feature] * times;
    }
}
