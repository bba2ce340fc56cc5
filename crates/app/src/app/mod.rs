//! The app: a stack of screens, and the state that they share. `stack` opens and closes screens,
//! and `keys`, `menu_input` and `pointer` carry each input to the top one.

mod background_review;
mod keys;
mod menu_input;
mod pointer;
mod stack;

use std::any::Any;
use std::path::PathBuf;

use minofall_cues::Music;
use minofall_engine::Micros;
use minofall_formats::net::Invitation;
use minofall_settings::Settings;

use self::background_review::BackgroundReview;
use self::pointer::DoubleClicks;
use self::stack::OpenScreen;
use crate::launch::Launch;
use crate::request::{Platform, Problem, Reply, SoundRequest, StorageRequest};
use crate::screen::{Next, Reviewing, Screen, ScreenInput};
use crate::screens::{self, HistoryScreen, NameQuestion, OnlineScreen, ReplayScreen, Title};
use crate::shared::Shared;
use crate::view::View;

/// The whole game, apart from its pixels and its files. Every time that it is given is on the
/// platform's clock.
pub struct App {
    /// The title is always at the bottom.
    stack: Vec<OpenScreen>,
    shared: Shared,
    /// Counts the times that what is under the pointer has changed.
    screen_changes: u64,
    double_clicks: DoubleClicks,
    background_review: BackgroundReview,
    music: Option<Music>,
    has_quit: bool,
}

impl App {
    pub fn new(launch: Launch, now: Micros) -> Self {
        let mut app = Self {
            stack: vec![OpenScreen { screen: Box::new(Title), focus: 0 }],
            shared: Shared::new(&launch, now),
            screen_changes: 0,
            double_clicks: DoubleClicks::default(),
            background_review: BackgroundReview::default(),
            music: None,
            has_quit: false,
        };
        for next in screens::at_launch(launch, &mut app.shared) {
            app.apply(next);
        }
        app
    }

    /// Hears the platform's replies, runs the clock to `now`, and hands over the requests. Call
    /// it before each input, so that a pad's earlier press comes first; after it, so that its
    /// sound does not wait for a frame; and before each frame.
    pub fn update(&mut self, now: Micros, platform: &mut dyn Platform) {
        loop {
            while let Some(reply) = platform.next_reply() {
                self.shared.now = now;
                self.hear(reply);
            }
            self.advance_to(now);
            if self.shared.requests.is_empty() {
                return;
            }
            self.shared.requests.drain(..).for_each(|request| platform.perform(request));
        }
    }

    /// Says what to draw, as of the latest [`App::update`].
    pub fn view(&self) -> View<'_> {
        let (top, shared) = (self.top(), &self.shared);
        let menu = || self.menu().into_view(top.focus, &*top.screen);
        View {
            scene: top.screen.scene(shared, &menu),
            look: &shared.settings.look,
            skin: &shared.skin,
            level: self.statuses().find_map(|status| status.level).unwrap_or(1),
            touch: shared.touch_view(),
            notices: shared.notices.texts(),
        }
    }

    /// When the picture next changes with no input: `now` during play, never in an idle menu.
    pub fn next_change(&self, now: Micros) -> Option<Micros> {
        let status = self.status();
        let own = [
            self.shared.notices.next_expiry(),
            self.shared.controls.deadline(),
            self.background_review.deadline(),
        ];
        let deadlines = self.statuses().map(|status| status.deadline).chain(own);
        if status.is_moving || status.is_steering { Some(now) } else { deadlines.flatten().min() }
    }

    /// Ends the run, keeping any game in progress.
    pub fn quit(&mut self, now: Micros) {
        self.advance_to(now);
        self.apply(Next::Quit);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// How far from the title the player is: one for each screen, and one more while keys steer.
    pub fn depth(&self) -> usize {
        self.stack.len() - 1 + usize::from(self.is_steering())
    }

    /// Whether the screen is there for its text to be selected, where a front end can offer that.
    pub fn shows_text_to_select(&self) -> bool {
        self.status().has_text_to_select
    }

    /// The settings as they are saved.
    pub fn settings(&self) -> &Settings {
        &self.shared.settings
    }

    /// Tells the player of a problem.
    pub fn report(&mut self, problem: Problem, cause: impl ToString, now: Micros) {
        self.shared.now = now;
        self.shared.report(problem, cause);
    }

    /// Opens the files that were dropped on the window together.
    pub fn open_files(&mut self, paths: Vec<PathBuf>) {
        self.shared.ask(StorageRequest::OpenFiles(paths));
    }

    /// Takes text from the clipboard. Where nothing could use it, it is ignored.
    pub fn paste(&mut self, text: &str, now: Micros) {
        self.shared.now = now;
        let takes_links = self.top_is::<Title>() || self.top_is::<OnlineScreen>();
        match self.shared.controls.typing() {
            Some(typing) => typing.type_in(text),
            None if takes_links && let Some(invitation) = Invitation::find_link(text) => {
                self.run(&screens::join_by_link(invitation), None)
            }
            None if screens::is_pasted_replay(text) => {
                self.shared.ask(StorageRequest::ImportText(text.to_owned()))
            }
            None => self.tell(ScreenInput::Paste(text)),
        }
    }

    /// Looks at what another copy of the game, or an import, may have stored.
    pub fn reload(&mut self) {
        self.shared.reload();
        self.background_review.look_again();
        self.refresh();
    }

    /// Follows the system into or out of full screen. Play pauses as it leaves, since the Esc
    /// that a browser takes for that never reaches the game.
    pub fn follow_fullscreen(&mut self, at: Micros, is_fullscreen: bool) {
        if is_fullscreen != self.settings().screen.fullscreen {
            self.advance_to(at);
            self.shared.edit(|settings| settings.screen.fullscreen = is_fullscreen);
            if !is_fullscreen {
                self.interrupt();
            }
        }
    }

    /// Words a request for a larger terminal. The size comes first, since little else may fit.
    pub fn ask_for_room(&self, columns: u16, rows: u16) -> String {
        self.shared.words.with("terminal-too-small", [("columns", columns), ("rows", rows)])
    }

    /// Words the label of a text that the player must copy by hand, for want of a clipboard.
    pub fn copy_by_hand_label(&self) -> String {
        self.shared.words.get("copy-by-hand")
    }

    fn advance_to(&mut self, now: Micros) {
        self.shared.now = now;
        self.run_control_timers();
        let mut index = 0;
        while index < self.stack.len() {
            let is_top = index + 1 == self.stack.len();
            let screen = &mut self.stack[index].screen;
            if is_top || screen.status(&self.shared).runs_while_covered {
                let next = screen.advance(&mut self.shared);
                self.apply_at(index, next);
            }
            index += 1;
        }
        self.shared.notices.expire(now);
        self.background_review.advance(self.reviewing(), &mut self.shared);
        let music = self.statuses().find_map(|status| status.music).unwrap_or(Music::Menu);
        if self.music.replace(music) != Some(music) {
            self.shared.ask(SoundRequest::SetMusic(music));
        }
    }

    /// Nothing is reviewed while a game is open, even a paused one, or anything moves.
    fn reviewing(&self) -> Reviewing {
        let top = self.status();
        let is_busy = top.is_steering
            || top.is_moving
            || self.statuses().any(|it| it.has_game_at_stake || it.runs_while_covered);
        if is_busy { Reviewing::None } else { top.reviewing.unwrap_or(Reviewing::Latest) }
    }

    fn hear(&mut self, reply: Reply) {
        self.background_review.hear(&reply);
        for index in (0..self.stack.len()).rev() {
            let next = self.stack[index].screen.hear(&mut self.shared, &reply);
            self.apply_at(index, next);
        }
        match reply {
            Reply::Pad(event) => self.read_pad(event),
            Reply::Pasted(text) => self.paste(&text, self.shared.now),
            Reply::Quit => self.quit(self.shared.now),
            Reply::ReplayFile(recording) => {
                let viewer = ReplayScreen::open(recording, &mut self.shared);
                self.show_arrival(viewer.map(|viewer| Box::new(viewer) as _));
            }
            Reply::Imported(report) => {
                self.shared.report_import(&report);
                self.reload();
                // A long import may end in the middle of a game, which is not to be broken into.
                if report.other_games == 1 || !self.is_steering() {
                    let screen = screens::after_import(report, &mut self.shared);
                    self.show_arrival(screen);
                }
            }
            Reply::GamesClaimed(count) => {
                self.shared.notify(self.shared.words.with("games-claimed", [("count", count)]));
                self.background_review.look_again();
                self.refresh();
            }
            Reply::TetrioConfig(config) => {
                self.release_all();
                self.shared.import(&config);
            }
            other => self.shared.hear(other),
        }
    }

    /// Shows what was dropped on the window, in place of what was dropped before it.
    fn show_arrival(&mut self, screen: Option<Box<dyn Screen>>) {
        let Some(screen) = screen else { return };
        let is_another_list =
            self.top_is::<HistoryScreen>() && (&*screen as &dyn Any).is::<HistoryScreen>();
        let replaces =
            self.top_is::<ReplayScreen>() || self.top_is::<NameQuestion>() || is_another_list;
        self.apply(if replaces { Next::Replace(screen) } else { Next::Push(screen) });
    }
}
