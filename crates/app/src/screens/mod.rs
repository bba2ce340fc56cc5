//! Every screen, each in a module of its own.

mod bot;
mod confirm;
mod drill;
mod game;
mod help;
mod history;
mod import;
mod insights;
mod online;
mod options;
mod replay;
mod review;
mod scores;
mod settings;
mod summary;
mod title;
mod versus;

use minofall_engine::Mode;
use minofall_formats::net::Goal;
use minofall_storage::{ReplayFile, own_name_in};

pub(crate) use self::confirm::Confirm;
pub(crate) use self::history::HistoryScreen;
pub(crate) use self::import::{NameQuestion, after_import, is_pasted_replay};
pub(crate) use self::online::{OnlineScreen, join_by_link};
pub(crate) use self::replay::ReplayScreen;
pub(crate) use self::title::Title;
pub use self::versus::explain_disconnect;
use crate::launch::{Launch, LaunchRoom};
use crate::screen::Next;
use crate::shared::Shared;

/// Gives the steps that open a launch's screens over the title.
pub(crate) fn at_launch(launch: Launch, shared: &mut Shared) -> Vec<Next> {
    let online = Some(Next::push(OnlineScreen::default()));
    let mut enter =
        |server, goal| Some(Next::push(versus::RoomScreen::enter(server, goal, shared)));
    let steps = match (launch.room, launch.replay, launch.mode) {
        (Some(LaunchRoom::Link(invitation)), ..) => {
            [online, Some(Next::Run(join_by_link(invitation)))]
        }
        (Some(LaunchRoom::Address(it)), ..) => [online, enter(it.server, Goal::Join(it.code))],
        (Some(LaunchRoom::Return(it)), ..) => [online, enter(it.server, Goal::Rejoin(it.rejoin))],
        (_, Some(file), _) => {
            let own_name = match &file {
                ReplayFile::Ours(_) => None,
                ReplayFile::Other(game) => own_name_in(game, &shared.settings.player),
            };
            let own_name = own_name.map(|name| name.to_string());
            let viewer = ReplayScreen::open(file.into_recording(), shared);
            [None, viewer.map(|it| Next::push(it.at_seat_of(own_name.as_deref())))]
        }
        (.., Some(Mode::Versus)) => [
            Some(Next::push(versus::VersusMenu::default())),
            versus::MatchScreen::new(shared).map(Next::push),
        ],
        (.., Some(mode)) => [None, game::open(mode, shared).map(Next::Push)],
        _ => [None, (launch.is_first && !launch.is_text_only).then(|| Next::push(title::Welcome))],
    };
    steps.into_iter().flatten().collect()
}
