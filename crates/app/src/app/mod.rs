//! The app's state. `clock` runs it and `replies` hears the platform. `navigation` moves between
//! pages and games, `preferences` applies and saves settings, and each other file runs one screen.

mod clock;
mod coaching;
mod exhibitions;
mod matches;
mod navigation;
mod past_games;
mod preferences;
mod replays;
mod replies;
mod rooms;
mod sandbox;

use std::collections::HashMap;
use std::sync::Arc;

use minofall_engine::{BuiltIn, Micros, Ruleset};
use minofall_history::{GameKey, HistoryRequest};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

pub(crate) use self::coaching::{CoachAct, Course};
pub(crate) use self::exhibitions::ExhibitionAct;
pub(crate) use self::past_games::HistoryAct;
pub(crate) use self::replays::Transport;
use self::rooms::JoinForm;
pub(crate) use self::rooms::RoomAct;
pub use self::rooms::explain_disconnect;
use self::sandbox::Sandbox;
pub(crate) use self::sandbox::Tool;
use crate::choice::{GameChoice, Practice, RuleEntry};
use crate::coaching::Coaching;
use crate::demo::Demo;
use crate::history::HistoryList;
use crate::input::Controls;
use crate::language::Language;
use crate::launch::Launch;
use crate::look::{BuiltInSkin, Skin};
use crate::menu::Page;
use crate::notices::Notices;
use crate::play::{BotGame, Programme, ScriptedGame, Session, Viewer};
use crate::request::{Platform, Problem, Request};
use crate::scores::Scores;
use crate::settings::{KeyHints, Settings};
use crate::versus::{Bout, RoundPlayback, Standings, Venue};
use crate::view::Chart;
use crate::words::Words;
use minofall_cues::{Cue, Music, Sound};

/// The whole game, apart from its pixels and its files. Every time that it is given is on the
/// platform's clock.
pub struct App {
    pub(crate) words: Words,
    system_language: Language,
    pub(crate) is_text_only: bool,
    pub(crate) is_in_browser: bool,
    pub(crate) settings: Settings,
    /// The game options in the settings file, which the command line's do not replace.
    saved_choice: GameChoice,
    /// Counts them, to tell whether settings that were read are older than those in use.
    settings_changes: u64,
    /// The options that each rule set last had in this run.
    pub(crate) options_by_rules: HashMap<String, GameChoice>,
    pub(crate) catalogue: Vec<RuleEntry>,
    pub(crate) entry_index: usize,
    /// The chosen rule set with the game options applied.
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) practice: Practice,
    pub(crate) skin_files: Vec<String>,
    pub(crate) skin: Skin,
    seeds: SplitMix64,
    game_keys: SplitMix64,

    /// The open pages, each with its focused row. The title is always at the bottom.
    pub(crate) pages: Vec<(Page, usize)>,
    pub(crate) session: Option<Session>,
    pub(crate) sandbox: Sandbox,
    /// Of the game that has just ended.
    pub(crate) chart: Option<Chart>,
    pub(crate) viewer: Option<Viewer>,
    /// What the player was called in the viewer's replay. None if it may be anyone's, as a file may.
    pub(crate) own_name_in_viewer: Option<String>,
    /// With the viewer, when its replay is of a match.
    pub(crate) gallery: Option<RoundPlayback>,
    pub(crate) venue: Option<Venue>,
    pub(crate) bout: Option<Bout>,
    pub(crate) standings: Option<Standings>,
    pub(crate) join_form: JoinForm,
    pub(crate) exhibition: Option<BotGame>,
    pub(crate) programme: Programme,
    pub(crate) coaching: Coaching,
    pub(crate) history: HistoryList,
    /// The solo game that ended last.
    pub(crate) latest_game: Option<GameKey>,
    pub(crate) demo: Option<Demo>,
    /// The board beside a page of settings.
    pub(crate) trial: Option<ScriptedGame>,
    pub(crate) scores: Scores,
    pub(crate) notices: Notices,
    pub(crate) games_played: u32,

    pub(crate) controls: Controls,
    pub(crate) requests: Vec<Request>,
    music: Option<Music>,
    is_record_due: bool,
    has_quit: bool,
}

impl App {
    /// For this long after a game ends, keys meant for it do nothing.
    pub(crate) const RESULTS_GUARD: Micros = Micros::from_millis(1_600);
    /// For this long the final board stays in view.
    pub(crate) const LAST_LOOK: Micros = Micros::from_millis(1_000);

    pub fn new(launch: Launch, now: Micros) -> Self {
        let mut catalogue = Vec::from(BuiltIn::ALL.map(RuleEntry::from));
        catalogue.extend(launch.rule_files);
        let choice = launch.choice.unwrap_or_else(|| launch.settings.game.clone());
        let system_language = Language::for_locales(&launch.locales);
        let mut app = Self {
            words: Words::new(launch.settings.player.language.unwrap_or(system_language)),
            system_language,
            is_in_browser: launch.is_in_browser,
            is_text_only: launch.is_text_only,
            saved_choice: launch.settings.game.clone(),
            settings_changes: 0,
            options_by_rules: HashMap::new(),
            requests: Vec::new(),
            settings: Settings { game: GameChoice::default(), ..launch.settings },
            catalogue,
            entry_index: 0,
            rules: BuiltIn::default().rules(),
            practice: Practice::default(),
            skin_files: launch.skin_files,
            skin: Skin::BuiltIn(BuiltInSkin::default()),
            seeds: SplitMix64::seed_from_u64(launch.entropy),
            game_keys: SplitMix64::seed_from_u64(!launch.entropy),
            pages: vec![(Page::Title, 0)],
            session: None,
            sandbox: Sandbox::default(),
            chart: None,
            viewer: None,
            own_name_in_viewer: None,
            gallery: None,
            venue: None,
            bout: None,
            standings: None,
            join_form: JoinForm { address: launch.likely_host, code: String::new() },
            exhibition: None,
            programme: Programme::default(),
            coaching: Coaching::default(),
            history: HistoryList::default(),
            latest_game: None,
            demo: None,
            trial: None,
            scores: Scores::default(),
            notices: Notices::default(),
            games_played: 0,
            controls: Controls::default(),
            music: None,
            is_record_due: false,
            has_quit: false,
        };
        app.ask_history(HistoryRequest::CountGames { most: KeyHints::FIRST_GAMES });
        app.put_on_skin();
        app.choose(choice, now);
        app.practice = launch.practice;
        if let Some(mode) = launch.mode {
            app.start(mode, now);
        }
        if let Some(replay) = launch.replay {
            app.watch(replay, None, now);
        }
        if let Some(invitation) = launch.invitation {
            app.visit(invitation, false, now);
        }
        if launch.is_first && !app.is_text_only && app.page() == Page::Title {
            app.open(Page::Welcome, now);
        }
        app
    }

    /// Hears the platform's replies, runs the clock to `now`, and hands over the requests. Call
    /// it before each input, so that a pad's earlier press comes first; after it, so that its
    /// sound does not wait for a frame; and before each frame.
    pub fn update(&mut self, now: Micros, platform: &mut dyn Platform) {
        loop {
            while let Some(reply) = platform.next_reply() {
                self.hear(reply, now);
            }
            self.advance_to(now);
            if self.requests.is_empty() {
                return;
            }
            self.requests.drain(..).for_each(|request| platform.perform(request));
        }
    }

    /// Ends the run, keeping any game in progress.
    pub fn quit(&mut self, now: Micros) {
        self.advance_to(now);
        self.commit_text(now);
        self.leave_game();
        self.has_quit = true;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Tells the player of a problem.
    pub fn report(&mut self, problem: Problem, cause: impl ToString, now: Micros) {
        self.notify(self.words.with(problem.message_key(), [("cause", cause.to_string())]), now);
    }

    pub(crate) fn time_since_end(&self, now: Micros) -> Micros {
        self.session.as_ref().map_or(Micros::ZERO, |s| s.game_time(now) - s.game().now())
    }

    pub(crate) fn page(&self) -> Page {
        self.pages.last().map_or(Page::Title, |&(page, _)| page)
    }

    pub(crate) fn entry(&self) -> &RuleEntry {
        &self.catalogue[self.entry_index]
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.requests.push(Request::Play(Cue::from(sound)));
    }

    pub(crate) fn notify(&mut self, text: String, now: Micros) {
        self.notices.add(text, now);
    }
}
