//! Minofall's text formats: from text to checked values and back. Nothing here opens a file.

mod board;
mod fumen;
mod pieces;
mod script;
mod state;

pub use board::{read_board, write_board};
pub use fumen::{Flags, FumenError, Page, PagePiece, is_fumen, read_fumen};
pub use pieces::{read_placement, read_queue};
pub use script::Script;
pub use state::{FinalState, LockLog};

/// The lines of a text that say something, numbered from 1, without their `#` comments.
fn meaningful_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()))
        .filter(|(_, line)| !line.is_empty())
}
