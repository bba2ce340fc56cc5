//! Browsing the high-score tables.

use std::collections::BTreeSet;

use minofall_engine::Mode;
use minofall_history::{HistoryReply, HistoryRequest, Ranking, ScoreTable, TableId};

use crate::menu::Menu;
use crate::request::Reply;
use crate::screen::{Command, Next, Screen};
use crate::shared::Shared;
use crate::view::{MenuView, Scene, TableView};

/// A high-score table that is wanted on screen, with its scores once they have been read.
pub(super) struct WantedTable {
    pub id: TableId,
    pub loaded: Option<ScoreTable>,
}

impl WantedTable {
    pub fn new(id: TableId) -> Self {
        Self { id, loaded: None }
    }

    pub fn load(&self, shared: &mut Shared) {
        shared.ask(HistoryRequest::LoadTable(self.id.clone()));
    }

    pub fn hear(&mut self, reply: &Reply) {
        if let Reply::History(HistoryReply::Table(table)) = reply
            && table.id == self.id
        {
            self.loaded = Some(table.clone());
        }
    }

    pub fn view(&self, shared: &Shared) -> TableView {
        TableView::new(&self.id, self.loaded.as_ref(), shared.latest_game, &shared.words)
    }
}

pub(super) struct ScoresScreen {
    /// Every table that has a score, once that list has been read.
    known: Option<Vec<TableId>>,
    table: WantedTable,
}

impl ScoresScreen {
    pub fn new(shared: &Shared) -> Self {
        let id = shared.current_table(Mode::default()).standard();
        Self { known: None, table: WantedTable::new(id) }
    }

    fn known_of(&self, mode: Mode) -> impl Iterator<Item = &TableId> {
        self.known.iter().flatten().filter(move |id| id.mode == mode)
    }

    /// Shows the current table of a mode, unless it is empty and another is not.
    fn show_mode(&mut self, mode: Mode, shared: &mut Shared) {
        let current = shared.current_table(mode).standard();
        let best = self.known_of(mode).min_by_key(|&id| *id != current).cloned();
        self.show(best.unwrap_or(current), shared);
    }

    fn show(&mut self, id: TableId, shared: &mut Shared) {
        self.table = WantedTable::new(id);
        self.table.load(shared);
    }
}

impl Screen for ScoresScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (shown, mode) = (&self.table.id, self.table.id.mode);
        menu.set_title("scores");
        menu.pick("scores-mode", Ranking::modes(), (mode, menu.words.get(mode.name())), |mode| {
            Command::new(move |scores: &mut Self, shared| scores.show_mode(mode, shared))
        });
        // The current table is on offer even while it is empty.
        let current = menu.shared.current_table(mode).standard();
        let tables = BTreeSet::from_iter(self.known_of(mode).cloned().chain([current]));
        let tables = Vec::from_iter(tables);
        let place = (tables.iter().position(|id| id == shown).unwrap_or(0), tables.len());
        menu.pager("scores-table", place, move |index| {
            let id = tables[index].clone();
            Command::new(move |scores: &mut Self, shared| scores.show(id.clone(), shared))
        });
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Scores(self.table.view(shared), menu())
    }

    fn refresh(&mut self, shared: &mut Shared) {
        shared.ask(HistoryRequest::ListTables);
        if self.known.is_some() {
            self.table.load(shared);
        }
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        self.table.hear(reply);
        if let Reply::History(HistoryReply::Tables(tables)) = reply
            && self.known.replace(tables.clone()).is_none()
        {
            // It opens on a table with something in it, if there is one.
            let played = Ranking::modes().find(|&mode| self.known_of(mode).next().is_some());
            self.show_mode(played.unwrap_or_default(), shared);
        }
        Next::Stay
    }
}
