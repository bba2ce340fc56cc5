//! Watching replays, and playing on from them.

use minofall_engine::{Input, Micros};
use minofall_formats::{Recording, Replay};
use minofall_history::TableId;

use super::App;
use crate::menu::Page;
use crate::play::{Session, Timeline, Viewer};
use crate::request::{Problem, Request};
use crate::versus::RoundPlayback;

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
    pub(super) fn watch(&mut self, replay: Recording, own_name: Option<String>, now: Micros) {
        (self.own_name_in_viewer, self.history.chosen) = (own_name, None);
        self.watch_round(replay, 0, now);
    }

    fn watch_round(&mut self, replay: Recording, round: usize, now: Micros) {
        let opened = match replay {
            Recording::Solo(replay) => Timeline::new(*replay).map(|timeline| (None, timeline)),
            Recording::Match(replay) => {
                RoundPlayback::new(replay, round).map(|(it, lead)| (Some(it), lead))
            }
        };
        match opened {
            Ok((gallery, timeline)) => {
                self.commit_text(now);
                self.pages.pop_if(|(page, _)| *page == Page::DeleteGame);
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
                if let Some(RoundPlayback { replay, .. }) = self.gallery.take() {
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
        session.rewind(self.fresh_key(), now);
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
