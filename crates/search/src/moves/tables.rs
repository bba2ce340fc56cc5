//! A rule set's pieces and kicks, restated for the generator.
//!
//! A piece's *anchor* is the lower left corner of the smallest rectangle around it. Facings
//! that have the same shape then fit at the same anchors.

use minofall_engine::rules::{KickSystem, Promotion, SpinRule};
use minofall_engine::{
    BuiltIn, Cell, Corners, Facing, Piece, PieceKind, Placement, Ruleset, Spin, Turn,
};

use crate::stack::COLUMNS;

pub(super) const FACINGS: usize = Facing::ALL.len();

/// No kick of either system moves an anchor further, in any direction.
pub(super) const LONGEST_KICK: usize = 4;

/// All that the generator needs to know about one kind of piece.
#[derive(Clone, Debug)]
pub(crate) struct PieceTable {
    pub kind: PieceKind,
    /// A pose for each [`Facing`]. The O has only one.
    pub poses: Vec<Pose>,
    /// The anchor at which it appears, facing north.
    pub spawn: Cell,
    /// What it scores when it is turned to where it cannot move.
    pub stuck_spin: Spin,
}

/// A piece in one facing.
#[derive(Clone, Debug)]
pub(crate) struct Pose {
    /// The piece's blocks, counted from the anchor, as are `corners`.
    pub cells: [Cell; 4],
    pub corners: Option<Corners>,
    width: usize,
    /// Its blocks column by column, between empty margins. [`Self::TOP_ROW`] is the lowest bit.
    columns: [i32; 2 * COLUMNS],
    /// The first facing that has this shape.
    pub twin: usize,
    pub turns: Vec<TurnKicks>,
    /// Where the anchor is, counted from the corner of the engine's box.
    anchor: Cell,
}

/// One turn from a facing: the facing that it gives, and its kicks in the order of testing.
#[derive(Clone, Debug)]
pub(crate) struct TurnKicks {
    pub to: usize,
    /// The most rows that any of the kicks rises. The flood lifts the piece by that much first, so
    /// that every kick then moves it down, and one loop serves them all. An anchor that this lifts
    /// out of its word could only have turned into the open sky.
    pub lift: u32,
    pub kicks: Vec<Kick>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Kick {
    /// How many columns the anchor moves to the right.
    pub right: i32,
    /// How many rows it moves down, after the turn's [`lift`](TurnKicks::lift).
    pub drop: u32,
    /// Whether it makes a mini T-spin a full one. This only matters to a piece with corners.
    pub promotes: bool,
}

impl PieceTable {
    /// Returns `None` unless the piece is one of the seven and turns by SRS or SRS+.
    pub fn new(rules: &Ruleset, kind: PieceKind) -> Option<Self> {
        let piece = rules.piece(kind);
        let shapes = |piece: &Piece| Facing::ALL.map(|facing| piece.shape(facing));
        let standard = BuiltIn::Modern.rules();
        let is_standard = standard.pieces().iter().any(|other| shapes(other) == shapes(piece));
        let is_srs = matches!(piece.kick_system(), Some(KickSystem::Srs | KickSystem::SrsPlus));
        if !(is_standard && is_srs) {
            return None;
        }

        let mut poses = Vec::from(Facing::ALL.map(|facing| Pose::new(rules, piece, facing)));
        for facing in 0..poses.len() {
            poses[facing].twin = poses.iter().position(|pose| pose.cells == poses[facing].cells)?;
        }
        let is_t = poses[0].corners.is_some();
        let stuck_spin = match rules.sheet().spins.detect {
            SpinRule::AllMiniPlus => Spin::Mini,
            SpinRule::AllMini if !is_t => Spin::Mini,
            SpinRule::All if !is_t => Spin::Full,
            _ => Spin::None,
        };
        if poses.iter().all(|pose| pose.twin == 0) && stuck_spin == Spin::None {
            poses.truncate(1);
            poses[0].turns.clear();
        }
        let spawn = rules.spawn_placement(kind).corner + poses[0].anchor;
        Some(Self { kind, poses, spawn, stuck_spin })
    }

    pub fn can_spin(&self) -> bool {
        self.stuck_spin != Spin::None || self.poses[0].corners.is_some()
    }

    pub fn can_turn(&self) -> bool {
        self.poses.len() > 1
    }

    /// The first facing of each shape, and its pose.
    #[inline(always)]
    pub fn shapes(&self) -> impl Iterator<Item = (usize, &Pose)> {
        self.poses.iter().enumerate().filter(|(facing, pose)| pose.twin == *facing)
    }

    pub fn placement(&self, facing: usize, anchor: Cell) -> Placement {
        let corner = anchor - self.poses[facing].anchor;
        Placement { kind: self.kind, facing: Facing::ALL[facing], corner }
    }
}

impl Pose {
    /// The highest row that a block can be in, counted from the anchor.
    pub const TOP_ROW: u32 = 3;

    /// The piece's blocks in each column of the board, when its anchor is in column `x`.
    #[inline(always)]
    pub fn columns_at(&self, x: usize) -> &[i32; COLUMNS] {
        self.columns[COLUMNS - x..].first_chunk().expect("the anchor is on the board")
    }

    /// How many columns the anchor can be in. The limits change nothing, but tell the compiler
    /// which columns need no test.
    #[inline(always)]
    pub fn anchors(&self) -> usize {
        COLUMNS + 1 - self.width.clamp(1, 4)
    }

    fn new(rules: &Ruleset, piece: &Piece, facing: Facing) -> Self {
        let anchor_of =
            |facing| Cell::new(piece.shape(facing).left(), piece.shape(facing).bottom());
        let shape = piece.shape(facing);
        let anchor = anchor_of(facing);
        let spins = &rules.sheet().spins;
        let corners = piece.corners(facing).filter(|_| spins.detect != SpinRule::None);
        let promotes = |turn, test: usize| match corners {
            Some(_) => spins.promotion != Promotion::Never && Promotion::is_earned_by(turn, test),
            // Promotion means nothing to this piece, so its kicks alternate between the flood's two
            // maps of arrivals. A kick then need not wait for the one before it to reach memory.
            None => test.is_multiple_of(2),
        };

        let turning = |turn: Turn| {
            let to = facing.turned(turn);
            let steps = || piece.tests(facing, turn).map(|step| step + anchor_of(to) - anchor);
            let lift = steps().map(|step| step.y).fold(0, i32::max);
            let kicks = (1..).zip(steps()).map(|(test, step)| Kick {
                right: step.x,
                drop: lift.abs_diff(step.y),
                promotes: promotes(turn, test),
            });
            TurnKicks { to: to as usize, lift: lift.unsigned_abs(), kicks: kicks.collect() }
        };
        let turns = rules.turns();
        let from_anchor = |cell| cell - anchor;
        let cells: Vec<Cell> = shape.cells().map(from_anchor).collect();
        let mut columns = [0; _];
        for cell in &cells {
            columns[COLUMNS + cell.x as usize] |= 1 << Self::TOP_ROW >> cell.y;
        }
        Self {
            columns,
            cells: cells.try_into().expect("the piece is a tetromino"),
            corners: corners.map(|Corners { front, back }| Corners {
                front: front.map(from_anchor),
                back: back.map(from_anchor),
            }),
            width: shape.width() as usize,
            twin: facing as usize,
            turns: turns.map(turning).collect(),
            anchor,
        }
    }
}
