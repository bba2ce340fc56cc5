//! Minofall's text formats: from text to checked values and back. Nothing here opens a file.

mod board;
mod fumen;
mod name;
pub mod net;
mod other_game;
mod pattern;
mod pieces;
mod replay;
mod script;
mod skin;
mod state;
pub mod tbp;
mod tetrio;

pub use board::{read_board, read_board_height, write_board};
pub use fumen::{Flags, FumenError, FumenPage, PagePiece, Quiz, is_fumen, read_fumen, write_fumen};
pub use name::{Name, is_hidden_control};
pub use other_game::OtherGame;
pub use pattern::{Pattern, PatternError, PatternFault, read_pattern};
pub use pieces::{read_placement, read_queue};
pub use replay::{
    Ending, Entrant, FirstTo, MatchReplay, Recording, Replay, ReplayError, ReplayUsage, Retirement,
    Round, WinsNeeded, next_sitting,
};
pub use script::{Script, TooLong};
pub use skin::{PieceTiles, SKIN_LETTERS, SkinError, SkinLayout, Tile};
pub use state::{FinalState, LockLog, MatchState};
pub use tetrio::{TetrioConfig, TetrioError};

/// The lines of a text that say something, numbered from 1, without their `#` comments.
fn meaningful_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split('#').next().unwrap_or_default().trim()))
        .filter(|(_, line)| !line.is_empty())
}
