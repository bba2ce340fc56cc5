//! Opening and closing pages, and starting and ending games.

use minofall_engine::{Micros, Mode, Setup};
use minofall_formats::Recording;
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::coaching::Drill;
use crate::demo::Demo;
use crate::history::History;
use crate::input::Capture;
use crate::menu::{Command, Page};
use crate::play::{Puppet, Session, Timeline};
use crate::record::{Ranking, TableId};
use crate::request::{Problem, ReplayQuery, Request};
use crate::settings::Settings;
use crate::trial;
use crate::versus::Venue;

impl App {
    pub(crate) fn run(&mut self, command: Command, now: Micros) {
        if matches!(command, Command::Open(_) | Command::Start(_) | Command::Coach(_)) {
            self.notices.hurry();
        }
        match command {
            Command::Open(page) => self.open(page, now),
            Command::Back => self.back(now),
            Command::Start(mode) => self.start(mode, now),
            Command::LeaveMatch => self.leave_match(now),
            Command::InRoom(act) => self.act_in_room(act, now),
            Command::Replace(page) => self.top_page().0 = page,
            Command::Retry => self.retry(now),
            Command::Leave => drop(self.leave_game()),
            Command::Quit => self.quit(now),
            Command::Change(settings) => self.change(*settings, now),
            Command::ShowTable(id) => self.show_table(id),
            Command::ShowExample(None) => self.demo = None,
            Command::ShowExample(Some(index)) => {
                self.demo.get_or_insert_with(|| Demo::new(now)).show(index, now);
            }
            Command::ShowHistory(mode, page) => {
                self.requests.push(self.history.turn_to(mode, page))
            }
            Command::WatchGame(id) => {
                self.requests.push(Request::LoadReplay(ReplayQuery::Game(id)))
            }
            Command::WatchLatest => {
                if let Some(replay) = self.latest_recording() {
                    self.watch(replay, self.own_name_in_latest(), now);
                }
            }
            Command::Coach(act) => self.coach(act, now),
            Command::Transport(command) => self.transport(command, now),
            Command::Direct(direction) => self.direct(direction, now),
            Command::Tool(tool) => self.use_tool(tool, now),
            Command::CopyFumen => self.copy_fumen(now),
            Command::Type(target) => {
                self.release_actions(now);
                self.controls.capture = Some(Capture::Text(target, self.first_draft(target)));
            }
            Command::Bind(purpose, device) => {
                self.controls.capture = Some(Capture::binding(purpose, device, now));
            }
        }
    }

    /// Of the game or the match that has just ended.
    pub(super) fn latest_recording(&self) -> Option<Recording> {
        let of_match = || self.standings.as_ref().map(|it| Recording::Match(it.replay.clone()));
        self.session.as_ref().map(|it| it.replay().into()).or_else(of_match)
    }

    /// What the player was called in it. None for a match that they only watched.
    pub(super) fn own_name_in_latest(&self) -> Option<String> {
        match &self.standings {
            Some(it) => Some(it.replay.entrants[it.own_seat?.0].name.to_string()),
            None => Some(self.settings.player.name.to_string()),
        }
    }

    /// Where the game that just ended stands in its table, counted from 1.
    pub(crate) fn place(&self) -> Option<usize> {
        let scores = &self.scores.loaded().filter(|_| self.page() == Page::Results)?.scores;
        scores.iter().position(|score| score.is_latest).map(|index| index + 1)
    }

    /// The table that a game of `mode` would go into with the options as they are.
    pub(crate) fn current_table(&self, mode: Mode) -> TableId {
        TableId::new(mode, self.entry(), &self.setup(mode, 0), self.practice.is_prepared())
    }

    /// The current table of a mode, unless it is empty and another is not.
    pub(crate) fn best_known_table(&self, mode: Mode) -> TableId {
        let (current, known) = (self.current_table(mode).standard(), &self.scores.known);
        let other = known.iter().find(|id| id.mode == mode).filter(|_| !known.contains(&current));
        other.cloned().unwrap_or(current)
    }

    pub(super) fn receive_tables(&mut self, tables: Vec<TableId>) {
        self.scores.known = tables;
        if self.page() == Page::Scores {
            // Open on a table with something in it, if there is one.
            let mut tables = Ranking::modes().map(|mode| self.best_known_table(mode));
            let first = tables.find(|id| self.scores.known.contains(id));
            drop(tables);
            self.show_table(first.unwrap_or_else(|| self.best_known_table(Mode::default())));
        }
    }

    /// Sets up the board that stands beside the page in view, if it has one.
    pub(super) fn reset_trial(&mut self, now: Micros) {
        let handling = self.settings_in_view().handling;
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
        if mode == Mode::Versus {
            return self.start_match(now);
        }
        self.leave_game();
        if mode == Mode::Zen && !self.practice.is_prepared() {
            // It begins when the last sitting has been read.
            self.requests.push(Request::LoadReplay(ReplayQuery::Latest(self.current_table(mode))));
        } else {
            self.start_afresh(mode, now);
        }
    }

    pub(super) fn begin(&mut self, table: TableId, setup: Setup, now: Micros) {
        self.leave_game();
        match Session::new(setup, table, now) {
            Ok(mut session) => {
                session.images = self.entry().images.clone();
                session.carry_over(now, &self.held_actions());
                if Ranking::of(session.table.mode) == Some(Ranking::LeastTime) {
                    self.requests
                        .push(Request::LoadReplay(ReplayQuery::Best(session.table.clone())));
                }
                self.session = Some(session);
                self.pages.push((Page::Play, 0));
            }
            Err(error) => self.report(Problem::UnplayableOptions, error, now),
        }
    }

    pub(super) fn finish_game(&mut self) {
        let Some(session) = &mut self.session else { return };
        let (record, replay) = (session.record(&self.settings.player.name), session.replay());
        let table = record.table.standard();
        self.is_record_due = record.rank.is_some();
        if session.take_ending_due() {
            self.requests.push(Request::SaveGame(record, replay.clone().into()));
        }
        self.chart = Timeline::new(replay).ok().and_then(|timeline| self.run_chart(&timeline));
        self.show_table(table);
        self.pages.push((Page::Results, 0));
    }

    /// Back to the title. A game that was begun but not ended is kept as abandoned.
    pub(super) fn leave_game(&mut self) -> Option<Session> {
        self.pages.truncate(1);
        (self.demo, self.trial, self.viewer, self.exhibition) = (None, None, None, None);
        (self.sandbox, self.coaching.hint) = (Default::default(), None);
        self.close_venue();
        (self.gallery, self.standings) = (None, None);
        let session = self.session.take()?;
        if session.game().outcome().is_some() {
            self.games_played += 1;
        } else if session.has_begun() {
            let record = session.record(&self.settings.player.name);
            self.requests.push(Request::SaveGame(record, session.replay().into()));
        }
        Some(session)
    }

    pub(super) fn open(&mut self, page: Page, now: Micros) {
        match (page, &mut self.session) {
            (Page::Pause, Some(session)) => session.pause(now),
            (Page::Scores, _) => {
                self.scores.want(self.current_table(Mode::default()).standard());
                self.requests.push(Request::ListTables);
            }
            (Page::Exhibition, _) => self.exhibit(now),
            (Page::Drills, _) => {
                self.requests.extend([Request::ReadNotebook, Request::LoadOpeners])
            }
            (Page::Review, _) => self.requests.push(Request::ReadNotebook),
            (Page::DrillMenu, _) if let Some(drill) = &mut self.coaching.drill => {
                drill.bench.pause()
            }
            (Page::BoutMenu, _) if let Some(Venue::Home(home)) = &mut self.venue => home.pause(now),
            (Page::History, _) => {
                self.history = History::default();
                self.requests.push(self.history.turn_to(None, 0));
            }
            _ => {}
        }
        // The test board has the same menu as the page beneath it.
        self.pages.push((page, if page == Page::HandlingTest { self.focused_row() } else { 0 }));
        self.reset_trial(now);
    }

    fn start_afresh(&mut self, mode: Mode, now: Micros) {
        let seed = self.seeds.next_u64();
        self.begin(self.current_table(mode), self.setup(mode, seed), now);
    }

    fn retry(&mut self, now: Micros) {
        match self.leave_game() {
            Some(session) if session.is_played_on => self.take_up(session, now),
            Some(session) => self.start_afresh(session.table.mode, now),
            None => {}
        }
    }

    fn back(&mut self, now: Micros) {
        let countdown = self.countdown();
        match (self.page(), &mut self.session) {
            // Only as far as the last row, so that one press too many closes no game or room.
            (page @ (Page::Title | Page::Room), _) => {
                let last = self.rows(page).len() - 1;
                return self.top_page().1 = last;
            }
            (Page::Standings, _) if matches!(self.venue, Some(Venue::Home(_))) => {
                return self.leave_match(now);
            }
            (Page::BoutMenu, _) if let Some(Venue::Home(home)) = &mut self.venue => {
                home.resume(now + countdown)
            }
            (Page::Results, _) => return drop(self.leave_game()),
            (Page::Pause, Some(session)) => session.resume(now, countdown),
            (Page::Exhibition, _) => self.exhibition = None,
            (Page::DrillMenu, _)
                if self.coaching.drill.as_ref().is_some_and(Drill::awaits_a_choice) =>
            {
                return self.leave_drill();
            }
            // The replay beneath them stays open.
            (Page::Review | Page::DrillMenu, _) => {}
            _ => (self.demo, self.viewer, self.gallery) = (None, None, None),
        }
        self.pages.pop();
        self.reset_trial(now);
    }

    /// The page in view, and its focused row.
    pub(crate) fn top_page(&mut self) -> &mut (Page, usize) {
        self.pages.last_mut().expect("the title is never closed")
    }

    fn show_table(&mut self, id: TableId) {
        self.scores.want(id.clone());
        self.requests.push(Request::LoadTable(id));
    }

    pub(super) fn countdown(&self) -> Micros {
        Micros::from_secs(self.settings.player.countdown_seconds.get().into())
    }

    pub(super) fn setup(&self, mode: Mode, fresh_seed: u64) -> Setup {
        let Settings { game, handling, .. } = &self.settings;
        let setup = self.practice.setup(self.rules.clone(), mode, game, *handling, fresh_seed);
        Setup {
            countdown: if mode == Mode::Sandbox { Micros::ZERO } else { self.countdown() },
            ..setup
        }
    }
}
