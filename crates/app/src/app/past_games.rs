//! The list of past games, and where each of the history's replies goes.

use minofall_engine::{Micros, Mode, Setup};
use minofall_formats::{Name, Recording};
use minofall_history::{GameKey, HistoryProblem, HistoryReply, HistoryRequest, Score, TableId};
use rand_xoshiro::rand_core::Rng;

use super::App;
use crate::menu::{Command, Page};
use crate::play::ShownGame;
use crate::request::Request;

#[derive(Clone, Copy, Debug)]
pub(crate) enum HistoryAct {
    /// A page of one mode's games, or of all.
    Show(Option<Mode>, u32),
    Watch(GameKey),
    AskToDelete(GameKey),
    /// The game that the player was asked about.
    Delete,
}

impl App {
    pub(crate) fn ask_history(&mut self, request: HistoryRequest) {
        self.requests.push(Request::History(request));
    }

    pub(super) fn fresh_key(&mut self) -> GameKey {
        self.game_keys.next_u64().into()
    }

    pub(super) fn act_in_history(&mut self, act: HistoryAct, now: Micros) {
        match act {
            HistoryAct::Show(mode, page) => {
                let request = self.history.turn_to(mode, page);
                self.ask_history(request);
            }
            HistoryAct::Watch(key) => self.ask_history(HistoryRequest::LoadReplay(key)),
            HistoryAct::AskToDelete(key) => {
                self.history.chosen = self.listed_game(key);
                self.open(Page::DeleteGame, now);
            }
            HistoryAct::Delete => {
                if let Some(game) = self.history.chosen.take() {
                    self.ask_history(HistoryRequest::Delete(game.key));
                }
                self.return_to(|page| page == Page::History, now);
            }
        }
    }

    /// What the Delete key does on the page in view.
    pub(crate) fn delete_key_command(&self) -> Option<Command> {
        let game =
            self.history.game_at(self.focused_row()).filter(|_| self.page() == Page::History);
        game.map(|game| Command::History(HistoryAct::AskToDelete(game.key)))
    }

    pub(crate) fn name_latest_game(&mut self, name: Name) {
        let rename = self.latest_game.map(|key| HistoryRequest::Rename(key, name));
        self.requests.extend(rename.map(Request::History));
        self.refresh_past_games();
    }

    /// Asks again for whatever part of the history is on screen.
    pub(super) fn refresh_past_games(&mut self) {
        let table = self.scores.wanted().cloned().map(HistoryRequest::LoadTable);
        let requests = match self.page() {
            Page::History => vec![self.history.refresh()],
            Page::Scores => [HistoryRequest::ListTables].into_iter().chain(table).collect(),
            Page::Results => Vec::from_iter(table),
            Page::Drills => vec![HistoryRequest::ReadNotebook],
            _ => Vec::new(),
        };
        self.requests.extend(requests.into_iter().map(Request::History));
    }

    pub(super) fn hear_history(&mut self, reply: HistoryReply, now: Micros) {
        match reply {
            HistoryReply::Deleted => {
                self.notify(self.words.get("game-deleted"), now);
                self.refresh_past_games();
            }
            HistoryReply::Sitting(table, last) => self.resume_zen(table, last.map(|it| *it), now),
            // It may be readable tomorrow, so nothing takes its place today.
            HistoryReply::SittingUnreadable(table) if self.session.is_none() => {
                let seed = self.seeds.next_u64();
                self.begin(table.for_practice(), self.setup(Mode::Zen, seed), now);
            }
            HistoryReply::SittingUnreadable(_) => {}
            HistoryReply::Replay(key, replay) => self.open_past_game(key, replay, now),
            HistoryReply::BestReplay(table, replay) => {
                let session = self.session.as_mut().filter(|session| session.table == table);
                let best = replay.into_solo().and_then(|replay| ShownGame::at_end(&replay).ok());
                if let (Some(session), Some(best)) = (session, best) {
                    session.best_line_times = best.tally.line_times;
                }
            }
            HistoryReply::Games(games, total) => self.list_games(games, total, now),
            HistoryReply::Table(table) => self.scores.receive(table),
            HistoryReply::Trend(trend) => self.history.trend = Some(*trend),
            HistoryReply::Tables(tables) => self.receive_tables(tables),
            HistoryReply::GamesPlayed(count) => self.games_played = self.games_played.max(count),
            HistoryReply::Notebook(notebook) => self.coaching.notebook = Some(*notebook),
            HistoryReply::Salvaged { games, damaged_copy } => {
                let values = [("count", self.words.number(games)), ("path", damaged_copy)];
                self.notify(self.words.with("history-salvaged", values), now);
            }
            HistoryReply::Problem(problem, cause) => {
                self.notify(self.words.with(message_key(problem), [("cause", cause)]), now)
            }
        }
    }

    fn list_games(&mut self, games: Vec<Score>, total: u32, now: Micros) {
        (self.history.games, self.history.total) = (Some(games), total);
        // Deleting can take away the last row, or the whole of the last page.
        let last_page = self.history.page_count() - 1;
        if self.history.page > last_page {
            self.act_in_history(HistoryAct::Show(self.history.mode, last_page), now);
        } else if self.page() == Page::History {
            self.top_page().1 = self.focused_row().min(self.rows(Page::History).len() - 1);
        }
    }

    /// A game whose replay cannot be read has no viewer to be deleted from, so that is offered.
    fn open_past_game(&mut self, key: GameKey, replay: Option<Recording>, now: Micros) {
        let Some(game) = self.listed_game(key).filter(|_| self.page() == Page::History) else {
            return;
        };
        match replay {
            Some(replay) => self.watch(replay, Some(game.record.name.clone()), now),
            None => self.open(Page::DeleteGame, now),
        }
        self.history.chosen = Some(game);
    }

    fn listed_game(&self, key: GameKey) -> Option<Score> {
        self.history.games.iter().flatten().find(|game| game.key == key).cloned()
    }

    /// The rules and the handling are today's, and the position is the last sitting's.
    fn resume_zen(&mut self, table: TableId, last: Option<Setup>, now: Micros) {
        if self.session.is_some() || table != self.current_table(Mode::Zen) {
            return;
        }
        let seed = self.seeds.next_u64();
        let fresh = self.setup(Mode::Zen, seed);
        let Setup { rules, handling, countdown, .. } = fresh.clone();
        self.begin(table, Setup { rules, seed, handling, countdown, ..last.unwrap_or(fresh) }, now);
    }
}

fn message_key(problem: HistoryProblem) -> &'static str {
    match problem {
        HistoryProblem::Unreadable => "problem-history",
        HistoryProblem::LeftOut => "problem-game-read",
        HistoryProblem::GameNotSaved => "problem-game-save",
        HistoryProblem::NoteNotSaved => "problem-notebook",
        HistoryProblem::NotDeleted => "problem-game-delete",
    }
}
