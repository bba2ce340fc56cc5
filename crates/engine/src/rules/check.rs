//! Checking that the values of a sheet suit each other.

use super::{LockDown, PieceEntry, RuleSheet, Ruleset};
use crate::board::Board;
use crate::geometry::{Facing, Size};
use crate::picture::Picture;
use crate::piece::{Letter, Piece};
use crate::time::Micros;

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
    #[error("piece {letter} needs 1 or 3 turns, each with the box and block count of its shape")]
    Turns { index: usize, letter: Letter },
    #[error("frames.rate must come to between 1 and 1000 frames a second")]
    FrameRate,
    #[error("{0} counts frames, so it needs a [frames] section")]
    NeedsFrames(&'static str),
    #[error("gravity.growth cannot be used with a [frames] section")]
    GrowthInFrames,
    #[error("gravity needs fall_us or speeds")]
    NoGravity,
    #[error("{0} must be in rising order")]
    OutOfOrder(&'static str),
    #[error("the lists of queue.history may have up to {MOST_PIECES} letters")]
    LongHistory,
    #[error("a grade's name is 1 to {LONGEST_GRADE} letters, digits or signs")]
    GradeName,
}

const MOST_PIECES: usize = 64;
const LONGEST_GRADE: usize = 8;
/// The shortest lock delay. With none, a game that clears its own lines could play endless pieces
/// in no time.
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
            Self::Turns { index, .. } => format!("pieces.{index}.turns"),
            Self::FrameRate => "frames.rate".to_owned(),
            Self::NeedsFrames(key) | Self::OutOfOrder(key) => (*key).to_owned(),
            Self::GrowthInFrames => "gravity.growth".to_owned(),
            Self::NoGravity => "gravity".to_owned(),
            Self::LongHistory => "queue.history".to_owned(),
            Self::GradeName => "grades".to_owned(),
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
        check_gravity(&sheet)?;
        check_lists(&sheet)?;

        let empty = Board::new(sheet.board);
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, entry) in sheet.pieces.iter().enumerate() {
            let piece = Piece::new(entry, &sheet);
            let letter = entry.letter;
            if pieces.iter().any(|earlier| earlier.letter == letter) {
                return Err(RuleError::SameLetter { index, letter });
            }
            if !has_matching_turns(entry) {
                return Err(RuleError::Turns { index, letter });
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

fn check_gravity(sheet: &RuleSheet) -> Result<(), RuleError> {
    let speeds = &sheet.gravity.speeds;
    match sheet.frames {
        None if !speeds.is_empty() => Err(RuleError::NeedsFrames("gravity.speeds")),
        None if sheet.spawn.extra_frames.is_some() => {
            Err(RuleError::NeedsFrames("spawn.extra_frames"))
        }
        Some(frames) if !frames.rate.is_playable() => Err(RuleError::FrameRate),
        Some(_) if sheet.gravity.growth.is_some() => Err(RuleError::GrowthInFrames),
        _ if sheet.gravity.fall_us.is_none() && speeds.is_empty() => Err(RuleError::NoGravity),
        _ if !speeds.is_sorted_by(|a, b| a.level < b.level) => {
            Err(RuleError::OutOfOrder("gravity.speeds"))
        }
        _ => Ok(()),
    }
}

fn check_lists(sheet: &RuleSheet) -> Result<(), RuleError> {
    if let Some(history) = &sheet.queue.history
        && history.start.len().max(history.openers.len()) > MOST_PIECES
    {
        return Err(RuleError::LongHistory);
    }
    let Some(grades) = &sheet.grades else { return Ok(()) };
    if !grades.ladder.is_sorted_by(|a, b| a.score < b.score) {
        return Err(RuleError::OutOfOrder("grades.ladder"));
    }
    if !grades.checkpoints.is_sorted_by(|a, b| a.level < b.level) {
        return Err(RuleError::OutOfOrder("grades.checkpoints"));
    }
    let mut names = grades.ladder.iter().map(|rung| &rung.name).chain([&grades.top]);
    let is_short = |name: &String| {
        (1..=LONGEST_GRADE).contains(&name.len()) && name.bytes().all(|b| b.is_ascii_graphic())
    };
    names.all(is_short).then_some(()).ok_or(RuleError::GradeName)
}

fn has_matching_turns(entry: &PieceEntry) -> bool {
    let measure = |picture: &Picture| (picture.side(), picture.blocks().len());
    matches!(entry.turns.len(), 0 | 1 | 3)
        && entry.turns.iter().all(|turn| measure(turn) == measure(&entry.shape))
}
