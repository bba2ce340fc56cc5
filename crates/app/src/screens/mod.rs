//! Every screen, each in a module of its own.

mod bot;
mod confirm;
mod drill;
mod game;
mod help;
mod history;
mod import;
mod insights;
mod options;
mod replay;
mod review;
mod scores;
mod settings;
mod summary;
mod title;
mod versus;

use minofall_engine::Mode;
use minofall_storage::{ReplayFile, own_name_in};

pub(crate) use self::confirm::Confirm;
pub(crate) use self::history::HistoryScreen;
pub(crate) use self::import::{NameQuestion, after_import, is_pasted_replay};
pub(crate) use self::replay::ReplayScreen;
pub(crate) use self::title::Title;
pub use self::versus::explain_disconnect;
use crate::launch::Launch;
use crate::screen::Screen;
use crate::shared::Shared;

/// Gives the screens that a launch opens over the title, from the bottom up.
pub(crate) fn at_launch(launch: Launch, shared: &mut Shared) -> Vec<Box<dyn Screen>> {
    fn boxed(screen: impl Screen) -> Box<dyn Screen> {
        Box::new(screen)
    }
    let versus_menu = Some(boxed(versus::VersusMenu::default()));
    let screens = match (launch.invitation, launch.replay, launch.mode) {
        (Some(invitation), ..) => {
            [versus_menu, versus::RoomScreen::join(invitation, false, shared).map(boxed)]
        }
        (_, Some(file), _) => {
            let own_name = match &file {
                ReplayFile::Ours(_) => None,
                ReplayFile::Other(game) => own_name_in(game, &shared.settings.player),
            };
            let own_name = own_name.map(|name| name.to_string());
            let viewer = ReplayScreen::open(file.into_recording(), shared);
            [None, viewer.map(|it| boxed(it.at_seat_of(own_name.as_deref())))]
        }
        (.., Some(Mode::Versus)) => [versus_menu, versus::MatchScreen::new(shared).map(boxed)],
        (.., Some(mode)) => [None, game::open(mode, shared)],
        _ => [None, (launch.is_first && !launch.is_text_only).then(|| boxed(title::Welcome))],
    };
    screens.into_iter().flatten().collect()
}
