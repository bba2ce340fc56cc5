//! Browsing past games.

use minofall_engine::Mode;
use minofall_history::{HistoryRequest, Score, TableId, Trend};

#[derive(Default)]
pub(crate) struct HistoryList {
    /// None lists every mode.
    pub mode: Option<Mode>,
    pub page: u32,
    /// Newest first. None until the first page has been read.
    pub games: Option<Vec<Score>>,
    pub total: u32,
    pub trend: Option<Trend>,
    trend_asked_for: Option<TableId>,
    /// The game that was opened from the list, or is about to be deleted.
    pub chosen: Option<Score>,
}

impl HistoryList {
    pub const PAGE_LENGTH: u32 = 9;
    /// The rows of the menu that stand above the games.
    pub const FIRST_ROW: usize = 2;

    pub fn turn_to(&mut self, mode: Option<Mode>, page: u32) -> HistoryRequest {
        (self.mode, self.page) = (mode, page);
        HistoryRequest::ListGames { mode, skip: page * Self::PAGE_LENGTH, take: Self::PAGE_LENGTH }
    }

    /// The request that brings the page and its chart up to date.
    pub fn refresh(&mut self) -> HistoryRequest {
        self.trend_asked_for = None;
        self.turn_to(self.mode, self.page)
    }

    /// The game on a row of the menu.
    pub fn game_at(&self, row: usize) -> Option<&Score> {
        self.games.as_ref()?.get(row.checked_sub(Self::FIRST_ROW)?)
    }

    pub fn page_count(&self) -> u32 {
        self.total.div_ceil(Self::PAGE_LENGTH).max(1)
    }

    /// The table of the game on a row of the menu, or else of the first game that has one.
    pub fn table_at(&self, row: usize) -> Option<TableId> {
        let games = self.games.as_deref()?;
        let game = self
            .game_at(row)
            .or(games.iter().find(|game| game.record.rank.is_some()))
            .or(games.first())?;
        Some(game.record.table.standard())
    }

    /// The request for the chart that goes with a row, if it has not been made yet.
    pub fn follow(&mut self, row: usize) -> Option<HistoryRequest> {
        let table =
            self.table_at(row).filter(|table| self.trend_asked_for.as_ref() != Some(table))?;
        self.trend_asked_for = Some(table.clone());
        Some(HistoryRequest::LoadTrend(table))
    }
}
