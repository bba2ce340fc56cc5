//! All that a front end tells the app as it starts.

use minofall_engine::Mode;
use minofall_settings::{GameChoice, Settings};
use minofall_storage::ReplayFile;

use crate::choice::{Practice, RuleEntry};
use crate::request::Invitation;

/// What the app starts with: the player's files, and what the command line or a link asked for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    /// The player's own rule sets. The built-in ones are always on offer.
    pub rule_files: Vec<RuleEntry>,
    /// The names of the player's own skins.
    pub skin_files: Vec<String>,
    /// Game options in place of the saved ones: for the game that `mode` starts, or else for the run.
    pub choice: Option<GameChoice>,
    pub practice: Practice,
    /// Goes straight into a game.
    pub mode: Option<Mode>,
    /// Goes straight into the viewer. It must have been verified.
    pub replay: Option<ReplayFile>,
    /// Goes straight into a room.
    pub invitation: Option<Invitation>,
    /// The game has never been run here before, so it offers the first lesson.
    pub is_first: bool,
    /// The seed of the games' seeds.
    pub entropy: u64,
    /// The front end draws only text, so settings for pixels and the mouse are left out.
    pub is_text_only: bool,
    /// A browser cannot quit, host a room or start a program.
    pub is_in_browser: bool,
    /// Where a room is likeliest to be, for the page that joins one.
    pub likely_host: String,
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
}
