//! Watching the replay of a game or a match.

use minofall_engine::{Micros, SetupError};
use minofall_formats::{Recording, Replay};
use minofall_history::{Score, TableId};
use minofall_play::{RoundPlayback, Session, Timeline, Viewer};
use minofall_settings::{Control, KeyCode};

use super::game;
use super::history::delete_question;
use super::review::ReviewScreen;
use crate::menu::{Dial, Menu, Widget};
use crate::request::{Problem, StorageRequest};
use crate::screen::{Command, Next, Screen, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{BoardView, DialStyle, FieldView, Hud, KeysOn, MenuView, Scene, VersusView};
use crate::words::clock_time;

/// The speeds on offer, in percent of real time.
const SPEEDS: [u64; 6] = [25, 50, 100, 200, 400, 800];

pub(crate) struct ReplayScreen {
    /// In a match it plays the board that lasts longest.
    viewer: Viewer,
    round: Option<RoundPlayback>,
    /// What the player was called in it. A file may be anyone's, and has none.
    own_name: Option<String>,
    /// Its entry in the history, if it was opened from there.
    past_game: Option<Score>,
}

impl ReplayScreen {
    pub fn open(recording: Recording, shared: &mut Shared) -> Option<Self> {
        let opened = Self::load(recording, 0, shared.now);
        let (viewer, round) = shared.or_report(Problem::CannotOpen, opened)?;
        Some(Self { viewer, round, own_name: None, past_game: None })
    }

    /// Opens a game that has just ended, in which the player was called `own_name`.
    pub(super) fn watch(
        recording: Recording,
        own_name: Option<String>,
        shared: &mut Shared,
    ) -> Next {
        Self::open(recording, shared).map_or(Next::Stay, |it| Next::push(Self { own_name, ..it }))
    }

    pub(super) fn of_past_game(self, game: Score) -> Self {
        Self { own_name: Some(game.record.name.clone()), past_game: Some(game), ..self }
    }

    fn load(
        recording: Recording,
        round: usize,
        now: Micros,
    ) -> Result<(Viewer, Option<RoundPlayback>), SetupError> {
        Ok(match recording {
            Recording::Solo(replay) => (Viewer::new(Timeline::new(*replay)?, now), None),
            Recording::Match(replay) => {
                let (round, longest) = RoundPlayback::new(replay, round)?;
                (Viewer::new(longest, now), Some(round))
            }
        })
    }

    fn recording(&self) -> Recording {
        match &self.round {
            Some(round) => Recording::Match(round.replay.clone()),
            None => self.viewer.timeline.replay.clone().into(),
        }
    }

    fn show_round(&mut self, round: usize, shared: &mut Shared) {
        let opened = Self::load(self.recording(), round, shared.now);
        if let Some(opened) = shared.or_report(Problem::CannotOpen, opened) {
            (self.viewer, self.round) = opened;
        }
    }

    fn play_or_pause(&mut self, shared: &mut Shared) {
        self.viewer.set_playing(!self.viewer.is_playing(), shared.now);
    }

    fn review(&mut self, shared: &mut Shared) -> Next {
        let round = self.round.as_ref().map_or(0, |it| it.round);
        ReviewScreen::open(self.recording(), round, self.own_name.clone(), shared)
    }

    fn play_on(&mut self, shared: &mut Shared) -> Next {
        let viewer = &mut self.viewer;
        // From the very end there is nothing to play, so that means the last piece.
        if viewer.game().outcome().is_some() {
            viewer.go_to_lock(viewer.locks_done().saturating_sub(1), shared.now);
        }
        let Replay { mode, rules_name, setup, .. } = &viewer.timeline.replay;
        let table = TableId::played_on(*mode, rules_name, setup);
        let session = Session::played_on(setup.clone(), table, &viewer.cursor.shown, viewer.past());
        game::take_up(session, Default::default())
    }

    fn copy_fumen(&mut self, shared: &mut Shared) {
        game::copy_fumen(self.viewer.game(), shared);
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
        match &self.round {
            Some(it) => menu.pager("round", (it.round, it.replay.rounds.len()), |round| {
                Command::new(move |it: &mut Self, shared| it.show_round(round, shared))
            }),
            None => self.piece_row(menu),
        }
        ReviewScreen::row(menu, Command::new(Self::review));
        if self.round.is_none() {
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
        let field = |shown| {
            let field = FieldView::new(shown, &[], viewer.time(shared.now), words);
            if viewer.is_playing() { field } else { field.at_rest() }
        };
        let Some(RoundPlayback { replay: record, round, boards, .. }) = &self.round else {
            let shown = &viewer.cursor.shown;
            let hud = Hud::new(shown, replay.mode.name(), &replay.rules_name, shared);
            let hud = hud.with_pressed_keys(viewer.game(), viewer.past(), words);
            return Scene::BoardWithMenu(field(shown), hud, KeysOn::Menu, menu());
        };
        let rounds_over = round + usize::from(viewer.game().now() >= viewer.timeline.end());
        let boards = record.seats().zip(boards).map(|(seat, (_, cursor))| {
            BoardView::new(record, rounds_over, seat, &cursor.shown, field(&cursor.shown), words)
        });
        let view = VersusView::new(boards.collect(), record, round + 1, &replay.rules_name, words);
        Scene::VersusReplay(view, menu())
    }

    fn status(&self, _: &Shared) -> Status {
        let level = Some(self.viewer.game().stage());
        Status { is_moving: self.viewer.is_playing(), level, ..Status::default() }
    }

    fn shortcuts(&self, shared: &Shared) -> Vec<Shortcut> {
        let play = Shortcut::fixed(KeyCode::Space, "hint-play", Command::new(Self::play_or_pause));
        let copy =
            Shortcut::fixed(Control::Chord('C'), "copy-fumen", Command::new(Self::copy_fumen));
        let copy = self.round.is_none().then(|| copy.hinted_if(false));
        let review = ReviewScreen::shortcut(shared, Command::new(Self::review));
        [review, Some(play), copy].into_iter().flatten().collect()
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        self.viewer.advance_to(shared.now);
        shared.play_sounds_of(&mut self.viewer.cursor.shown);
        if let Some(round) = &mut self.round {
            round.go_to(self.viewer.game().now());
        }
        Next::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) -> Next {
        self.viewer.set_playing(false, shared.now);
        Next::Stay
    }
}
