//! All that a front end tells the app as it starts.

use minofall_engine::Mode;
use minofall_formats::net::{Invitation, RoomPlace, ServerAddress};
use minofall_settings::{GameChoice, Settings};
use minofall_storage::ReplayFile;

use crate::choice::{Practice, RuleEntry};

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
    pub room: Option<LaunchRoom>,
    /// The game has never been run here before, so it offers the first lesson.
    pub is_first: bool,
    /// The seed of the games' seeds.
    pub entropy: u64,
    /// The front end draws only text, so settings for pixels and the mouse are left out.
    pub is_text_only: bool,
    /// A browser cannot quit, host a room or start a program.
    pub is_in_browser: bool,
    /// In a browser, the server that the page came from.
    pub page_address: Option<ServerAddress>,
    /// The system's languages, most wanted first, such as `pt-BR`.
    pub locales: Vec<String>,
}

/// How a launch names its room.
#[derive(Clone, Debug)]
pub enum LaunchRoom {
    /// Someone who comes by a link is asked for a name, unless they have one.
    Link(Invitation),
    Address(Invitation),
    /// The page was in this room before it was reloaded.
    Return(RoomPlace),
}
