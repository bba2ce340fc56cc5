//! How the player's games have moved, and what to practise next.

mod view;

use minofall_coach::drill::Weaknesses;
use minofall_coach::review::{Example, Habit, Placings};
use minofall_engine::Mode;
use minofall_formats::Recording;
use minofall_history::{CoachedGame, HistoryReply, HistoryRequest, Score};
use minofall_play::{Insights, Measure};
use minofall_settings::KeyCode;

use super::drill::{DrillScreen, Finesse, PerfectClearDrill, Retry};
use super::game;
use super::review::ReviewScreen;
use crate::menu::{Menu, Row, Widget};
use crate::request::Reply;
use crate::screen::{Command, Next, Reviewing, Screen, ScreenInput, Shortcut, Status};
use crate::shared::Shared;
use crate::view::{MenuView, Scene};

pub(super) struct InsightsScreen {
    /// There are none until they have been read.
    games: Option<Vec<CoachedGame>>,
    /// With none, every mode counts.
    mode: Option<Mode>,
    insights: Insights,
    /// The habit that its dial was last turned to.
    habit: Option<Habit>,
    focus: usize,
    weaknesses: Weaknesses,
    /// The example whose replay is being read.
    opening: Option<(Score, Example)>,
    /// Counts the examples that have been opened, so that the next is another.
    examples_opened: usize,
}

/// Where a habit is practised.
#[derive(Clone, Copy)]
enum Drill {
    Finesse,
    PerfectClears,
    Sprint,
    /// The player tries one of their own positions again.
    OwnPosition,
    /// A terminal has no drills, and shows the review of such a position instead.
    OwnReview,
}

impl Drill {
    fn of(habit: Habit, shared: &Shared) -> Self {
        match habit {
            Habit::Pauses => Self::Sprint,
            _ if shared.is_text_only => Self::OwnReview,
            Habit::Finesse | Habit::Slips => Self::Finesse,
            Habit::PerfectClears => Self::PerfectClears,
            _ => Self::OwnPosition,
        }
    }

    fn message_key(self) -> &'static str {
        match self {
            Self::Finesse => "practise-finesse",
            Self::PerfectClears => "practise-perfect-clears",
            Self::Sprint => "practise-sprint",
            Self::OwnPosition => "practise-position",
            Self::OwnReview => "practise-review",
        }
    }
}

impl InsightsScreen {
    /// The mode's row comes first, then the main measures, and then the dial of habits.
    const HABIT_ROW: usize = 1 + Measure::MAIN.len();
    const PRACTICE_KEYS: [KeyCode; 3] = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3];

    pub fn command() -> Command {
        Command::shared(|_| {
            Next::push(Self {
                games: None,
                mode: None,
                insights: Insights::of(&[], None),
                habit: None,
                focus: 0,
                weaknesses: Weaknesses::default(),
                opening: None,
                examples_opened: 0,
            })
        })
    }

    fn show_mode(&mut self, mode: Option<Mode>) {
        self.mode = mode;
        self.insights = Insights::of(self.games.as_deref().unwrap_or_default(), mode);
    }

    fn dialled_habit(&self) -> Option<Habit> {
        let habits = self.insights.habits();
        self.habit.filter(|it| habits.contains(it)).or(habits.first().copied())
    }

    /// The measure of the row that has the focus.
    fn measure(&self) -> Measure {
        let habits = self.dialled_habit().into_iter().chain(self.insights.to_practise());
        let mut by_row = Measure::MAIN.into_iter().chain(habits.map(Measure::Habit));
        self.focus.checked_sub(1).and_then(|row| by_row.nth(row)).unwrap_or(Measure::Accuracy)
    }

    fn practise(habit: Habit) -> Command {
        Command::new(move |it: &mut Self, shared| match Drill::of(habit, shared) {
            Drill::Finesse => {
                Finesse::open(&shared.options.rules.clone(), it.weaknesses.clone(), None, shared)
            }
            Drill::PerfectClears => {
                Next::push(DrillScreen::new(PerfectClearDrill::new(&mut shared.seeds), shared))
            }
            Drill::Sprint => game::start(Mode::Sprint).run(it, shared),
            Drill::OwnPosition | Drill::OwnReview => it.load_example(habit, shared),
        })
    }

    fn load_example(&mut self, habit: Habit, shared: &mut Shared) -> Next {
        let examples = self.insights.examples(habit);
        if let Some(&(game, example)) = examples.iter().cycle().nth(self.examples_opened) {
            shared.ask(HistoryRequest::LoadReplay(game.key));
            self.opening = Some((game.clone(), example));
        }
        Next::Stay
    }

    fn open_example(&mut self, recording: &Recording, shared: &mut Shared) -> Option<Next> {
        let (Score { record, .. }, Example { round, piece, .. }) = self.opening.take()?;
        let seat = recording.seat_of(&record.name)?;
        let (_, board) = recording.boards_of(seat).find(|(it, _)| *it == round)?;
        self.examples_opened += 1;
        if shared.is_text_only {
            return Some(ReviewScreen::open_board(
                recording.clone(),
                (round, seat),
                Some(record.name),
                shared,
            ));
        }
        let placing = Placings::of(board.clone()).ok()?.find(|it| it.number() == piece)?;
        Some(Next::push(DrillScreen::new(Retry::of_placing(placing), shared)))
    }

    fn habit_rows(&self, menu: &mut Menu<'_>) {
        let (words, Some(habit)) = (menu.words, self.dialled_habit()) else { return };
        let current = (habit, words.measure_name(Measure::Habit(habit)));
        menu.pick("insights-habit", self.insights.habits(), current, |habit| {
            Command::new(move |it: &mut Self, _| it.habit = Some(habit))
        });
        for (number, habit) in (1..).zip(self.insights.to_practise()) {
            let name = words.measure_name(Measure::Habit(habit));
            menu.rows.push(Row {
                label: format!("{number} · {}", words.with("practise", [("habit", name)])),
                help: words.get(Drill::of(habit, menu.shared).message_key()),
                widget: Widget::Link(Self::practise(habit)),
            });
        }
    }
}

impl Screen for InsightsScreen {
    fn menu(&self, menu: &mut Menu<'_>) {
        let words = menu.words;
        menu.set_title("insights");
        let games = self.games.as_deref().unwrap_or_default();
        let is_played = |mode: &Mode| games.iter().any(|it| it.game.record.table.mode == *mode);
        let modes = [None].into_iter().chain(Mode::ALL.into_iter().filter(is_played).map(Some));
        let current = (self.mode, words.get(self.mode.map_or("all-modes", Mode::name)));
        menu.pick("scores-mode", modes, current, |mode| {
            Command::new(move |it: &mut Self, _| it.show_mode(mode))
        });
        menu.rows.extend(Measure::MAIN.map(|measure| Row {
            label: words.measure_name(measure),
            help: words.measure_help(measure),
            // The focus alone shows its chart.
            widget: Widget::Entry(Command::shared(|_| ()), self.cells(measure, words)),
        }));
        self.habit_rows(menu);
        menu.back_button();
    }

    fn scene<'a>(&'a self, shared: &'a Shared, menu: &dyn Fn() -> MenuView) -> Scene<'a> {
        Scene::Trend(self.view(&shared.words), menu())
    }

    fn status(&self, _: &Shared) -> Status {
        Status { reviewing: Some(Reviewing::All), ..Status::default() }
    }

    /// Each row shows its own number, so they need no hints.
    fn shortcuts(&self, _: &Shared) -> Vec<Shortcut> {
        let keys = Self::PRACTICE_KEYS.into_iter().zip(self.insights.to_practise());
        keys.map(|(key, habit)| Shortcut::fixed(key, "", Self::practise(habit)).hinted_if(false))
            .collect()
    }

    fn input(&mut self, _: &mut Shared, input: ScreenInput<'_>) {
        if let ScreenInput::Focus(row) = input {
            self.focus = row;
        }
    }

    /// Another mode, or a game that has just been reviewed, can leave fewer rows.
    fn advance(&mut self, _: &mut Shared) -> Next {
        let habit_rows = self.dialled_habit().map_or(0, |_| 1 + self.insights.to_practise().len());
        if self.focus > Self::HABIT_ROW + habit_rows { Next::LAST_ROW } else { Next::Stay }
    }

    fn refresh(&mut self, shared: &mut Shared) {
        shared.ask(HistoryRequest::ListCoachedGames);
        shared.ask(HistoryRequest::ReadNotebook);
    }

    fn interrupt(&mut self, _: &mut Shared) -> Next {
        self.opening = None;
        Next::Stay
    }

    fn hear(&mut self, shared: &mut Shared, reply: &Reply) -> Next {
        let Reply::History(reply) = reply else { return Next::Stay };
        match reply {
            HistoryReply::CoachedGames(games) => self.games = Some(games.clone()),
            HistoryReply::Digest(key, digest) => {
                let reviewed = self.games.iter_mut().flatten().find(|it| it.game.key == *key);
                reviewed.into_iter().for_each(|it| it.digest = Some(digest.clone()));
            }
            HistoryReply::Notebook(notebook) => self.weaknesses = notebook.weaknesses.clone(),
            HistoryReply::Replay(key, Some(recording))
                if self.opening.as_ref().is_some_and(|(game, _)| game.key == *key) =>
            {
                return self.open_example(recording, shared).unwrap_or(Next::Stay);
            }
            _ => return Next::Stay,
        }
        self.show_mode(self.mode);
        Next::Stay
    }
}
