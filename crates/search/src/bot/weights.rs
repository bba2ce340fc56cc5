//! What the bot cares about, and how much. The numbers are in the crate's `weights` folder.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use minofall_engine::named_enum;

named_enum! {
    /// Something to count. A line of play is worth the sum of each count times its weight.
    pub enum Feature {
        // Earned by each lock.
        /// Each row of garbage sent.
        Attack = "attack",
        /// Each lock that sends any. Every attack has a gap of its own to dig for.
        Attacks = "attacks",
        /// Each row of the next few locks that is more than the opponent has room for.
        Finish = "finish",
        /// No count, but how much of what the opponent could send is expected, in per cent.
        Threat = "threat",
        /// Each hundred points, at level 1.
        Points = "points",
        /// Each row of garbage cleared, in a game of digging.
        Dug = "dug",
        /// Each row sent or dug so far, again with every piece: sooner is better.
        Haste = "haste",
        Single = "single",
        Double = "double",
        Triple = "triple",
        Quad = "quad",
        MiniSpin = "mini_spin",
        SpinSingle = "spin_single",
        SpinDouble = "spin_double",
        SpinTriple = "spin_triple",
        PerfectClear = "perfect_clear",
        /// A T placed without a spin that clears.
        WastedT = "wasted_t",
        /// A piece that a straight drop could not have placed.
        Tuck = "tuck",
        /// The square of the rows by which the middle columns pass half the board's height.
        Danger = "danger",
        /// The rows by which they pass the height five rows below that.
        Exposure = "exposure",

        // What is carried on to the next piece.
        BackToBack = "back_to_back",
        Combo = "combo",
        HeldT = "held_t",
        HeldI = "held_i",

        // Slots for a T-spin, by the lines that they would clear.
        SlotEmpty = "slot_empty",
        SlotSingle = "slot_single",
        SlotDouble = "slot_double",
        SlotTriple = "slot_triple",
        /// Any of them, with a T in hold.
        SlotAndT = "slot_and_t",

        // The surface.
        Tallest = "tallest",
        /// The square of the rows by which the tallest column passes half the board's height.
        Towering = "towering",
        /// The heights of the outermost columns, of the next two, and of the other six.
        EdgeHeight = "edge_height",
        SideHeight = "side_height",
        MiddleHeight = "middle_height",
        /// Differences of height between neighbours, with the deepest well filled in.
        Steps = "steps",
        StepsSquared = "steps_squared",
        /// Neighbours of equal height.
        Flats = "flats",
        /// How far a chessboard's colours are from balance, which only a T can change.
        Imbalance = "imbalance",
        /// The deepest well's rows, up to four.
        Well = "well",
        /// Its being in one of the outermost columns, or in the next ones, and so on inwards.
        WellAt0 = "well_at_0",
        WellAt1 = "well_at_1",
        WellAt2 = "well_at_2",
        WellAt3 = "well_at_3",
        /// The rows of other wells after their first, and again after their second.
        Pits = "pits",
        DeepPits = "deep_pits",
        /// Rows that lack only one block and are open to it, up to four.
        ReadyRows = "ready_rows",
        /// Edges between full and empty cells along the rows.
        RowEdges = "row_edges",

        // What lies beneath.
        /// Empty cells with a block somewhere above.
        Holes = "holes",
        HoleRows = "hole_rows",
        /// Rows with a hole that a piece could slide into.
        Overhangs = "overhangs",
        /// Rows with a hole directly beneath a block: a run of garbage counts once.
        Roofs = "roofs",
        /// Rows that must be cleared to open the highest hole, the highest two, and so on.
        Cover1 = "cover_1",
        Cover2 = "cover_2",
        Cover3 = "cover_3",
        Cover4 = "cover_4",
        /// The empty cells of those rows.
        ToFill1 = "to_fill_1",
        ToFill2 = "to_fill_2",
        ToFill3 = "to_fill_3",
        ToFill4 = "to_fill_4",

        // Only in the general search. There `Steps` go down to the right, `Pits` and `DeepPits` are
        // counted whole, and `Well` is the rows by which a pit is deeper than three.
        StepsUp = "steps_up",
        /// Steps of more than two rows.
        Cliffs = "cliffs",
        /// The surface has no flat place, or lacks a step of one row in either direction.
        NoFlat = "no_flat",
        NoStep = "no_step",
        /// How far the left-hand column, and the one beside the well, lie below their neighbours.
        LowLeft = "low_left",
        LowByWell = "low_by_well",
        /// Blocks in the right-hand column. Unless this has a weight, no well is kept there.
        WellBlocks = "well_blocks",
        /// The empty cells of their rows.
        WellToFill = "well_to_fill",
        WellCovered = "well_covered",
        /// An I would clear four lines.
        QuadReady = "quad_ready",
        /// The square of the stack's mean height.
        Bulk = "bulk",
        /// The square of the room that a piece lacks to be sure of reaching that wall in time.
        SqueezeLeft = "squeeze_left",
        SqueezeRight = "squeeze_right",
        /// The columns on that side that it cannot reach at all.
        CutOffLeft = "cut_off_left",
        CutOffRight = "cut_off_right",
    }
}

/// A weight for each [`Feature`]. As text it is TOML, in which a missing feature weighs nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights([i32; Feature::ALL.len()]);

impl Weights {
    /// These, moved by `percent` of the way from `from` to `to`.
    pub(crate) fn moved(&self, (from, to): (&Self, &Self), percent: i32) -> Self {
        Self(Feature::ALL.map(|it| self[it] + (to[it] - from[it]) * percent / 100))
    }
}

impl Default for Weights {
    /// Nothing counts.
    fn default() -> Self {
        Self([0; _])
    }
}

impl Index<Feature> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Weights {
    fn index_mut(&mut self, feature: Feature) -> &mut i32 {
        &mut self.0[feature as usize]
    }
}

impl FromStr for Weights {
    type Err = toml::de::Error;

    /// Each fits sixteen bits, so that no sum of them overflows.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let listed: BTreeMap<Feature, i16> = toml::from_str(text)?;
        Ok(Self(
            Feature::ALL.map(|feature| listed.get(&feature).map_or(0, |&weight| weight.into())),
        ))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut used = Feature::ALL.into_iter().filter(|&feature| self[feature] != 0);
        used.try_for_each(|feature| writeln!(formatter, "{feature} = {}", self[feature]))
    }
}
