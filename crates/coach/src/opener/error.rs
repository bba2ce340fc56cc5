//! Why a text is not an opener.

use std::fmt;

use minofall_engine::Cell;
use minofall_formats::FumenError;

use super::Opener;
use super::opener_stage::MOST_PIECES;
use super::text::MOST_PICTURES;
use super::variant_builder::{MOST_STAGES, MOST_VARIANTS};

/// Why a text could not be read as an opener.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenerError {
    #[error("it shows no piece to place; paste a fumen, or draw the pieces with their letters")]
    Empty,
    #[error("it is longer than {} KiB", Opener::MOST_BYTES / 1024)]
    TooLong,
    #[error("{place}: {fault}")]
    At { place: Place, fault: Fault },
}

/// Where in a file something is. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    /// The page of the fumen, if that line has one.
    pub page: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}", self.line)?;
        self.page.map_or(Ok(()), |page| write!(formatter, ", page {page}"))
    }
}

/// What is wrong with one line or picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the fumen cannot be read: {0}")]
    Fumen(#[from] FumenError),
    #[error("this link holds no fumen; open it and copy the address that has v115@ in it")]
    LinkWithoutFumen,
    #[error("{0}")]
    Drawing(String),
    #[error("the block {} is grey, but an opener starts on an empty board", at(.0))]
    GreyAtStart(Cell),
    #[error(
        "the grey blocks are not what an earlier picture leaves; \
         they differ from the nearest {}", at(.0)
    )]
    DoesNotFollow(Cell),
    #[error("the {letter} blocks {} do not make whole {letter} pieces", at(.cell))]
    NotWholePieces { letter: char, cell: Cell },
    #[error("the {letter} {} has nothing to rest on, or no way in", at(.cell))]
    Unreachable { letter: char, cell: Cell },
    #[error("the pieces shut each other out, in whichever order they are placed")]
    NoOrder,
    #[error("a picture may add up to {MOST_PIECES} pieces")]
    TooManyPieces,
    #[error("a variant may have up to {MOST_STAGES} stages")]
    TooManyStages,
    #[error("an opener may have up to {MOST_VARIANTS} variants")]
    TooManyVariants,
    #[error("an opener may have up to {MOST_PICTURES} pages and drawings")]
    TooManyPictures,
}

impl Fault {
    pub(super) fn at(self, place: Place) -> OpenerError {
        OpenerError::At { place, fault: self }
    }
}

/// Describes a cell as a player would, counting from 1.
fn at(cell: &Cell) -> String {
    format!("at column {}, row {} from the floor", cell.x + 1, cell.y + 1)
}
