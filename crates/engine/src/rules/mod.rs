//! Rule sets. They are data: no code asks which one it is running.

mod file;
mod sheet;

pub use self::file::{BuiltIn, RuleFile};
pub use self::sheet::*;
pub use crate::kicks::{KickSystem, Kicks};

use crate::board::Board;
use crate::geometry::{Cell, Facing, Size};
use crate::input::Action;
use crate::piece::{Letter, Piece, PieceKind, Placement};
use crate::shape::Shape;
use crate::text::BadValue;
use crate::time::Micros;

/// Rules that have been checked and can be played. The only way to get one is through
/// [`Ruleset::try_from`], so the engine trusts any that it is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruleset {
    sheet: RuleSheet,
    pieces: Vec<Piece>,
}

/// Values that are each allowed but cannot be played together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("there are {0} pieces; a rule set needs from 1 to {MOST_PIECES}")]
    PieceCount(usize),
    #[error("two pieces have the letter {letter}")]
    SameLetter { index: usize, letter: Letter },
    #[error("piece {letter} needs a colour or an image")]
    NoLook { index: usize, letter: Letter },
    #[error("piece {letter} does not fit on a {size} board where it appears")]
    NoRoom { index: usize, letter: Letter, size: Size },
    #[error("lock.delay_ms must give a landed piece at least {SHORTEST_REST} ms before it locks")]
    NoRest,
}

const MOST_PIECES: usize = 64;
/// With none, a game that clears its own lines could play endless pieces in no time.
pub(crate) const SHORTEST_REST: Micros = Micros::from_millis(1);

impl RuleError {
    /// The key of a rule file that is most at fault.
    pub fn key(&self) -> String {
        match self {
            Self::PieceCount(_) => "pieces".to_owned(),
            Self::SameLetter { index, .. } => format!("pieces.{index}.letter"),
            Self::NoLook { index, .. } => format!("pieces.{index}"),
            Self::NoRoom { index, .. } => format!("pieces.{index}.shape"),
            Self::NoRest => "lock.delay_ms".to_owned(),
        }
    }
}

impl TryFrom<RuleSheet> for Ruleset {
    type Error = RuleError;

    fn try_from(sheet: RuleSheet) -> Result<Self, RuleError> {
        if !(1..=MOST_PIECES).contains(&sheet.pieces.len()) {
            return Err(RuleError::PieceCount(sheet.pieces.len()));
        }
        if sheet.lock.down != LockDown::Step && sheet.lock.delay_ms.get() < SHORTEST_REST {
            return Err(RuleError::NoRest);
        }

        let empty = Board::new(sheet.board);
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, entry) in sheet.pieces.iter().enumerate() {
            let (piece, letter) = (Piece::new(entry, &sheet), entry.letter);
            if pieces.iter().any(|earlier| earlier.letter == letter) {
                return Err(RuleError::SameLetter { index, letter });
            }
            if entry.colour.is_none() && entry.image.is_none() {
                return Err(RuleError::NoLook { index, letter });
            }
            if !empty.fits(piece.shape(Facing::North).moved(piece.spawn_corner)) {
                return Err(RuleError::NoRoom { index, letter, size: sheet.board });
            }
            pieces.push(piece);
        }
        Ok(Self { sheet, pieces })
    }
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

    pub fn start_levels(&self) -> std::ops::RangeInclusive<u32> {
        1..=99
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

    /// How long gravity takes over one row at `level`.
    pub fn fall_time(&self, level: u32) -> Micros {
        Micros(self.sheet.gravity.fall_us.at(level.saturating_sub(1)).into())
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
