//! The list of past games, beside a chart of how they have gone.

use minofall_engine::Mode;
use minofall_history::{GameKey, HistoryReply, HistoryRequest, Score, TableId, Trend};
use minofall_settings::KeyCode;

use super::import::{ImportScreen, explain_other_paste, paste_shortcut};
use super::insights::InsightsScreen;
use super::{Confirm, ReplayScreen};
use crate::menu::{Menu, Row, Widget};
use crate::request::Reply;
use crate::screen::{Command, Next, Screen, ScreenInput, Shortcut};
use crate::shared::Shared;
use crate::view::{MenuView, Scene, TrendView};
use crate::words::Words;

#[derive(Default)]
pub(crate) struct HistoryScreen {
    /// With none, every mode is listed.
    mode: Option<Mode>,
    page: u32,
    /// The page's games, newest first, once they have been read.
    games: Option<Vec<Score>>,
    total: u32,
    focus: usize,
    trend: Option<Trend>,
    trend_asked_for: Option<TableId>,
    /// The game whose replay is being read.
    opening: Option<Score>,
}

impl HistoryScreen {
    const PAGE_LENGTH: u32 = 9;
    /// The rows of the menu that stand above the games.
    const FIRST_ROW: usize = 2;

    fn turn_to(&mut self, mode: Option<Mode>, page: u32, shared: &mut Shared) {
        (self.mode, self.page) = (mode, page);
        let (skip, take) = (page * Self::PAGE_LENGTH, Self::PAGE_LENGTH);
        shared.ask(HistoryRequest::ListGames { mode, skip, take });
    }

    fn page_count(&self) -> u32 {
        self.total.div_ceil(Self::PAGE_LENGTH).max(1)
    }

    fn focused_game(&self) -> Option<&Score> {
        self.games.as_ref()?.get(self.focus.checked_sub(Self::FIRST_ROW)?)
    }

    /// The table of the focused game, or else of the first game that its table's chart would have.
    fn charted_table(&self) -> Option<TableId> {
        let games = self.games.as_deref()?;
        let charted = games.iter().find(|it| it.record.rank.is_some() || it.record.is_match());
        Some(self.focused_game().or(charted).or(games.first())?.record.table.standard())
    }

    fn watch(game: Score) -> Command {
        Command::new(move |history: &mut Self, shared| {
            history.opening = Some(game.clone());
            shared.ask(HistoryRequest::LoadReplay(game.key));
        })
    }
}

/// Asks before a game is deleted. If it is, `then` is run on the screen that asked.
pub(super) fn delete_question(game: &Score, words: &Words, then: fn() -> Next) -> Confirm {
    let ([_, result, date], key): (_, GameKey) = (words.game_cells(game), game.key);
    let delete = Command::shared(move |shared| {
        shared.ask(HistoryRequest::Delete(key));
        then()
    });
    let note = format!("{} · {result} · {date}", words.game_label(&game.record));
    Confirm::new("delete-game-title", "delete-for-good", delete).about(note)
}

impl Screen for HistoryScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let (words, mode) = (menu.words, self.mode);
        let turn_to = |mode, page: usize| {
            Command::new(move |history: &mut Self, shared| {
                history.turn_to(mode, page as u32, shared)
            })
        };
        menu.set_title("history");
        menu.entry_hint = Some("watch");
        let modes = [None].into_iter().chain(Mode::ALL.map(Some));
        let current = (mode, words.get(mode.map_or("all-modes", Mode::name)));
        menu.pick("scores-mode", modes, current, move |mode| turn_to(mode, 0));
        let place = (self.page as usize, self.page_count() as usize);
        menu.pager("history-page", place, move |page| turn_to(mode, page));
        menu.rows.extend(self.games.iter().flatten().map(|game| Row {
            label: words.game_label(&game.record),
            help: words.describe_game(game),
            widget: Widget::Entry(Self::watch(game.clone()), words.game_cells(game)),
        }));
        menu.link("insights", InsightsScreen::command());
        menu.link("import-games", Command::open(ImportScreen));
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        let mut view = TrendView::new(self.charted_table(), self.trend.as_ref(), &shared.words);
        if self.games.as_ref().is_some_and(Vec::is_empty) {
            view.empty = Some(shared.words.get("history-empty"));
        }
        Scene::Trend(view, menu())
    }

    fn shortcuts(&self, shared: &Shared) -> Vec<Shortcut> {
        let question =
            self.focused_game().map(|it| delete_question(it, &shared.words, || Next::Stay));
        let delete =
            |question| Shortcut::fixed(KeyCode::Delete, "hint-delete", Command::open(question));
        question.map(delete).into_iter().chain([paste_shortcut()]).collect()
    }

    fn input(&mut self, shared: &mut Shared, input: ScreenInput<'_>) {
        match input {
            ScreenInput::Focus(row) => self.focus = row,
            other => explain_other_paste(shared, other),
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Next {
        let table = self.charted_table().filter(|it| self.trend_asked_for.as_ref() != Some(it));
        if let Some(table) = table {
            self.trend_asked_for = Some(table.clone());
            shared.ask(HistoryRequest::LoadTrend(table));
        }
        // Deleting can take away the last row.
        let last_row = Self::FIRST_ROW + self.games.as_ref().map_or(0, Vec::len) + 2;
        if self.focus > last_row { Next::LAST_ROW } else { Next::Stay }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.trend_asked_for = None;
        self.turn_to(self.mode, self.page, shared);
    }

    fn interrupt(&mut self, _: &mut Shared) -> Next {
        self.opening = None;
        Next::Stay
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        let Reply::History(reply) = reply else { return Next::Stay };
        match reply {
            HistoryReply::Games(games, total) => {
                self.games = Some(games.clone());
                self.total = *total;
                // Deleting can take away the whole of the last page.
                if self.page >= self.page_count() {
                    self.turn_to(self.mode, self.page_count() - 1, shared);
                }
            }
            HistoryReply::Trend(trend) => self.trend = Some((**trend).clone()),
            HistoryReply::Deleted => self.refresh(shared),
            HistoryReply::Replay(key, replay)
                if let Some(game) = self.opening.take_if(|game| game.key == *key) =>
            {
                return match replay.clone().and_then(|it| ReplayScreen::open(it, shared)) {
                    Some(viewer) => Next::push(viewer.of_past_game(game)),
                    // It has no viewer to be deleted from, so that is offered here.
                    None => Next::push(delete_question(&game, &shared.words, || Next::Stay)),
                };
            }
            _ => {}
        }
        Next::Stay
    }
}
