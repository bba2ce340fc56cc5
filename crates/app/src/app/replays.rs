//! Watching replays, and what else the app learns from them.

use minofall_engine::{Input, Micros, Mode};
use minofall_formats::{Recording, Replay};
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::menu::Page;
use crate::play::{Session, Stage, Timeline, Viewer};
use crate::record::TableId;
use crate::request::{Problem, ReplayQuery, Request};
use crate::versus::Gallery;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Transport {
    Play(bool),
    Speed(usize),
    Seek(Micros),
    /// To just after so many locks.
    Lock(usize),
    /// Of a match.
    Round(usize),
    PlayOn,
    Export,
}

impl App {
    pub(super) fn receive_replay(
        &mut self,
        query: ReplayQuery,
        replay: Option<Recording>,
        now: Micros,
    ) {
        match (query, replay) {
            (ReplayQuery::Game(id), Some(replay)) => {
                let game = self.history.games.iter().flatten().find(|game| game.id == id);
                self.watch(replay, game.map(|game| game.record.name.clone()), now);
            }
            (ReplayQuery::Best(table), Some(replay)) => {
                let session = self.session.as_mut().filter(|session| session.table == table);
                let best = replay.into_solo().and_then(|replay| Stage::at_end(&replay).ok());
                if let (Some(session), Some(best)) = (session, best) {
                    session.best_line_times = best.tally.line_times;
                }
            }
            (ReplayQuery::Latest(table), replay)
                if self.session.is_none() && table == self.current_table(Mode::Zen) =>
            {
                let seed = self.seeds.next_u64();
                let fresh = self.setup(Mode::Zen, seed);
                let setup = match replay.and_then(|replay| replay.into_solo()?.verify(|_| ()).ok())
                {
                    Some(game) => minofall_engine::Setup {
                        rules: fresh.rules,
                        handling: fresh.handling,
                        countdown: fresh.countdown,
                        ..game.next_sitting(seed)
                    },
                    None => fresh,
                };
                self.begin(table, setup, now);
            }
            _ => {}
        }
    }

    /// A Zen game that could not be read may be readable tomorrow, so nothing takes its place today.
    pub(super) fn do_without_replay(&mut self, query: ReplayQuery, now: Micros) {
        if let (ReplayQuery::Latest(table), None) = (query, &self.session) {
            let seed = self.seeds.next_u64();
            self.begin(table.for_practice(), self.setup(Mode::Zen, seed), now);
        }
    }

    pub(super) fn watch(&mut self, replay: Recording, own_name: Option<String>, now: Micros) {
        self.own_name_in_viewer = own_name;
        self.watch_round(replay, 0, now);
    }

    fn watch_round(&mut self, replay: Recording, round: usize, now: Micros) {
        let opened = match replay {
            Recording::Solo(replay) => Timeline::new(*replay).map(|timeline| (None, timeline)),
            Recording::Match(replay) => {
                Gallery::new(replay, round).map(|(it, lead)| (Some(it), lead))
            }
        };
        match opened {
            Ok((gallery, timeline)) => {
                self.commit_text(now);
                if let Some(menu) = self.page().pause_menu() {
                    self.open(menu, now);
                }
                if let Some(exhibition) = &mut self.exhibition {
                    exhibition.is_playing = false;
                }
                // A review or a drill may lie over an earlier replay, and belongs to that one.
                let earlier = self.pages.iter().position(|&(page, _)| page == Page::Replay);
                self.pages.truncate(earlier.map_or(usize::MAX, |index| index + 1));
                if self.page() != Page::Replay {
                    self.open(Page::Replay, now);
                }
                (self.viewer, self.gallery) = (Some(Viewer::new(timeline, now)), gallery);
            }
            Err(error) => self.report(Problem::CannotOpen, error, now),
        }
    }

    pub(crate) fn transport(&mut self, command: Transport, now: Micros) {
        let Some(viewer) = &mut self.viewer else { return };
        match command {
            Transport::Play(plays) => viewer.set_playing(plays, now),
            Transport::Speed(speed) => viewer.set_speed(speed, now),
            Transport::Seek(time) => viewer.seek(time, now),
            Transport::Lock(count) => viewer.go_to_lock(count, now),
            Transport::Round(round) => {
                if let Some(Gallery { replay, .. }) = self.gallery.take() {
                    self.watch_round(Recording::Match(replay), round, now);
                }
            }
            Transport::Export => self.requests.push(Request::Export(match &self.gallery {
                Some(gallery) => Recording::Match(gallery.replay.clone()),
                None => viewer.timeline.replay.clone().into(),
            })),
            Transport::PlayOn => {
                // From the very end there is nothing to play, so that means the last piece.
                if viewer.game().outcome().is_some() {
                    viewer.go_to_lock(viewer.locks_done().saturating_sub(1), now);
                }
                let Replay { mode, rules_name, setup, script, .. } = &viewer.timeline.replay;
                let (table, inputs) = (
                    TableId::played_on(*mode, rules_name, setup),
                    &script.inputs[..viewer.cursor.inputs_done],
                );
                let session = Session::played_on(
                    setup.clone(),
                    table,
                    viewer.cursor.stage.snapshot(),
                    inputs.to_vec(),
                );
                self.take_up(session, now);
            }
        }
    }

    /// Plays a session that stands in the middle of its game, from its first step.
    pub(super) fn take_up(&mut self, mut session: Session, now: Micros) {
        self.leave_game();
        session.rewind(now);
        session.apply(
            now,
            Input::Handling(
                self.practice.handling_for(session.game().rules(), self.settings.handling),
            ),
        );
        session.resume(now, self.countdown());
        self.session = Some(session);
        self.pages.push((Page::Play, 0));
    }
}
