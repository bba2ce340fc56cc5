//! Rule sets. They are data: no code asks which one it is running.

mod check;
mod display;
mod families;
mod file;
mod sheet;

pub use self::check::RuleError;
pub(crate) use self::check::SHORTEST_REST;
pub use self::display::DisplayRules;
pub use self::families::*;
pub use self::file::{BuiltIn, RuleFile};
pub use self::sheet::*;
pub use crate::frame_rate::FrameRate;
pub use crate::kicks::{KickSystem, Kicks};

use crate::frame_rate::Speed;
use crate::geometry::{Cell, Facing, Size, Turn};
use crate::input::Action;
use crate::piece::{Piece, PieceKind, Placement};
use crate::shape::Shape;
use crate::text::{BadValue, Bounded};
use crate::time::Micros;

/// Rules that have been checked and can be played. The only way to get one is through
/// [`Ruleset::try_from`], so the engine trusts any that it is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset {
    sheet: RuleSheet,
    pieces: Vec<Piece>,
}

impl Ruleset {
    pub fn sheet(&self) -> &RuleSheet {
        &self.sheet
    }

    /// A copy with some values changed, checked afresh.
    pub fn edited(&self, edit: impl FnOnce(&mut RuleSheet)) -> Result<Self, RuleError> {
        let mut sheet = self.sheet.clone();
        edit(&mut sheet);
        sheet.try_into()
    }

    pub fn size(&self) -> Size {
        self.sheet.board
    }

    /// The levels that a game may start at. The lowest is the usual one.
    pub fn start_levels(&self) -> std::ops::RangeInclusive<u32> {
        let levels = &self.sheet.levels;
        levels.first_level()..=levels.highest_start.map_or(99, Bounded::get)
    }

    /// Starting blocks leave the top four visible rows free.
    pub fn most_starting_rows(&self) -> u32 {
        self.size().height.get() - 4
    }

    pub fn allows(&self, action: Action) -> bool {
        match action {
            Action::Hold => self.sheet.controls.hold,
            Action::HardDrop => self.sheet.controls.hard_drop,
            Action::HalfTurn => self.sheet.controls.half_turn,
            _ => true,
        }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        Turn::ALL.into_iter().filter(|&turn| self.allows(turn.into()))
    }

    /// How long gravity takes over one row at `level`.
    pub fn fall_time(&self, level: u32) -> Micros {
        match self.sheet.frames {
            Some(frames) => self.speed(frames.rate, level).row_time(frames.rate),
            None => self.listed_fall_time(level).expect("rules without frames have fall_us"),
        }
    }

    /// Gravity at `level`, for play in frames.
    pub(crate) fn speed(&self, rate: FrameRate, level: u32) -> Speed {
        if let Some(row_time) = self.listed_fall_time(level) {
            return Speed::from_row_time(row_time, rate);
        }
        let speeds = &self.sheet.gravity.speeds;
        let reached = speeds.partition_point(|entry| entry.level.get() <= level);
        let entry = &speeds[reached.saturating_sub(1)];
        Speed { rows: entry.rows.get().into(), frames: entry.frames.get().into() }
    }

    fn listed_fall_time(&self, level: u32) -> Option<Micros> {
        let index = level.saturating_sub(self.sheet.levels.first_level());
        Some(Micros(self.sheet.gravity.fall_us.as_ref()?.at(index).into()))
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn piece(&self, kind: PieceKind) -> &Piece {
        &self.pieces[kind.index()]
    }

    pub fn kinds(&self) -> impl Iterator<Item = PieceKind> + use<> {
        (0..self.pieces.len() as u8).map(PieceKind)
    }

    /// The piece that T-spins are made with.
    pub fn t_piece(&self) -> Option<PieceKind> {
        self.kinds().find(|&kind| self.piece(kind).corners(Facing::North).is_some())
    }

    pub fn letter(&self, kind: PieceKind) -> char {
        self.piece(kind).letter.get()
    }

    /// The piece with this letter, in either case.
    pub fn kind(&self, letter: char) -> Result<PieceKind, BadValue> {
        self.kinds()
            .find(|&kind| self.piece(kind).letter.get().eq_ignore_ascii_case(&letter))
            .ok_or_else(|| {
                let letters: String = self.pieces.iter().map(|piece| piece.letter.get()).collect();
                BadValue::new(format_args!("one of the pieces {letters}"), &letter.to_string())
            })
    }

    /// The cells that a placement covers.
    pub fn shape(&self, placement: Placement) -> Shape {
        self.piece(placement.kind).shape(placement.facing).moved(placement.corner)
    }

    pub fn spawn_placement(&self, kind: PieceKind) -> Placement {
        Placement { kind, facing: Facing::North, corner: self.piece(kind).spawn_corner }
    }

    /// The placement whose [centre](Piece::centre) is at `centre`.
    pub fn placement_at(&self, kind: PieceKind, facing: Facing, centre: Cell) -> Placement {
        Placement { kind, facing, corner: centre - self.piece(kind).centre(facing) }
    }
}
