//! Opening and closing pages, and starting and ending games.

use minofall_engine::{Micros, Mode, Setup};
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::demo::Demo;
use crate::input::Capture;
use crate::menu::{Command, Page};
use crate::play::{Puppet, Session};
use crate::record::TableId;
use crate::request::{Problem, Request};
use crate::settings::Settings;
use crate::trial;

impl App {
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
            Command::EditName => self.controls.capture = Some(Capture::Name(String::new())),
            Command::Bind(purpose, device) => {
                self.controls.capture = Some(Capture::binding(purpose, device, now));
            }
        }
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

    pub(super) fn receive_tables(&mut self, tables: Vec<TableId>) {
        self.scores.known = tables;
        if self.page() == Page::Scores {
            // Open on a table with something in it, if there is one.
            let mut tables = Mode::ALL.map(|mode| self.best_known_table(mode)).into_iter();
            let first = tables.find(|id| self.scores.known.contains(id));
            self.show_table(first.unwrap_or_else(|| self.current_table(Mode::default())));
        }
    }

    /// Sets up the board that stands beside the page in view, if it has one.
    pub(super) fn reset_trial(&mut self, now: Micros) {
        let handling = self.settings.handling;
        self.trial = match self.page() {
            Page::Look => Some(trial::sampler(now)),
            Page::Handling => Some(trial::handling_show(handling, now)),
            Page::HandlingTest => Some(Puppet::new(
                trial::small_game("", "", handling, self.seeds.next_u64()),
                [],
                now,
            )),
            _ => None,
        };
    }

    pub(super) fn start(&mut self, mode: Mode, now: Micros) {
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

    pub(super) fn finish_game(&mut self) {
        let Some(session) = &self.session else { return };
        let record = session.record(&self.settings.player.name);
        let table = record.table.clone();
        self.is_record_due = record.rank.is_some();
        self.requests.push(Request::SaveGame(record));
        self.show_table(table);
        self.pages.push((Page::Results, 0));
    }

    /// Back to the title. A game that was begun but not ended is kept as abandoned.
    pub(super) fn leave_game(&mut self) {
        if let Some(session) = self.session.take() {
            let record = session.record(&self.settings.player.name);
            match record.outcome {
                Some(_) => self.games_played += 1,
                None if record.pieces > 0 => self.requests.push(Request::SaveGame(record)),
                None => {}
            }
        }
        self.pages.truncate(1);
        (self.demo, self.trial) = (None, None);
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
        // The test board has the same menu as the page beneath it.
        self.pages.push((page, if page == Page::HandlingTest { self.focused_row() } else { 0 }));
        self.reset_trial(now);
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
        self.reset_trial(now);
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
}
