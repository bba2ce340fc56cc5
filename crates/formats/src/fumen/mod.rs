//! Fumen, version 115: the strings in which players share boards.

mod page;
mod quiz;
mod read;
mod write;

pub use page::{Flags, FumenPage, PagePiece};
pub use quiz::Quiz;
pub use read::{is_fumen, read_fumen};

pub use write::write_fumen;

use minofall_engine::text::BadValue;
use minofall_engine::{Cell, Facing};

/// Why a fumen could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("only fumen that starts with v115@ can be read")]
    Version,
    #[error("character {position} after the @ is {found:?}, which fumen does not use")]
    StrayCharacter { position: usize, found: char },
    #[error("it is cut short on page {page}")]
    CutShort { page: usize },
    #[error("page {page} is damaged: {fault}")]
    Damaged { page: usize, fault: &'static str },
    #[error("it has more than {MOST_PAGES} pages")]
    TooManyPages,
    #[error("a fumen is {COLUMNS} columns wide, but the board is {0}")]
    Width(i32),
    #[error("a fumen is {ROWS} rows high, but the stack is higher")]
    Height,
    #[error("these rules give the piece {0} another shape")]
    OtherShape(char),
    #[error("it has a piece that these rules lack: {0}")]
    ForeignPiece(#[from] BadValue),
}

const COLUMNS: usize = 10;
/// Rows above the floor. One more lies beneath it, waiting to rise.
const ROWS: usize = 23;
const MOST_PAGES: usize = 10_000;
/// What the cell values stand for.
const MARKS: &[u8; 9] = b"_ILOZTJSX";
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const CELLS: u32 = (COLUMNS * (ROWS + 1)) as u32;
const STORED_FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// Fumen is older than the agreed centres, and places some pieces by another of their blocks.
/// This is the step from that block to the centre.
fn centre_from_stored(letter: char, facing: Facing) -> Cell {
    use Facing::{East, North, South, West};
    match (letter, facing) {
        ('O' | 'S' | 'Z', North) | ('I', West) => Cell::new(0, -1),
        ('O' | 'I', South) | ('Z', West) => Cell::new(1, 0),
        ('O', West) => Cell::new(1, -1),
        ('S', East) => Cell::new(-1, 0),
        _ => Cell::new(0, 0),
    }
}
