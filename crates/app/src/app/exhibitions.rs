//! Watching the bot. Its games go into no history and no table.

use minofall_engine::{Micros, Setup};
use minofall_formats::Replay;
use minofall_history::TableId;
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::play::{BotGame, Programme, Session};
use crate::request::{Problem, Request};

#[derive(Clone, Copy, Debug)]
pub(crate) enum ExhibitionAct {
    /// Another mode starts a new game.
    Choose(Programme),
    Play(bool),
    NewGame,
    TakeOver,
    Export,
}

impl App {
    pub(super) fn exhibit(&mut self, now: Micros) {
        let seed = self.seeds.next_u64();
        let setup = Setup { countdown: Micros::ZERO, ..self.setup(self.programme.mode, seed) };
        match BotGame::new(setup, seed, now) {
            Ok(mut exhibition) => {
                exhibition.images = self.entry().images.clone();
                self.exhibition = Some(exhibition);
            }
            Err(error) => {
                self.exhibition = None;
                self.report(Problem::UnplayableOptions, error, now);
            }
        }
    }

    pub(super) fn direct(&mut self, act: ExhibitionAct, now: Micros) {
        let (mode, rules_name) = (self.programme.mode, self.entry().name.clone());
        match (act, &mut self.exhibition) {
            (ExhibitionAct::Choose(programme), _) => {
                self.programme = programme;
                if programme.mode != mode {
                    self.exhibit(now);
                }
            }
            (ExhibitionAct::Play(plays), Some(shown)) if shown.game().outcome().is_none() => {
                shown.is_playing = plays;
            }
            (ExhibitionAct::Play(_) | ExhibitionAct::NewGame, _) => self.exhibit(now),
            (ExhibitionAct::TakeOver, Some(shown)) if shown.game().outcome().is_none() => {
                let table = TableId::played_on(mode, &rules_name, &shown.setup);
                let (stage, inputs) = (shown.stage.snapshot(), shown.past().to_vec());
                let mut session = Session::played_on(shown.setup.clone(), table, stage, inputs);
                session.images = shown.images.clone();
                self.take_up(session, now);
            }
            (ExhibitionAct::Export, Some(shown)) => {
                let (setup, inputs) = (shown.setup.clone(), shown.past().to_vec());
                let replay = Replay::new(mode, rules_name, setup, inputs, shown.game());
                self.requests.push(Request::Export(replay.into()));
            }
            (ExhibitionAct::TakeOver | ExhibitionAct::Export, _) => {}
        }
    }

    pub(crate) fn is_exhibition_playing(&self) -> bool {
        self.exhibition.as_ref().is_some_and(|it| it.is_playing && it.game().outcome().is_none())
    }

    pub(super) fn advance_exhibition(&mut self, now: Micros) {
        let Some(exhibition) = &mut self.exhibition else { return };
        let errand = exhibition.advance_to(now, self.programme.pace);
        self.requests.extend(errand.map(|errand| Request::Think(Box::new(errand))));
        self.requests.extend(exhibition.stage.cues.drain(..).map(Request::Play));
    }
}
