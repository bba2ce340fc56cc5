//! The app's state, and what each command does to it.

use std::sync::Arc;

use minofall_engine::{BuiltIn, Input, Micros, Mode, Ruleset, Setup};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::choice::{GameChoice, Practice, RuleEntry};
use crate::control::{Control, ControlNames};
use crate::demo::Demo;
use crate::menu::{Command, Page};
use crate::play::Session;
use crate::record::TableId;
use crate::request::{Platform, Problem, Reply, Request};
use crate::scores::Scores;
use crate::settings::{KeyHints, Settings};
use crate::sound::{Cue, Music, Sound};
use crate::words::Words;

/// What the app starts from.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: Settings,
    /// The player's own rule sets. The built-in ones are always on offer.
    pub rule_files: Vec<RuleEntry>,
    /// Game options for this run, in place of the saved ones.
    pub choice: Option<GameChoice>,
    pub practice: Practice,
    /// Goes straight into a game.
    pub mode: Option<Mode>,
    /// The seed of the games' seeds.
    pub entropy: u64,
}

/// The whole game, apart from its pixels and its files. Every `now` that it is given is on one
/// clock, which may start anywhere.
pub struct App {
    pub(crate) words: Words,
    pub(crate) settings: Settings,
    /// The game options in the settings file, which the command line's do not replace.
    saved_choice: GameChoice,
    pub(crate) catalogue: Vec<RuleEntry>,
    pub(crate) entry_index: usize,
    /// The chosen rule set with the game options applied.
    pub(crate) rules: Arc<Ruleset>,
    pub(crate) practice: Practice,
    seeds: SplitMix64,

    /// The open pages, each with its focused row. The title is always at the bottom.
    pub(crate) pages: Vec<(Page, usize)>,
    pub(crate) session: Option<Session>,
    pub(crate) demo: Option<Demo>,
    pub(crate) scores: Scores,
    pub(crate) name_draft: Option<String>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) games_played: u32,

    /// In the order pressed.
    pub(crate) held: Vec<Control>,
    pub(crate) control_names: ControlNames,
    requests: Vec<Request>,
    music: Option<Music>,
    is_record_due: bool,
    has_quit: bool,
}

pub(crate) struct Notice {
    pub text: String,
    pub until: Micros,
}

impl App {
    pub fn new(launch: Launch, now: Micros) -> Self {
        let mut catalogue = Vec::from(BuiltIn::ALL.map(RuleEntry::from));
        catalogue.extend(launch.rule_files);
        let choice = launch.choice.unwrap_or_else(|| launch.settings.game.clone());
        let mut app = Self {
            words: Words::english(),
            saved_choice: launch.settings.game.clone(),
            requests: vec![
                Request::SetVolumes(launch.settings.sound.volumes()),
                Request::CountGames { most: KeyHints::FIRST_GAMES },
            ],
            settings: Settings { game: GameChoice::default(), ..launch.settings },
            catalogue,
            entry_index: 0,
            rules: BuiltIn::default().rules(),
            practice: Practice::default(),
            seeds: SplitMix64::seed_from_u64(launch.entropy),
            pages: vec![(Page::Title, 0)],
            session: None,
            demo: None,
            scores: Scores::default(),
            name_draft: None,
            notices: Vec::new(),
            games_played: 0,
            held: Vec::new(),
            control_names: ControlNames::default(),
            music: None,
            is_record_due: false,
            has_quit: false,
        };
        app.choose(choice, now);
        app.practice = launch.practice;
        if let Some(mode) = launch.mode {
            app.start(mode, now);
        }
        app
    }

    /// Runs the clock to `now`, and trades requests and replies with the platform. Call it after
    /// each input, so that sounds do not wait for a frame, and before each frame.
    pub fn update(&mut self, now: Micros, platform: &mut dyn Platform) {
        self.advance_to(now);
        loop {
            self.requests.drain(..).for_each(|request| platform.perform(request));
            let Some(reply) = platform.next_reply() else { break };
            self.hear(reply, now);
        }
    }

    /// Ends the run, keeping any game in progress.
    pub fn quit(&mut self, now: Micros) {
        self.advance_to(now);
        self.commit_name(now);
        self.leave_game();
        self.has_quit = true;
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// When the picture next changes with no input: `now` during play, never in an idle menu.
    pub fn next_change(&self, now: Micros) -> Option<Micros> {
        let is_moving = match self.page() {
            Page::Play => true,
            Page::Results => self.time_since_end(now) < Self::RESULTS_GUARD,
            _ => self.demo.is_some(),
        };
        if is_moving { Some(now) } else { self.notices.iter().map(|notice| notice.until).min() }
    }

    /// For this long after a game ends, keys meant for it do nothing.
    pub(crate) const RESULTS_GUARD: Micros = Micros::from_millis(1_600);
    /// For this long the final board stays in view.
    pub(crate) const LAST_LOOK: Micros = Micros::from_millis(1_000);

    pub(crate) fn time_since_end(&self, now: Micros) -> Micros {
        self.session.as_ref().map_or(Micros::ZERO, |s| s.game_time(now) - s.game().now())
    }

    pub(crate) fn page(&self) -> Page {
        self.pages.last().map_or(Page::Title, |&(page, _)| page)
    }

    pub(crate) fn entry(&self) -> &RuleEntry {
        &self.catalogue[self.entry_index]
    }

    pub(crate) fn advance_to(&mut self, now: Micros) {
        let held = self.held_actions();
        if let Some(session) = &mut self.session {
            session.advance_to(now, &held);
            self.requests.extend(session.stage.cues.drain(..).map(Request::Play));
            if session.game().outcome().is_some() && self.page() == Page::Play {
                self.finish_game();
            }
        }
        if let Some(demo) = &mut self.demo {
            demo.advance_to(now);
            self.requests.extend(demo.stage.cues.drain(..).map(Request::Play));
        }
        if self.is_record_due
            && self.time_since_end(now) >= Self::LAST_LOOK
            && self.place() == Some(1)
        {
            self.is_record_due = false;
            self.play(Sound::Record);
        }
        self.notices.retain(|notice| notice.until > now);

        let music = match &self.session {
            Some(session) if session.is_paused() => Music::Paused,
            Some(session) if session.game().outcome().is_none() => Music::Game,
            // A quick retry then finds the tune still going.
            Some(_) => Music::Paused,
            None => Music::Menu,
        };
        if self.music.replace(music) != Some(music) {
            self.requests.push(Request::SetMusic(music));
        }
    }

    pub(crate) fn run(&mut self, command: Command, now: Micros) {
        match command {
            Command::Open(page) => self.open(page, now),
            Command::Back => self.back(now),
            Command::Start(mode) => self.start(mode, now),
            Command::Retry => {
                if let Some(mode) = self.session.as_ref().map(|session| session.table.mode) {
                    self.start(mode, now);
                }
            }
            Command::Leave => self.leave_game(),
            Command::Quit => self.quit(now),
            Command::Change(settings) => self.change(*settings, now),
            Command::ShowTable(id) => self.show_table(id),
            Command::ShowLesson(None) => self.demo = None,
            Command::ShowLesson(Some(index)) => {
                self.demo.get_or_insert_with(|| Demo::new(now)).show(index, now);
            }
            Command::EditName => self.name_draft = Some(String::new()),
        }
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.requests.push(Request::Play(Cue::from(sound)));
    }

    /// Puts the typed name on the game that just ended, and on those to come.
    pub(crate) fn commit_name(&mut self, now: Micros) {
        let Some(Ok(name)) = self.name_draft.take().map(|draft| draft.parse()) else { return };
        let mut settings = self.settings.clone();
        settings.player.name = name;
        self.requests.push(Request::NameLatestGame(settings.player.name.clone()));
        self.requests.extend(self.scores.wanted().cloned().map(Request::LoadTable));
        self.change(settings, now);
    }

    /// Where the game that just ended stands in its table, counted from 1.
    pub(crate) fn place(&self) -> Option<usize> {
        let scores = &self.scores.loaded().filter(|_| self.page() == Page::Results)?.scores;
        scores.iter().position(|score| score.is_latest).map(|index| index + 1)
    }

    /// The table that a game of `mode` would go into with the options as they are.
    pub(crate) fn current_table(&self, mode: Mode) -> TableId {
        TableId::new(mode, self.entry(), &self.setup(mode, 0))
    }

    /// The current table of a mode, unless it is empty and another is not.
    pub(crate) fn best_known_table(&self, mode: Mode) -> TableId {
        let (current, known) = (self.current_table(mode), &self.scores.known);
        let other = known.iter().find(|id| id.mode == mode).filter(|_| !known.contains(&current));
        other.cloned().unwrap_or(current)
    }

    fn hear(&mut self, reply: Reply, now: Micros) {
        match reply {
            Reply::Table(table) => self.scores.receive(table),
            Reply::Tables(tables) => {
                self.scores.known = tables;
                if self.page() == Page::Scores {
                    // Open on a table with something in it, if there is one.
                    let mut tables = Mode::ALL.map(|mode| self.best_known_table(mode)).into_iter();
                    let first = tables.find(|id| self.scores.known.contains(id));
                    self.show_table(first.unwrap_or_else(|| self.current_table(Mode::default())));
                }
            }
            Reply::Pad(_) => {}
            Reply::GamesPlayed(count) => self.games_played = self.games_played.max(count),
            Reply::Problem(problem, cause) => self.report(problem, cause, now),
        }
    }

    fn report(&mut self, problem: Problem, cause: impl ToString, now: Micros) {
        const MOST: usize = 3;
        let text = self.words.with(problem.message_key(), [("cause", cause.to_string())]);
        let reading_time = Micros::from_millis(3_000 + 50 * text.len() as u64);
        self.notices.retain(|notice| notice.text != text);
        self.notices.push(Notice { text, until: now + reading_time });
        self.notices.drain(..self.notices.len().saturating_sub(MOST));
    }

    fn open(&mut self, page: Page, now: Micros) {
        match (page, &mut self.session) {
            (Page::Pause, Some(session)) => session.pause(now),
            (Page::Scores, _) => {
                self.scores.want(self.current_table(Mode::default()));
                self.requests.push(Request::ListTables);
            }
            _ => {}
        }
        self.pages.push((page, 0));
    }

    fn back(&mut self, now: Micros) {
        let countdown = self.countdown();
        match (self.page(), &mut self.session) {
            // Only as far as Quit, so that one press too many does not close the game.
            (Page::Title, _) => return self.pages[0].1 = self.rows(Page::Title).len() - 1,
            (Page::Results, _) => return self.leave_game(),
            (Page::Pause, Some(session)) => session.resume(now, countdown),
            _ => self.demo = None,
        }
        self.pages.pop();
    }

    fn show_table(&mut self, id: TableId) {
        self.scores.want(id.clone());
        self.requests.push(Request::LoadTable(id));
    }

    fn countdown(&self) -> Micros {
        Micros::from_secs(self.settings.player.countdown_seconds.get().into())
    }

    fn setup(&self, mode: Mode, fresh_seed: u64) -> Setup {
        let Settings { game, handling, .. } = &self.settings;
        let setup = self.practice.setup(self.rules.clone(), mode, game, *handling, fresh_seed);
        Setup { countdown: self.countdown(), ..setup }
    }

    fn start(&mut self, mode: Mode, now: Micros) {
        self.leave_game();
        let seed = self.seeds.next_u64();
        let (setup, table) = (self.setup(mode, seed), self.current_table(mode));
        let (images, is_ranked) = (self.entry().images.clone(), !self.practice.is_prepared());
        match Session::new(setup, table, images, is_ranked, now) {
            Ok(mut session) => {
                session.carry_over(now, &self.held_actions());
                self.session = Some(session);
                self.pages.push((Page::Play, 0));
            }
            Err(error) => self.report(Problem::UnplayableOptions, error, now),
        }
    }

    fn finish_game(&mut self) {
        let Some(session) = &self.session else { return };
        let record = session.record(&self.settings.player.name);
        let table = record.table.clone();
        self.is_record_due = record.rank.is_some();
        self.requests.push(Request::SaveGame(record));
        self.show_table(table);
        self.pages.push((Page::Results, 0));
    }

    /// Back to the title. A game that was begun but not ended is kept as abandoned.
    fn leave_game(&mut self) {
        if let Some(session) = self.session.take() {
            let record = session.record(&self.settings.player.name);
            match record.outcome {
                Some(_) => self.games_played += 1,
                None if record.pieces > 0 => self.requests.push(Request::SaveGame(record)),
                None => {}
            }
        }
        self.pages.truncate(1);
        self.demo = None;
    }

    /// Applies settings at once, and saves them.
    fn change(&mut self, mut settings: Settings, now: Micros) {
        if settings.game != self.settings.game && self.choose(settings.game.clone(), now) {
            self.saved_choice = self.settings.game.clone();
        }
        settings.game = self.settings.game.clone();
        if settings.sound != self.settings.sound {
            self.requests.push(Request::SetVolumes(settings.sound.volumes()));
        }
        if let Some(session) = &mut self.session {
            let handling = self.practice.handling_for(&self.rules, settings.handling);
            if handling != session.game().handling() {
                session.apply(now, Input::Handling(handling));
            }
        }
        let saved = Settings { game: self.saved_choice.clone(), ..settings.clone() };
        self.requests.push(Request::SaveSettings(Box::new(saved)));
        self.settings = settings;
    }

    /// Takes new game options if they can be played, and says why if not.
    fn choose(&mut self, mut choice: GameChoice, now: Micros) -> bool {
        // A file that was given on the command line of an earlier run is no longer on offer.
        let named = |entry: &RuleEntry| entry.name.eq_ignore_ascii_case(&choice.rules);
        let Some(index) = self.catalogue.iter().rposition(named) else { return false };
        let rules = match choice.apply_to(&self.catalogue[index].rules) {
            Ok(rules) => rules,
            Err(error) => {
                self.report(Problem::UnplayableOptions, error, now);
                return false;
            }
        };
        if index != self.entry_index || rules.size() != self.rules.size() {
            // A position belongs to the pieces and the size that it was given for.
            let Practice { seed, handling, .. } = self.practice;
            self.practice = Practice { seed, handling, ..Practice::default() };
        }
        let rows = choice.starting_rows.get().min(rules.most_starting_rows());
        choice.starting_rows = minofall_engine::text::Bounded::clamped(rows);
        choice.rules.clone_from(&self.catalogue[index].name);
        (self.settings.game, self.entry_index, self.rules) = (choice, index, rules);
        true
    }
}
