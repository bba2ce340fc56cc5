//! The app's main loop: whatever is on screen is run up to the present.

use minofall_engine::Micros;

use super::App;
use crate::menu::Page;
use crate::play::{BotGame, Viewer};
use crate::request::Request;
use minofall_cues::{Music, Sound};

impl App {
    pub(crate) fn advance_to(&mut self, now: Micros) {
        self.run_control_timers(now);
        self.advance_session(now);
        self.advance_demo(now);
        self.advance_viewer(now);
        self.advance_match(now);
        self.advance_exhibition(now);
        self.advance_coaching(now);
        self.advance_trial(now);

        if self.page() == Page::History {
            self.requests.extend(self.history.follow(self.focused_row()).map(Request::History));
        }
        self.notices.expire(now);
        self.follow_music();
    }

    /// When the picture next changes with no input: `now` during play, never in an idle menu.
    pub fn next_change(&self, now: Micros) -> Option<Micros> {
        let is_moving = match self.page() {
            Page::Play | Page::Bout | Page::HandlingTest | Page::Drill => true,
            Page::DrillMenu => self.coaching.drill.as_ref().is_some_and(|it| it.is_glowing(now)),
            Page::BoutMenu => self.guest().is_some(),
            Page::Replay => self.viewer.as_ref().is_some_and(Viewer::is_playing),
            Page::BotGame => self.exhibition.as_ref().is_some_and(BotGame::is_moving),
            Page::Results => self.time_since_end(now) < Self::RESULTS_GUARD,
            _ => {
                self.demo.is_some()
                    || self.trial.as_ref().is_some_and(|trial| !trial.is_played_out())
            }
        };
        let room = self.guest().and_then(|guest| guest.deadline());
        let deadlines = self.notices.next_expiry().into_iter();
        let deadlines = deadlines.chain(self.controls.deadline()).chain(room);
        if is_moving { Some(now) } else { deadlines.min() }
    }

    fn advance_session(&mut self, now: Micros) {
        let held = self.held_actions();
        let Some(session) = &mut self.session else { return };
        session.advance_to(now, &held);
        self.requests.extend(session.stage.cues.drain(..).map(Request::Play));
        if session.take_save_due(now) {
            self.requests.push(Request::History(session.save(&self.settings.player.name)));
        }
        if session.take_is_full() {
            self.end_full_game(now);
        } else if session.game().outcome().is_some() && self.page() == Page::Play {
            self.finish_game();
        }

        let shows_results = self.time_since_end(now) >= Self::LAST_LOOK;
        if self.is_record_due && shows_results && self.place() == Some(1) {
            self.is_record_due = false;
            self.play(Sound::Record);
        }
    }

    fn advance_demo(&mut self, now: Micros) {
        let Some(demo) = &mut self.demo else { return };
        demo.advance_to(now);
        self.requests.extend(demo.puppet.stage.cues.drain(..).map(Request::Play));
    }

    fn advance_viewer(&mut self, now: Micros) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.advance_to(now);
        self.requests.extend(viewer.cursor.stage.cues.drain(..).map(Request::Play));
        if let Some(gallery) = &mut self.gallery {
            gallery.go_to(viewer.game().now());
        }
    }

    fn advance_trial(&mut self, now: Micros) {
        let is_in_hand = self.page() == Page::HandlingTest;
        let Some(trial) = self.trial.as_mut().filter(|trial| is_in_hand || !trial.is_played_out())
        else {
            return;
        };
        trial.advance_to(now);
        // The board that only shows a change is silent, so as not to talk over the menu.
        self.requests.extend(trial.stage.cues.drain(..).filter(|_| is_in_hand).map(Request::Play));
        if trial.stage.game().outcome().is_some() {
            self.reset_trial(now);
        }
    }

    fn follow_music(&mut self) {
        let music = match &self.session {
            None if self.exhibition.is_some() || self.page() == Page::Bout => Music::Game,
            None if self.bout.is_some() => Music::Paused,
            None => Music::Menu,
            Some(session) if !session.is_paused() && session.game().outcome().is_none() => {
                Music::Game
            }
            // After a game too, so that a quick retry finds the tune still going.
            Some(_) => Music::Paused,
        };
        if self.music.replace(music) != Some(music) {
            self.requests.push(Request::SetMusic(music));
        }
    }
}
