//! Opening and closing pages, and starting and ending games.

use minofall_engine::{Micros, Mode, Setup};
use minofall_formats::Recording;
use minofall_history::{HistoryRequest, Ranking, Score, TableId};
use rand_xoshiro::rand_core::Rng;

use super::{App, HistoryAct};
use crate::coaching::Drill;
use crate::demo::Demo;
use crate::history::HistoryList;
use crate::input::Capture;
use crate::menu::{Command, Page};
use crate::play::{ScriptedGame, Session, Timeline};
use crate::request::{Problem, Request};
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
            Command::History(act) => self.act_in_history(act, now),
            Command::Ask(request) => self.requests.push(request),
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
        let is_it = |it: &Score| Some(it.key) == self.latest_game && it.record.deserves_a_place();
        scores.iter().position(is_it).map(|index| index + 1)
    }

    /// The table that a game of `mode` would go into with the options as they are.
    pub(crate) fn current_table(&self, mode: Mode) -> TableId {
        self.entry().table(mode, &self.setup(mode, 0), self.practice.is_prepared())
    }

    /// The current table of a mode, unless it is empty and another is not.
    pub(crate) fn best_known_table(&self, mode: Mode) -> TableId {
        let (current, known) = (self.current_table(mode).standard(), &self.scores.known);
        let other = known.iter().find(|id| id.mode == mode).filter(|_| !known.contains(&current));
        other.cloned().unwrap_or(current)
    }

    pub(super) fn receive_tables(&mut self, tables: Vec<TableId>) {
        self.scores.known = tables;
        if self.page() == Page::Scores && self.scores.loaded().is_none() {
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
            Page::HandlingTest => Some(ScriptedGame::new(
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
            self.ask_history(HistoryRequest::Resume(self.current_table(mode)));
        } else {
            self.start_afresh(mode, now);
        }
    }

    pub(super) fn begin(&mut self, table: TableId, setup: Setup, now: Micros) {
        self.leave_game();
        match Session::new(setup, table, self.fresh_key(), now) {
            Ok(mut session) => {
                session.images = self.entry().images.clone();
                session.carry_over(now, &self.held_actions());
                if Ranking::of(session.table.mode) == Some(Ranking::LeastTime) {
                    self.ask_history(HistoryRequest::LoadBestReplay(session.table.clone()));
                }
                self.session = Some(session);
                self.pages.push((Page::Play, 0));
            }
            Err(error) => self.report(Problem::UnplayableOptions, error, now),
        }
    }

    pub(super) fn finish_game(&mut self) {
        let Some(session) = &self.session else { return };
        let (table, replay) = (session.table.standard(), session.replay());
        (self.latest_game, self.is_record_due) = (Some(session.key), true);
        self.ask_history(session.save(&self.settings.player.name));
        self.chart = Timeline::new(replay).ok().and_then(|timeline| self.run_chart(&timeline));
        self.show_table(table);
        self.pages.push((Page::Results, 0));
    }

    /// Saves a game that has filled its replay. Zen plays on in a new one, with no break.
    pub(super) fn end_full_game(&mut self, now: Micros) {
        let (key, seed, held) = (self.fresh_key(), self.seeds.next_u64(), self.held_actions());
        let next =
            self.session.as_ref().filter(|it| it.is_zen() && !it.is_paused()).and_then(|it| {
                let setup =
                    Setup { handling: it.game().handling(), ..it.game().next_sitting(seed) };
                Session::new(setup, it.table.clone(), key, now).ok()
            });
        if let (Some(session), Some(mut next)) = (&mut self.session, next) {
            self.requests.push(Request::History(session.save(&self.settings.player.name)));
            next.images = session.images.clone();
            next.carry_over(now, &held);
            *session = next;
        } else {
            self.leave_game();
            self.notify(self.words.get("game-full"), now);
        }
    }

    /// Back to the title. A game that was begun but not ended is kept as abandoned.
    pub(super) fn leave_game(&mut self) -> Option<Session> {
        self.pages.truncate(1);
        (self.demo, self.trial, self.viewer, self.exhibition) = (None, None, None, None);
        (self.sandbox, self.coaching.hint) = (Default::default(), None);
        self.close_venue();
        (self.gallery, self.standings, self.history.chosen) = (None, None, None);
        let session = self.session.take()?;
        if session.game().outcome().is_some() {
            self.games_played += 1;
        } else if session.has_begun() {
            self.ask_history(session.save(&self.settings.player.name));
        }
        Some(session)
    }

    pub(super) fn open(&mut self, page: Page, now: Micros) {
        match (page, &mut self.session) {
            (Page::Pause, Some(session)) => session.pause(now),
            (Page::Scores, _) => {
                self.scores.want(self.current_table(Mode::default()).standard());
                self.ask_history(HistoryRequest::ListTables);
            }
            (Page::BotGame, _) => self.exhibit(now),
            (Page::Drills, _) => {
                self.ask_history(HistoryRequest::ReadNotebook);
                self.requests.push(Request::LoadOpeners);
            }
            (Page::Review, _) => self.ask_history(HistoryRequest::ReadNotebook),
            (Page::DeleteGame, _) if let Some(viewer) = &mut self.viewer => {
                viewer.set_playing(false, now)
            }
            (Page::DrillMenu, _) if let Some(drill) = &mut self.coaching.drill => {
                drill.bench.pause()
            }
            (Page::BoutMenu, _) if let Some(Venue::Home(home)) = &mut self.venue => home.pause(now),
            (Page::History, _) => {
                self.history = HistoryList::default();
                self.act_in_history(HistoryAct::Show(None, 0), now);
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
            Some(session) => {
                if session.is_zen() {
                    self.ask_history(HistoryRequest::StartOver(session.table.clone()));
                }
                self.start_afresh(session.table.mode, now);
            }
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
            (Page::BotGame, _) => self.exhibition = None,
            (Page::DrillMenu, _)
                if self.coaching.drill.as_ref().is_some_and(Drill::awaits_a_choice) =>
            {
                return self.leave_drill();
            }
            // The replay beneath them stays open.
            (Page::Review | Page::DrillMenu, _) => {}
            (Page::DeleteGame, _) if self.viewer.is_some() => {}
            _ => {
                (self.demo, self.viewer, self.gallery) = (None, None, None);
                self.history.chosen = None;
            }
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
        self.ask_history(HistoryRequest::LoadTable(id));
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
