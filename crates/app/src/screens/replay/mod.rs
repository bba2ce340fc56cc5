//! Watching the replay of a game or a match.

mod watched_match;

use std::rc::Rc;

use minofall_engine::{Micros, Seat};
use minofall_formats::{MatchReplay, Recording, Replay};
use minofall_history::{Score, TableId};
use minofall_play::{Cursor, Session, ShownGame, Timeline, Viewer};
use minofall_settings::{Control, KeyCode};

use self::watched_match::WatchedMatch;
use super::game;
use super::history::delete_question;
use super::review::ReviewScreen;
use super::versus::own_seat;
use crate::menu::{Dial, Menu, Widget};
use crate::request::{Problem, StorageRequest};
use crate::screen::{Command, Next, Screen, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{DialStyle, FieldView, Hud, KeysOn, MenuView, Scene};
use crate::words::clock_time;

/// The speeds on offer, in percent of real time.
const SPEEDS: [u64; 6] = [25, 50, 100, 200, 400, 800];

pub(crate) struct ReplayScreen {
    /// In a match it plays the board that lasts longest.
    viewer: Viewer,
    watched_match: Option<WatchedMatch>,
    /// What the player was called in it. A file may be anyone's, and has none.
    own_name: Option<String>,
    /// Its entry in the history, if it was opened from there.
    past_game: Option<Score>,
}

impl ReplayScreen {
    pub fn open(recording: Recording, shared: &mut Shared) -> Option<Self> {
        Self::open_at(recording, None, shared)
    }

    fn open_at(
        recording: Recording,
        place: Option<(usize, Seat)>,
        shared: &mut Shared,
    ) -> Option<Self> {
        match recording {
            Recording::Solo(replay) => {
                let timeline = shared.or_report(Problem::CannotOpen, Timeline::new(*replay))?;
                Some(Self::new(Viewer::new(timeline, shared.now), None))
            }
            Recording::Match(replay) => {
                let place = place.unwrap_or_else(|| (0, own_seat(&replay, None, shared)));
                let (watched, viewer) = WatchedMatch::open(Rc::new(replay), place, shared)?;
                Some(Self::new(viewer, Some(watched)))
            }
        }
    }

    /// Opens a game that has just ended, in which the player was called `own_name`.
    pub(super) fn watch(
        recording: Recording,
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Next {
        Self::open(recording, shared).map_or(Next::Stay, |it| Next::push(it.played_by(own_name)))
    }

    /// Opens one round of a match at `time`, with one seat's board chosen, from its summary.
    pub(super) fn over_summary(
        replay: Rc<MatchReplay>,
        place: (usize, Seat),
        time: Micros,
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Next {
        let Some((mut watched, mut viewer)) = WatchedMatch::open(replay, place, shared) else {
            return Next::Stay;
        };
        watched.is_over_summary = true;
        viewer.seek(time, shared.now);
        Next::push(Self { own_name, ..Self::new(viewer, Some(watched)) })
    }

    pub(super) fn of_past_game(self, game: Score) -> Self {
        let name = (!game.record.is_strangers()).then(|| game.record.name.clone());
        Self { past_game: Some(game), ..self }.played_by(name)
    }

    fn new(viewer: Viewer, watched_match: Option<WatchedMatch>) -> Self {
        Self { viewer, watched_match, own_name: None, past_game: None }
    }

    pub(super) fn played_by(self, own_name: Option<String>) -> Self {
        let screen = self.at_seat_of(own_name.as_deref());
        Self { own_name, ..screen }
    }

    /// Shows a match from that player's side.
    pub(super) fn at_seat_of(mut self, name: Option<&str>) -> Self {
        if let (Some(watched), Some(name)) = (&mut self.watched_match, name) {
            watched.seat = watched.playback.replay.seat_of(name).unwrap_or(watched.seat);
        }
        self
    }

    fn recording(&self) -> Recording {
        match &self.watched_match {
            Some(watched) => Recording::Match((*watched.playback.replay).clone()),
            None => self.viewer.timeline.replay.clone().into(),
        }
    }

    /// The board that can be reviewed, played on from and copied. In a match it is the chosen
    /// player's, unless that was refused.
    fn board(&self) -> Option<(&Timeline, &Cursor)> {
        match &self.watched_match {
            Some(watched) => watched.chosen_board(),
            None => Some((&self.viewer.timeline, &self.viewer.cursor)),
        }
    }

    fn play_or_pause(&mut self, shared: &mut Shared) {
        self.viewer.set_playing(!self.viewer.is_playing(), shared.now);
    }

    fn review(&mut self, shared: &mut Shared) -> Next {
        ReviewScreen::open_at(self.recording(), self.place(), self.own_name.clone(), shared)
    }

    fn play_on(&mut self, _: &mut Shared) -> Next {
        let Some((timeline, cursor)) = self.board() else { return Next::Stay };
        let cursor = timeline.seek_playable(cursor.shown.game().now());
        let Replay { mode, rules_name, setup, .. } = &timeline.replay;
        let table = TableId::played_on(*mode, rules_name, setup);
        let session =
            Session::played_on(setup.clone(), table, &cursor.shown, timeline.past(&cursor));
        game::take_up(session, Default::default(), Some(self.reopening()))
    }

    /// Opens this replay again, paused where it is now, in place of the screen on top.
    fn reopening(&self) -> Command {
        let (recording, place, time) = (self.recording(), self.place(), self.viewer.game().now());
        let (own_name, past_game) = (self.own_name.clone(), self.past_game.clone());
        Command::shared(move |shared| {
            let Some(mut it) = Self::open_at(recording.clone(), Some(place), shared) else {
                return Next::Stay;
            };
            it.viewer.seek(time, shared.now);
            it.viewer.set_playing(false, shared.now);
            let (own_name, past_game) = (own_name.clone(), past_game.clone());
            Next::Replace(Box::new(Self { own_name, past_game, ..it }))
        })
    }

    /// The round and the seat that are chosen.
    fn place(&self) -> (usize, Seat) {
        self.watched_match.as_ref().map_or((0, Seat(0)), WatchedMatch::place)
    }

    fn copy_fumen(&mut self, shared: &mut Shared) {
        self.board().inspect(|(_, cursor)| game::copy_fumen(cursor.shown.game(), shared));
    }

    fn playback_rows(&self, menu: &mut Menu<'_>) {
        let (viewer, start) = (&self.viewer, self.viewer.timeline.start());
        let (played, length) = (viewer.game().time_played(), viewer.timeline.end() - start);
        let seconds = length.0.div_ceil(1_000_000) as usize;
        let position = if played < length { played.as_millis() as usize / 1000 } else { seconds };
        let text = format!("{} / {}", clock_time(played, 0), clock_time(length, 0));
        let timeline =
            Dial::new(DialStyle::Timeline, (position, seconds + 1), text, move |second| {
                let time = start + Micros::from_secs(second as u64);
                Command::new(move |it: &mut Self, shared| it.viewer.seek(time, shared.now))
            });
        let play = Command::new(Self::play_or_pause);
        menu.add("timeline", Widget::Dial(Dial { on_choose: Some(play.clone()), ..timeline }));
        menu.button(if viewer.is_playing() { "purpose-pause" } else { "play" }, play);

        let speed = viewer.clock.speed_percent();
        let text = menu.words.with("times", [("count", menu.words.decimal(speed as f64 / 100.0))]);
        let place = (SPEEDS.partition_point(|&slower| slower < speed), SPEEDS.len());
        let speeds = Dial::new(DialStyle::Slider, place, text, |index| {
            Command::new(move |it: &mut Self, shared| {
                it.viewer.clock.set_speed(SPEEDS[index], shared.now)
            })
        });
        menu.add("speed", Widget::Dial(speeds));
    }

    fn piece_row(&self, menu: &mut Menu<'_>) {
        let place = (self.viewer.locks_done(), self.viewer.timeline.points.len() + 1);
        let text = menu.words.number(self.viewer.game().progress().pieces);
        let pieces = Dial::new(DialStyle::Slider, place, text, |count| {
            Command::new(move |it: &mut Self, shared| it.viewer.go_to_lock(count, shared.now))
        });
        menu.add("piece", Widget::Dial(pieces));
    }
}

impl Screen for ReplayScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        menu.set_title("replay");
        self.playback_rows(menu);
        match &self.watched_match {
            Some(watched) => watched.rows(menu),
            None => self.piece_row(menu),
        }
        if self.board().is_some() {
            menu.button("review", Command::new(Self::review));
            menu.button("play-on", Command::new(Self::play_on));
            menu.button("copy-fumen", Command::new(Self::copy_fumen));
        }
        let export =
            |it: &mut Self, shared: &mut Shared| shared.ask(StorageRequest::Export(it.recording()));
        menu.button("export", Command::new(export));
        if let Some(game) = &self.past_game {
            menu.button(
                "delete-game",
                Command::open(delete_question(game, menu.words, || Next::Pop)),
            );
        }
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let (viewer, words, replay) = (&self.viewer, &shared.words, &self.viewer.timeline.replay);
        if let Some(watched) = &self.watched_match {
            return Scene::VersusReplay(watched.view(viewer, shared), menu());
        }
        let shown = &viewer.cursor.shown;
        let hud = Hud::new(shown, replay.mode.name(), &replay.rules_name, shared);
        let hud = hud.with_pressed_keys(viewer.game(), viewer.past(), words);
        Scene::BoardWithMenu(field_view(shown, viewer, shared), hud, KeysOn::Menu, menu())
    }

    fn status(&self, _: &Shared) -> Status {
        let level = Some(self.viewer.game().stage());
        Status { is_moving: self.viewer.is_playing(), level, ..Status::default() }
    }

    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        let play = Shortcut::fixed(KeyCode::Space, "hint-play", Command::new(Self::play_or_pause));
        let copy =
            Shortcut::fixed(Control::Chord('C'), "copy-fumen", Command::new(Self::copy_fumen));
        let review = ReviewScreen::shortcut(Command::new(Self::review));
        match self.board() {
            Some(_) => vec![review, play, copy.hinted_if(false)],
            None => vec![play],
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.viewer.advance_to(shared.now);
        match &mut self.watched_match {
            Some(watched) => watched.follow(&mut self.viewer, shared),
            None => shared.play_sounds_of(&mut self.viewer.cursor.shown),
        }
        Next::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        self.viewer.set_playing(false, shared.now);
        Next::Stay
    }
}

/// Shows a board at the `viewer`'s time.
fn field_view<'a>(shown: &'a ShownGame, viewer: &Viewer, shared: &Shared) -> FieldView<'a> {
    let field = FieldView::new(shown, &[], viewer.time(shared.now), &shared.words);
    if viewer.is_playing() { field } else { field.at_rest() }
}
