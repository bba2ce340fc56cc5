//! What is on each menu.

use minofall_engine::rules::{LevelGoal, LockDown, Previews};
use minofall_engine::text::Bounded;
use minofall_engine::{Delay, Height, InitialAction, Level, Mode, SoftDrop, Width};

use super::rows::Rows;
use super::{Command, Page, Row, Widget};
use crate::app::App;
use crate::choice::GameChoice;
use crate::demo::LESSONS;
use crate::settings::{KeyHints, Percent};

impl App {
    pub(crate) fn rows(&self, page: Page) -> Vec<Row> {
        let mut menu = Rows { words: &self.words, settings: &self.settings, rows: Vec::new() };
        match page {
            Page::Play => {}
            Page::Title => title(&mut menu),
            Page::Options => self.options(&mut menu),
            Page::Settings => settings(&mut menu),
            Page::Handling => handling(&mut menu),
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
        // Step locking needs a slower fall table than most sets have, so it comes only with a set.
        let lock_downs = match self.entry().rules.sheet().lock.down {
            LockDown::Step => &LockDown::ALL[..],
            _ => &[LockDown::Extended, LockDown::Infinite, LockDown::Classic],
        };
        menu.choice("lock-down", lock_downs, sheet.lock.down, |settings, down| {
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
        let name = self.name_draft.clone().unwrap_or_else(|| self.settings.player.name.to_string());
        let row = menu.add("name", Widget::Button(Command::EditName, Some(name)));
        if self.name_draft.is_some() {
            row.help = self.words.get("name-editing");
        }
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

fn settings(menu: &mut Rows<'_>) {
    let (settings, words) = (menu.settings, menu.words);
    let percent =
        |volume: Percent| (volume.get(), words.with("percent", [("count", volume.get())]));
    menu.button("handling", Command::Open(Page::Handling));
    menu.slider("music", (Percent::RANGE, 5), percent(settings.sound.music), |settings, volume| {
        settings.sound.music = Percent::clamped(volume);
    });
    menu.slider(
        "effects",
        (Percent::RANGE, 5),
        percent(settings.sound.effects),
        |settings, volume| {
            settings.sound.effects = Percent::clamped(volume);
        },
    );
    let countdown = match settings.player.countdown_seconds.get() {
        0 => (0, words.get("off")),
        seconds => (seconds, words.with("seconds", [("count", seconds)])),
    };
    menu.slider("countdown", (0..=3, 1), countdown, |settings, seconds| {
        settings.player.countdown_seconds = Bounded::clamped(seconds);
    });
    menu.choice("key-hints", &KeyHints::ALL, settings.screen.key_hints, |settings, when| {
        settings.screen.key_hints = when;
    });
    menu.switch("fullscreen", |settings| &mut settings.screen.fullscreen);
}

fn handling(menu: &mut Rows<'_>) {
    /// The slider's last position, one past its highest factor.
    const INSTANT: u32 = 41;
    let (handling, words) = (menu.settings.handling, menu.words);
    let millis = |delay: Delay| {
        let text = words.with("milliseconds", [("count", delay.get().to_string())]);
        (delay.get().as_millis() as u32, text)
    };
    menu.slider("das", (0..=350, 1), millis(handling.das), |settings, millis| {
        settings.handling.das = Delay::from_millis(millis);
    });
    menu.slider("arr", (0..=100, 1), millis(handling.arr), |settings, millis| {
        settings.handling.arr = Delay::from_millis(millis);
    });
    menu.slider("dcd", (0..=350, 1), millis(handling.dcd), |settings, millis| {
        settings.handling.dcd = Delay::from_millis(millis);
    });
    let factor = match handling.soft_drop.whole_factor() {
        None => (INSTANT, words.get("instant")),
        Some(whole) => (
            whole.min(INSTANT - 1),
            words.with("times", [("count", handling.soft_drop.to_string())]),
        ),
    };
    menu.slider("sdf", (1..=INSTANT, 1), factor, |settings, factor| {
        settings.handling.soft_drop =
            if factor == INSTANT { SoftDrop::INSTANT } else { SoftDrop::times(factor) };
    });
    menu.switch("das-cancel", |settings| &mut settings.handling.das_cancel);
    menu.switch("hard-drop-guard", |settings| &mut settings.handling.hard_drop_guard);
    menu.choice("irs", &InitialAction::ALL, handling.irs, |settings, when| {
        settings.handling.irs = when
    });
    menu.choice("ihs", &InitialAction::ALL, handling.ihs, |settings, when| {
        settings.handling.ihs = when
    });
}
