//! What is on each menu.

use minofall_engine::rules::{LevelGoal, LockDown, Previews};
use minofall_engine::text::Bounded;
use minofall_engine::{Height, Level, Mode, Width};

use super::rows::Rows;
use super::{Command, Page, Row, Widget, settings};
use crate::app::App;
use crate::choice::GameChoice;
use crate::demo::LESSONS;

impl App {
    pub(crate) fn rows(&self, page: Page) -> Vec<Row> {
        let mut menu = Rows {
            words: &self.words,
            settings: &self.settings,
            is_text_only: self.is_text_only,
            rows: Vec::new(),
        };
        match page {
            Page::Play => {}
            Page::Title => title(&mut menu),
            Page::Options => self.options(&mut menu),
            Page::Settings => settings::overview(&mut menu),
            Page::Handling | Page::HandlingTest => {
                settings::handling(&mut menu, page == Page::HandlingTest)
            }
            Page::Controls(device) => settings::controls(&mut menu, device),
            Page::Look => settings::look(&mut menu, &self.skin_files),
            Page::Screen => settings::screen(&mut menu),
            Page::Scores => self.scores_menu(&mut menu),
            Page::Help => self.help_menu(&mut menu),
            Page::Pause => pause(&mut menu),
            Page::Results => self.results_menu(&mut menu),
        }
        if !matches!(page, Page::Play | Page::Title | Page::Pause | Page::Results) {
            menu.button("back", Command::Back);
        }
        menu.rows
    }

    fn options(&self, menu: &mut Rows<'_>) {
        let (choice, sheet) = (&self.settings.game, self.rules.sheet());
        let number = |value: u32| (value, value.to_string());
        let standard = |name| menu.changed(|settings| settings.game = GameChoice::standard(name));

        let reset = standard(&choice.rules);
        let sets = self.catalogue.iter().map(|entry| standard(&entry.name)).collect();
        let row = menu.pick_one("rules", self.entry_index, self.rules_title(&choice.rules), sets);
        if let Some(help) = self.words.help(&format!("rules-{}", choice.rules)) {
            row.help = help;
        }

        let levels = 1..=sheet.levels.last.get().max(choice.level.get());
        menu.slider("level", (levels, 1), number(choice.level.get()), |settings, level| {
            settings.game.level = Level::clamped(level);
        });
        menu.slider(
            "width",
            (Width::RANGE, 1),
            number(sheet.board.width.get()),
            |settings, width| {
                settings.game.width = Some(Width::clamped(width));
            },
        );
        menu.slider(
            "height",
            (Height::RANGE, 1),
            number(sheet.board.height.get()),
            |settings, rows| {
                settings.game.height = Some(Height::clamped(rows));
            },
        );
        menu.choice("goal", &LevelGoal::ALL, sheet.levels.goal, |settings, goal| {
            settings.game.goal = Some(goal);
        });
        menu.choice("lock-down", &LockDown::ALL, sheet.lock.down, |settings, down| {
            settings.game.lock_down = Some(down);
        });
        let previews = number(sheet.queue.previews.get());
        menu.slider("previews", (Previews::RANGE, 1), previews, |settings, count| {
            settings.game.previews = Some(Previews::clamped(count));
        });
        let rows = 0..=self.rules.most_starting_rows();
        menu.slider(
            "starting-rows",
            (rows, 1),
            number(choice.starting_rows.get()),
            |settings, rows| {
                settings.game.starting_rows = Bounded::clamped(rows);
            },
        );
        menu.button("standard-options", reset);
    }

    fn scores_menu(&self, menu: &mut Rows<'_>) {
        let Some(shown) = self.scores.wanted() else { return };
        let modes = Mode::ALL.map(|mode| Command::ShowTable(self.best_known_table(mode)));
        menu.pick_one(
            "scores-mode",
            shown.mode as usize,
            self.words.get(shown.mode.name()),
            modes.into(),
        );

        let tables = self.scores.tables(shown.mode, self.current_table(shown.mode));
        let position = tables.iter().position(|id| id == shown).unwrap_or(0);
        let text =
            self.words.with("scores-position", [("number", position + 1), ("count", tables.len())]);
        menu.pick_one(
            "scores-table",
            position,
            text,
            tables.into_iter().map(Command::ShowTable).collect(),
        );
    }

    fn help_menu(&self, menu: &mut Rows<'_>) {
        let topics = vec![Command::ShowLesson(None), Command::ShowLesson(Some(0))];
        let Some(demo) = &self.demo else {
            menu.pick_one("topic", 0, self.words.get("topic-keys"), topics);
            return;
        };
        menu.pick_one("topic", 1, self.words.get("topic-scoring"), topics);
        let lessons = (0..LESSONS.len()).map(|index| Command::ShowLesson(Some(index)));
        let position = [("number", demo.index + 1), ("count", LESSONS.len())];
        menu.pick_one(
            "lesson",
            demo.index,
            self.words.with("scores-position", position),
            lessons.collect(),
        );
    }

    fn results_menu(&self, menu: &mut Rows<'_>) {
        menu.button("again", Command::Retry);
        menu.add("name", Widget::Field(Command::EditName, self.settings.player.name.to_string()));
        menu.button("leave", Command::Leave);
    }
}

fn title(menu: &mut Rows<'_>) {
    for mode in Mode::ALL {
        menu.button(mode.name(), Command::Start(mode));
    }
    menu.button("options", Command::Open(Page::Options));
    menu.button("scores", Command::Open(Page::Scores));
    menu.button("settings", Command::Open(Page::Settings));
    menu.button("help", Command::Open(Page::Help));
    menu.button("quit", Command::Quit);
}

fn pause(menu: &mut Rows<'_>) {
    menu.button("resume", Command::Back);
    menu.button("retry", Command::Retry);
    menu.button("settings", Command::Open(Page::Settings));
    menu.button("help", Command::Open(Page::Help));
    menu.button("leave", Command::Leave);
}
