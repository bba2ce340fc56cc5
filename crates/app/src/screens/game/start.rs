//! The ways into a solo game: afresh, from Zen's last sitting, or from the middle of a replay.

use minofall_engine::{Mode, Setup};
use minofall_history::{HistoryReply, HistoryRequest, Ranking, TableId};
use minofall_play::Session;

use super::GameScreen;
use crate::choice::BlockImages;
use crate::menu::Menu;
use crate::request::{Problem, Reply};
use crate::screen::{Command, Next, Screen};
use crate::shared::Shared;

/// Makes the command that starts a game of `mode`, from any screen.
pub(crate) fn start(mode: Mode) -> Command {
    let open = Command::shared(move |shared| open(mode, shared).map_or(Next::Stay, Next::Push));
    Command::shared(move |_| Next::NewGame(open.clone()))
}

/// Gives the screen of a new game, unless its options cannot be played.
pub(crate) fn open(mode: Mode, shared: &mut Shared) -> Option<Box<dyn Screen>> {
    if mode == Mode::Zen && !shared.options.practice.is_prepared() {
        let table = shared.current_table(mode);
        shared.hold_options();
        shared.ask(HistoryRequest::Resume(table.clone()));
        return Some(Box::new(ZenLoader { table, has_begun: false }));
    }
    let game = GameScreen::fresh(mode, shared);
    if game.is_none() {
        shared.release_options();
    }
    Some(Box::new(game?))
}

/// Plays a session that stands in the middle of its game.
pub(crate) fn take_up(session: Session, images: BlockImages, way_back: Option<Command>) -> Next {
    Next::NewGame(Command::shared(move |shared| {
        let game = GameScreen::taken_up(session.clone(), images.clone(), shared);
        Next::push(GameScreen { way_back: way_back.clone(), ..game })
    }))
}

impl GameScreen {
    pub(super) fn fresh(mode: Mode, shared: &mut Shared) -> Option<Self> {
        let seed = shared.fresh_seed();
        Self::begin(shared.current_table(mode), shared.setup(mode, seed), shared)
    }

    pub(super) fn begin(table: TableId, setup: Setup, shared: &mut Shared) -> Option<Self> {
        let session = Session::new(setup, table, shared.fresh_key(), shared.now);
        let session = shared.or_report(Problem::UnplayableOptions, session)?;
        if Ranking::of(session.table.mode) == Some(Ranking::LeastTime) {
            shared.ask(HistoryRequest::LoadBestReplay(session.table.clone()));
        }
        shared.hold_options();
        Some(Self::new(session, shared.options.entry.images.clone()))
    }

    /// Begins a new attempt from the session's first step.
    pub(super) fn taken_up(mut session: Session, images: BlockImages, shared: &mut Shared) -> Self {
        session.rewind(shared.fresh_key(), shared.now);
        session.resume(shared.now, shared.countdown());
        Self::new(session, images)
    }
}

/// Stands in for a Zen game during the moment that it takes to read the last sitting.
struct ZenLoader {
    table: TableId,
    has_begun: bool,
}

impl Screen for ZenLoader {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title(Mode::Zen.name());
        menu.back_button();
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        let (table, last) = match reply {
            Reply::History(HistoryReply::Sitting(table, last)) if *table == self.table => {
                (table.clone(), last.as_deref().cloned())
            }
            // It may be readable tomorrow, so nothing takes its place today.
            Reply::History(HistoryReply::SittingUnreadable(table)) if *table == self.table => {
                (table.clone().for_practice(), None)
            }
            _ => return Next::Stay,
        };
        // The rules and the handling are today's, and the position is the last sitting's.
        let seed = shared.fresh_seed();
        let fresh = shared.setup(Mode::Zen, seed);
        let Setup { rules, handling, countdown, .. } = fresh.clone();
        let setup = Setup { rules, seed, handling, countdown, ..last.unwrap_or(fresh) };
        let game = GameScreen::begin(table, setup, shared);
        self.has_begun = game.is_some();
        game.map_or(Next::Pop, Next::replace)
    }

    fn close(&mut self, shared: &mut Shared) {
        if !self.has_begun {
            shared.release_options();
        }
    }
}
